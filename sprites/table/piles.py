"""This module draws the deck and the discard pile."""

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
from sprites.table.discard_tray import discard_tray
from sprites.table.faces import Deck
from sprites.table.layout import DECK, DISCARD, PILE_SIZE

_NAME_STYLE = theme.LABEL._replace(tracking=0.8)
#: How many cards are drawn to stand for a full pile.
_LAYERS = 5
_TRAY_ZOOM = 0.47
#: The angle of each layer of the discard pile, in degrees.
_DISCARD_ANGLES = (3.5, -3, 2, -1.5, 1)


@picture
def _cut_card(cache: PictureCache) -> Surface:
    """Paint the plain yellow card that marks how deep the shoe is dealt."""
    return cache.svg(path(rounded(84, 118, 5, 0.5), "#E8B93C", theme.BRASS_DARK, 1), 84, 118)


def _layer(deck: Deck, layer: int, angle: float) -> Picture:
    """Return the picture of one card of a pile. Only layer 0, at the bottom, casts a shadow."""
    if layer == 0:
        return card_picture(None, deck, PILE_SIZE, angle)
    return bare_back(deck, PILE_SIZE, angle)


def pile_pictures(deck: Deck) -> list[Picture]:
    """Return the pictures of the discard pile, so that they can be painted ahead."""
    return [_layer(deck, layer, angle) for layer, angle in enumerate(_DISCARD_ANGLES)]


def draw_piles(canvas: Canvas, view: View, deck: Deck, shuffling: bool, numbered: bool) -> None:
    """Draw the deck with its cut card, and the discards, each as thick as `view` has it.

    If `numbered`, each pile says how many cards it has. Otherwise the discards stand in a tray, to
    be judged by eye. While `shuffling`, both places are empty.
    """
    total_cards = view.rules.decks * 52
    left, discards = view.shoe_size, len(view.discards)
    for at, name, count in ((DECK, "Deck", left), (DISCARD, "Discard", discards)):
        if numbered or at == DECK:
            canvas.put(outline_box(102, 140, 10, "#77743A"), at)
        _draw_count(canvas, name, str(count) if numbered else "", (at[0], 728))
    if not numbered:  # a pile seen from above cannot be judged by eye
        tray = discard_tray(0 if shuffling else discards, total_cards, deck.back, _TRAY_ZOOM)
        canvas.put(tray, (DISCARD[0] + 6, DISCARD[1]))

    if shuffling:  # every card is in the dealer's hands
        _draw_notice(canvas, "Shuffling")
        return

    # The cut card lies at the depth where the shoe will be shuffled.
    has_cut = 0 < view.rules.penetration < 1
    cut_is_out = past_the_cut(total_cards - left, total_cards, view.rules.penetration)
    cut_layer = int(_LAYERS * (1 - view.rules.penetration))
    for layer in range(ceil(_LAYERS * left / total_cards)):
        at = DECK[0] + 2 - layer, DECK[1] + 5 - 2.4 * layer
        if has_cut and not cut_is_out and layer == cut_layer:
            canvas.put(_cut_card(), (at[0] - 6, at[1]))
        canvas.put(_layer(deck, layer, 0), at)
    if numbered:
        for layer in range(min(discards, 1 + ceil((_LAYERS - 1) * discards / total_cards))):
            canvas.put(
                _layer(deck, layer, _DISCARD_ANGLES[layer]), (DISCARD[0], DISCARD[1] - layer)
            )

    if has_cut and cut_is_out:
        _draw_notice(canvas, "Cut card out: shuffle next")


def _draw_notice(canvas: Canvas, notice: str) -> None:
    """Draw a line of text above the two piles."""
    canvas.text(notice, theme.LABEL.tinted(theme.GLEAM), ((DECK[0] + DISCARD[0]) / 2 - 30, 548))


def _draw_count(canvas: Canvas, name: str, count: str, at: Point) -> None:
    """Draw a pile's name and its number of cards, which may be "", together centred on `at`."""
    figure = theme.TAG.tinted(theme.IVORY)
    left = at[0] - (canvas.measure(name, _NAME_STYLE) + 8 + canvas.measure(count, figure)) / 2
    left += canvas.text(name, _NAME_STYLE, (left, at[1]), LEFT) + 8
    canvas.text(count, figure, (left, at[1]), LEFT)
