"""This module has the buttons of the seating window: one for each seat, and one for each choice."""

from collections.abc import Callable

from pygame import FRect, Surface

from game.company.lineup import Role, Sitter
from sprites.paint import plates, theme
from sprites.paint.canvas import CENTRE, Canvas
from sprites.paint.pictures import PictureCache, Point, picture
from sprites.paint.shapes import circle, moved, path, rays
from sprites.table.badges import animal_badge, draw_persons_badge
from sprites.widgets import Button

_CHOSEN_SEAT = plates.Tone(("#246548", "#1B563B"), inlay="#6F7A44", raised=False)
_CHOSEN = plates.Tone(("#2E4A70", "#223A5A"), raised=False)
_ROLES = {
    Role.YOU: "You",
    Role.SECOND_HAND: "Your second hand",
    Role.FRIEND: "A friend",
    Role.COMPUTER: "Computer",
    Role.EMPTY: "",
}
#: The title and the note of each choice that is not a computer player.
_CHOICES = {
    Role.YOU: ("You", ""),
    Role.SECOND_HAND: ("Second hand", "You play both"),
    Role.FRIEND: ("A friend", "Takes turns here"),
    Role.EMPTY: ("Empty", ""),
}


@picture
def _empty_ring(cache: PictureCache, size: float) -> Surface:
    """Paint the dotted ring of a seat that nobody has."""
    dots = path(rays(28, size / 2 - 3, size / 2 - 1.5), stroke=theme.MIST, pen=3)
    return cache.svg(moved(size / 2, size / 2, dots), size, size)


@picture
def _silhouette(cache: PictureCache) -> Surface:
    """Paint the head and shoulders of a friend who has no name yet."""
    shoulders = path("M2,32 Q2,18 16,18 Q30,18 30,32 Z", theme.BRASS)
    return cache.svg(moved(16, 8, path(circle(7.5), theme.BRASS)) + shoulders, 32, 32)


def _draw_badge(canvas: Canvas, sitter: Sitter, host: str, at: Point, size: float) -> None:
    if sitter.role is Role.COMPUTER:
        canvas.put(animal_badge(sitter.name, size), at)
    elif sitter.role is Role.EMPTY:
        canvas.put(_empty_ring(size), at)
    elif sitter == Sitter(Role.FRIEND):
        canvas.put(plates.disc(size, "#0D1A15", inlaid=True), at)
        canvas.put(_silhouette(), (at[0], at[1] - 2))
    else:
        is_second = sitter.role is Role.SECOND_HAND
        draw_persons_badge(canvas, sitter.name or host, at, size, is_second_hand=is_second)


class SeatTile(Button):
    """This button shows who has one seat, where the player's own name is `host`."""

    def __init__(self, number: int, box: FRect, host: str, choose: Callable[[], None]) -> None:
        super().__init__(f"Seat {number}", box, choose)
        self._host, self.sitter, self.chosen = host, Sitter(), False

    def draw(self, canvas: Canvas) -> None:
        box, (role, name) = self.box, self.sitter
        if self.chosen or canvas.hovers(box):
            plates.draw_plate(canvas, box, _CHOSEN_SEAT if self.chosen else plates.QUIET)
        canvas.text(self.label, theme.LABEL, (box.centerx, box.top + 19))
        _draw_badge(canvas, self.sitter, self._host, (box.centerx, box.top + 75), 76)
        if not (self.chosen and role is Role.FRIEND):  # there the name's field lies
            title = (
                "Empty"
                if role is Role.EMPTY
                else name or ("?" if role is Role.FRIEND else self._host)
            )
            canvas.text(
                title, theme.HEADING.sized(25), (box.centerx, box.top + 133), width=box.width - 12
            )
            canvas.text(_ROLES[role], theme.NOTE.sized(18), (box.centerx, box.top + 160))


class ChoiceTile(Button):
    """This button puts `sitter` in the chosen seat. It is ticked if that is who sits there.

    `habit` says how a computer player plays.
    """

    def __init__(
        self, sitter: Sitter, box: FRect, host: str, habit: str, choose: Callable[[], None]
    ) -> None:
        title, self._note = _CHOICES.get(sitter.role, (sitter.name, habit))
        super().__init__(title, box, choose)
        self._host, self.sitter, self.chosen = host, sitter, False

    def draw(self, canvas: Canvas) -> None:
        box, x = self.box, self.box.centerx
        if self.chosen or canvas.hovers(box):
            plates.draw_plate(canvas, box, _CHOSEN if self.chosen else plates.QUIET_IN_WINDOW)
        _draw_badge(canvas, self.sitter, self._host, (x, box.top + 36), 56)
        canvas.text(self.label, theme.HEADING.sized(21), (x, box.top + 82), width=box.width - 6)
        canvas.paragraph(
            self._note, theme.NOTE.sized(17), (x, box.top + 105), box.width - 10, CENTRE
        )
        if self.chosen:
            corner = box.right - 6, box.top + 6
            canvas.put(plates.disc(30, theme.BRASS_LIGHT, inlaid=False), corner)
            canvas.put(plates.icon("tick", 16, theme.INK), corner)
