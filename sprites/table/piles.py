"""The deck and the discard pile."""

from math import ceil

from pygame import Surface

from game import View
from game.shoe import past_the_cut
from sprites.paint import theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.paint.pictures import Picture, PictureCache, Point, picture
from sprites.paint.plates import outline_box
from sprites.paint.shapes import path, rounded
from sprites.table.card import bare_back, card_picture
from sprites.table.layout import DECK, DISCARD, PILE_SIZE

_LAYERS = 5
_ASKEW = (3.5, -3, 2, -1.5, 1)


@picture
def _cut_card(cache: PictureCache) -> Surface:
    return cache.svg(path(rounded(104, 146, 6, 0.5), "#E8B93C", theme.BRASS_DARK, 1), 104, 146)


def _layer(layer: int, angle: float) -> Picture:
    """A pile casts one shadow."""
    return bare_back(PILE_SIZE, angle) if layer else card_picture(None, False, PILE_SIZE, angle)


def pile_pictures() -> list[Picture]:
    return [_layer(layer, angle) for layer, angle in enumerate(_ASKEW)]


def draw_piles(canvas: Canvas, view: View, shuffling: bool) -> None:
    whole = view.rules.decks * 52
    deck, discards = view.shoe_size, len(view.discards)
    for at, name, count in ((DECK, "Deck", deck), (DISCARD, "Discard", discards)):
        canvas.put(outline_box(124, 172, 12, "#77743A"), at)
        _draw_count(canvas, name, count, (at[0], at[1] + 104))

    if shuffling:  # every card is in the dealer's hands
        _draw_news(canvas, "Shuffling")
        return

    # The cut card lies where the shoe will be given up.
    has_cut = 0 < view.rules.penetration < 1
    cut_is_out = past_the_cut(whole - deck, whole, view.rules.penetration)
    cut_layer = int(_LAYERS * (1 - view.rules.penetration))
    for layer in range(ceil(_LAYERS * deck / whole)):
        at = DECK[0] + 2 - layer, DECK[1] + 5 - 2.4 * layer
        if has_cut and not cut_is_out and layer == cut_layer:
            canvas.put(_cut_card(), (at[0] - 7, at[1]))
        canvas.put(_layer(layer, 0), at)
    for layer in range(min(discards, 1 + ceil((_LAYERS - 1) * discards / whole))):
        canvas.put(_layer(layer, _ASKEW[layer]), (DISCARD[0], DISCARD[1] - layer))

    if has_cut and cut_is_out:
        _draw_news(canvas, "Cut card out: shuffle next")


def _draw_news(canvas: Canvas, news: str) -> None:
    canvas.text(news, theme.LABEL.tinted(theme.GLEAM), ((DECK[0] + DISCARD[0]) / 2, 553))


def _draw_count(canvas: Canvas, name: str, count: int, at: Point) -> None:
    figure = theme.TAG.tinted(theme.IVORY)
    left = at[0] - (canvas.measure(name, theme.LABEL) + 8 + canvas.measure(str(count), figure)) / 2
    left += canvas.text(name, theme.LABEL, (left, at[1]), LEFT) + 8
    canvas.text(str(count), figure, (left, at[1]), LEFT)
