"""This module draws the panels that Today's Ten adds to the table."""

from collections.abc import Sequence

from pygame import FRect, Surface

from game import Card
from game.daily import words
from game.daily.scores import Marks
from game.narration import card_names
from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.paint.pictures import PictureCache, picture
from sprites.paint.shapes import chamfered, faint, path
from sprites.table.banner import betting_box
from sprites.table.marks import draw_present_mark, mark
from sprites.table.small_card import small_card

#: The coach's panel at the Classic table, which has no Double or Surrender button to leave room
#: for.
WIDE_PANEL = FRect(60, 652, 840, 124)
#: The width of a verdict's text in table units, which leaves room for a button at its right.
REASON_WIDTH = 620
#: The style of the paragraph that explains a verdict.
REASON = theme.NOTE.sized(18)
_UNSEEN_BOX = FRect(960, 562, 580, 214)


def draw_progress(canvas: Canvas, marks: Marks, present: int | None) -> None:
    """Draw the hand's number, the score and a mark for each hand, in place of the betting box.

    `present` is the index of the hand on the table, or None when all ten have been played.
    """
    box = betting_box(canvas.bounds)
    plates.draw_plate(canvas, box, plates.BAIZE)
    label = "All ten played" if present is None else f"Hand {present + 1} of {len(marks)}"
    right = f"{marks.count(True)} right"
    with canvas.transcript.read_as(f"{label}. {right}"):
        canvas.text(label, theme.LABEL, (box.left + 19, box.top + 23), LEFT)
        canvas.text(right, theme.LABEL.tinted(theme.IVORY), (box.right - 19, box.top + 23), RIGHT)
    for hand, each in enumerate(marks):
        at = box.left + 31.7 + 33.4 * hand, box.top + 55
        if hand == present and each is None:
            draw_present_mark(canvas, hand + 1, at)
        else:
            canvas.put(mark(each), at)


@picture
def _inlay(cache: PictureCache, width: float, height: float) -> Surface:
    """Paint a darker patch of felt with a double brass border, sized in table units."""
    outline = chamfered(width, height, 12, 1)
    body = (
        faint(0.22, path(outline, theme.FELT_DARK))
        + faint(0.8, path(outline, stroke=theme.BRASS, pen=1.5))
        + faint(0.35, path(chamfered(width, height, 9, 7), stroke=theme.BRASS, pen=1))
    )
    return cache.svg(body, width, height)


def draw_unseen(canvas: Canvas, cards: Sequence[Card], four_colour: bool) -> None:
    """Draw the few cards that the player has not seen, face up in a row below the dealer's hand."""
    x = _UNSEEN_BOX.centerx
    canvas.put(_inlay(*_UNSEEN_BOX.size), _UNSEEN_BOX.center)
    canvas.text("The cards that are left", theme.ENGRAVED._replace(tracking=4), (x, 596))
    canvas.transcript.add(card_names(cards))
    for place, card in enumerate(cards):
        at = x + 60 * (place - (len(cards) - 1) / 2), 668
        canvas.put(small_card(card, 55, four_colour), at)
    canvas.text(words.hole_card_note(len(cards)), theme.ASIDE.sized(22), (x, 742))


def draw_verdict(canvas: Canvas, right: bool, verdict: str, call: str, reason: str) -> None:
    """Draw a panel that marks an answer: the label `verdict`, the best move `call`, and `reason`.

    The label is green if the answer was `right`, and salmon if not.
    """
    plates.draw_plate(canvas, WIDE_PANEL, plates.PANEL)
    left, top = WIDE_PANEL.left + 22, WIDE_PANEL.top
    ink = theme.GAIN if right else theme.LOSS
    canvas.text(verdict, theme.LABEL.tinted(ink), (left, top + 22), LEFT, REASON_WIDTH)
    canvas.text(call, theme.HEADING, (left, top + 51), LEFT, REASON_WIDTH)
    canvas.paragraph(reason, REASON, (left, top + 81), REASON_WIDTH)
