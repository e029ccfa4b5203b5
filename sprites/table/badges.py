"""This module draws the round badge that stands for a player."""

from pygame import Surface

from game.seats import Seat
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.paint.effects import shadowed
from sprites.paint.pictures import PictureCache, Point, artwork, picture
from sprites.paint.plates import disc


@picture
def animal_badge(cache: PictureCache, name: str, size: float) -> Surface:
    """Paint the emblem of the computer player with this name, `size` table units across."""
    return shadowed(cache, cache.svg(artwork(f"rival-{name.lower()}"), 128, 128, size / 128))


def draw_badge(canvas: Canvas, seat: Seat, at: Point, size: float) -> None:
    """Draw the badge of whoever has a seat."""
    if seat.is_computer:
        canvas.put(animal_badge(seat.player, size), at)
    else:
        draw_persons_badge(canvas, seat.player, at, size)


def draw_persons_badge(
    canvas: Canvas, name: str, at: Point, size: float, *, is_second_hand: bool = False
) -> None:
    """Draw a person's initial on a disc, with a small 2 for their second hand."""
    canvas.put(disc(size, "#0D1A15", inlaid=True), at)
    initial = next((char for char in name if char.isalnum()), "·").upper()[0]
    with canvas.transcript.set_aside():  # the name is always beside it
        canvas.text(initial, theme.TITLE.sized(size / 2), at, width=size * 2 / 3)
        if is_second_hand:
            corner = at[0] + size * 0.42, at[1] + size * 0.28
            canvas.put(disc(27, theme.BRASS_LIGHT, inlaid=False), corner)
            canvas.text("2", theme.Style(theme.Face.SANS_BOLD, 17, theme.INK), corner)
