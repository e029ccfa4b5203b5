"""This module draws the small picture on each step's disc."""

from pygame import Surface
from pygame.transform import rotozoom

from game import Card
from game.course.steps import Step
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.paint.pictures import PictureCache, Point, artwork, picture
from sprites.table.chip import TINY, draw_stack
from sprites.table.small_card import small_card

#: These steps show two cards. Those with no other picture have the artwork `step-NAME.svg`.
_CARDS = {
    Step.GAME: (Card("A", "S"), Card("K", "H")),
    Step.HIT_STAND: (Card("10", "C"), Card("6", "D")),
    Step.SPLIT: (Card("8", "S"), Card("8", "H")),
    Step.SOFT: (Card("A", "D"), Card("7", "C")),
    Step.INDICES: (Card("10", "H"), Card("2", "S")),
}
_SIGNS = theme.HEADING.sized(29).tinted(theme.BRASS_LIGHT)


@picture
def _artwork(cache: PictureCache, step: Step) -> Surface:
    return cache.svg(artwork(f"step-{step}"), 64, 64)


@picture
def _leaning_card(cache: PictureCache, card: Card, degrees: float, *, four_colour: bool) -> Surface:
    return rotozoom(cache.get(small_card(card, 36, four_colour)), degrees, 1)


def draw_icon(canvas: Canvas, step: Step, at: Point, *, four_colour: bool) -> None:
    """Draw a step's picture, centred on `at`. It fits a disc 90 table units wide."""
    x, y = at
    if step in _CARDS:
        apart = 20 if step is Step.SPLIT else 15
        for card, side in zip(_CARDS[step], (-1, 1), strict=True):
            canvas.put(
                _leaning_card(card, -8 * side, four_colour=four_colour), (x + side * apart, y)
            )
    elif step is Step.DOUBLE:
        canvas.text("×2", _SIGNS, (x, y - 21))
        for side in (-1, 1):
            draw_stack(canvas, (5, 5), (x + 18 * side, y + 13), TINY)
    elif step is Step.BETTING:
        draw_stack(canvas, (5,), (x - 18, y + 10), TINY)
        draw_stack(canvas, (25,) * 7, (x + 17, y + 2), TINY)
    elif step is Step.RUNNING:
        canvas.text("+1", _SIGNS, (x - 11, y - 14))
        canvas.text("−1", _SIGNS, (x + 10, y + 16))
    else:
        canvas.put(_artwork(step), at)
