"""This module explains players' terms where they stand on the screen, on hover or focus.

It reads the frame's text back from the canvas, so every screen gets this without asking.
"""

from collections.abc import Iterator, Sequence

from pygame import FRect, Surface

from game.glossary import Term, mentions
from sprites.paint import plates, theme
from sprites.paint.canvas import HEIGHT, LEFT, WIDTH, Canvas, Caption
from sprites.paint.pictures import PictureCache, picture
from sprites.paint.shapes import circle, moved, path

_CARD_WIDTH = 440
_MARGIN = 18
_MEANING = theme.BODY.sized(20).tinted(theme.INK)
_DOT_PITCH = 5


def terms_in(captions: Sequence[Caption]) -> list[Term]:
    """Return each term that some lines of text mention, in the order that they first do."""
    return list(dict.fromkeys(each.term for line in captions for each in mentions(line.text)))


def draw_definitions(canvas: Canvas, captions: Sequence[Caption], attention: FRect | None) -> None:
    """Underline each term's first use in prose, and define the one in the box `attention`."""
    placed, underlined = list(_placed(canvas, captions)), set()
    for term, box, style in placed:
        # Capitals are labels and tags, where a line would be clutter.
        if term not in underlined and not style.tracking:
            underlined.add(term)
            dots = _dots(round(box.width / _DOT_PITCH), style.colour)
            canvas.put(dots, box.midbottom, opacity=0.7)
    for term, box, _ in placed:
        if attention and attention.colliderect(box):
            _draw_card(canvas, term, box.union(attention))
            break


def _placed(
    canvas: Canvas, captions: Sequence[Caption]
) -> Iterator[tuple[Term, FRect, theme.Style]]:
    """Yield each term in some lines of text, with its box in table units and its style."""
    for text, style, mark in captions:
        for term, start, end in mentions(text):
            x, y, width, height = mark.box
            middle, level = canvas.locate((x + width / 2, y + height / 2))
            right = middle - canvas.measure(text, style) / 2 + canvas.measure(text[:end], style)
            box = FRect(0, 0, canvas.measure(text[start:end], style), 1.1 * style.size)
            yield term, box.move_to(midright=(right, level)), style


@picture
def _dots(cache: PictureCache, count: int, colour: str) -> Surface:
    """Paint a dotted line."""
    dots = (moved(_DOT_PITCH * (n + 0.5), 1.5, path(circle(1), colour)) for n in range(count))
    return cache.svg("".join(dots), _DOT_PITCH * max(1, count), 3)


def _draw_card(canvas: Canvas, term: Term, near: FRect) -> None:
    """Draw a term and its meaning on a card, above `near` or, if there is no room, below it."""
    width = _CARD_WIDTH - 2 * _MARGIN
    card = FRect(0, 0, _CARD_WIDTH, 58 + 25 * len(canvas.wrap(term.meaning, _MEANING, width)))
    card.midbottom = near.centerx, near.top - 10
    if card.top < 40:
        card.top = near.bottom + 10
    card.clamp_ip(FRect(10, 0, WIDTH - 20, HEIGHT))
    plates.draw_plate(canvas, card, plates.PAPER)
    left = card.left + _MARGIN
    canvas.text(term.name, theme.TAG.tinted(theme.SEPIA), (left, card.top + 27), LEFT)
    canvas.paragraph(term.meaning, _MEANING, (left, card.top + 55), width)
