"""This module has the window in which the player chooses who sits at the table."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from pygame import FRect, Surface

from game import BadInput
from game.company.characters import CHARACTERS
from game.company.lineup import (
    A_FEW_PLAYERS,
    ALONE,
    FULL_TABLE,
    Lineup,
    Role,
    Sitter,
    check_names,
    with_sitter,
)
from game.text import NAME_LENGTH, tidy
from scenes.company.tiles import ChoiceTile, SeatTile
from scenes.core.context import Context
from scenes.core.dialog import Dialog
from scenes.play.chosen_lineup import chosen_lineup
from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.paint.pictures import PictureCache, picture
from sprites.paint.shapes import gradient, path
from sprites.table.layout import row
from sprites.widgets import Action, Button, Controls, TextField, Widget

_BOX = FRect(60, 168, 1480, 712)
_PRESETS = FRect(488, 256, 624, 48)
_FELT = FRect(112, 320, 1376, 264)
_CHOICES = FRect(110, 598, 1380, 182)
_PEOPLE = FRect(116, 636, 540, 138)
_COMPUTERS = row(FRect(680, 636, 804, 138), 6, 4)
_CANCEL = FRect(1020, 800, 198, 54)
_SIT_DOWN = FRect(1234, 800, 256, 54)


@picture
def _felt(cache: PictureCache) -> Surface:
    """Paint the curved table on which the seats lie."""
    width, height = _FELT.size
    edge = f"M2,{height - 76} Q{width / 2},{height + 58} {width - 2},{height - 76}"
    shapes = (
        gradient("cloth", height, "#0F3D29", "#1C6543"),
        path(f"{edge} V8 l-6,-6 H8 l-6,6 Z", "url(#cloth)", theme.BRASS, 1.6),
        path(edge, stroke=theme.BRASS, pen=13),
        path(edge, stroke="#6B3F20", pen=10),
    )
    return cache.svg("".join(shapes), width, height)


def _seat_box(place: int, places: int) -> FRect:
    """Return the box of one of a row of seats, which follows the curve of the table."""
    step = place - (places - 1) / 2
    return FRect(0, 0, 172, 180).move_to(midtop=(800 + 188 * step, 364 - 4.2 * step**2))


class LineupWindow(Dialog):
    """This window lets the player called `host` change who sits in each place of `lineup`.

    `above` are widgets that lie over the table, and `habits` says how each computer player plays.
    A subclass writes `accept`.
    """

    #: The choices beside the computer players.
    roles: tuple[Role, ...] = Role.YOU, Role.SECOND_HAND, Role.FRIEND, Role.EMPTY
    hint = "Choose a seat, and then who sits in it. Seat 1 plays first."
    finish_label = "Sit down"

    def __init__(
        self,
        context: Context,
        title: str,
        host: str,
        lineup: Lineup,
        above: Iterable[Widget],
        habits: Mapping[str, str],
    ) -> None:
        super().__init__(context, title, _BOX)
        self.host, self._lineup = host, lineup
        self._fault = ""
        self._seats = [
            SeatTile(
                place + 1, _seat_box(place, len(lineup)), host, partial(self._pick_seat, place)
            )
            for place in range(len(lineup))
        ]
        sitters = [*map(Sitter, self.roles), *(Sitter(Role.COMPUTER, name) for name in habits)]
        boxes = row(_PEOPLE, len(self.roles), 4) + _COMPUTERS
        self._choices = [
            ChoiceTile(sitter, box, host, habits.get(sitter.name, ""), partial(self._seat, sitter))
            for sitter, box in zip(sitters, boxes, strict=True)
        ]
        self._name = TextField(
            FRect(0, 0, 152, 44), "", NAME_LENGTH, self._rename, name="Friend’s name"
        )
        self._name.placeholder = "Name"
        self.controls = Controls(
            [
                *above,
                self._name,  # before the seats, so that it gets the clicks where it covers one
                *self._seats,
                *self._choices,
                Button("Cancel", _CANCEL, self.close, Action.BACK),
                Button(self.finish_label, _SIT_DOWN, self._finish, Action.CONFIRM, gold=True),
            ]
        )
        self._pick_seat(lineup.index(Sitter()) if Sitter() in lineup else 0)

    def _pick_seat(self, place: int) -> None:
        self._place = place
        self._name.offer(self._lineup[place].name)
        self._show(self._lineup)

    def _seat(self, sitter: Sitter) -> None:
        if sitter.role is not Role.FRIEND:
            self._lineup = with_sitter(self._lineup, self._place, sitter)
        elif self._lineup[self._place].role is not Role.FRIEND:
            # The name is one that typing replaces, and that will do for someone with only a mouse.
            friend = sitter._replace(name=f"Friend {self._place + 1}")
            self._lineup = with_sitter(self._lineup, self._place, friend)
        self._pick_seat(self._place)
        if self._lineup[self._place].role is not sitter.role:
            self._fault = "You need a seat. Move yourself to another one first."
        elif sitter.role is Role.FRIEND:
            self.controls.focus(self._name)

    def _rename(self) -> None:
        friend = Sitter(Role.FRIEND, tidy(self._name.text))
        self._show(with_sitter(self._lineup, self._place, friend))

    def _show(self, lineup: Lineup) -> None:
        self._lineup, self._fault = lineup, ""
        sitter = lineup[self._place]
        for place, tile in enumerate(self._seats):
            tile.sitter, tile.chosen = lineup[place], place == self._place
        for choice in self._choices:
            choice.chosen = choice.sitter in (sitter, Sitter(sitter.role))
        self._name.shown = self._name.enabled = sitter.role is Role.FRIEND
        self._name.box.midbottom = self._seats[self._place].box.move(0, -14).midbottom

    def check(self, lineup: Lineup) -> None:
        """Raise BadInput if the lineup cannot be seated."""
        check_names(lineup, self.host)

    def accept(self, lineup: Lineup) -> None:
        """Take the chosen lineup. The window has closed."""
        raise NotImplementedError

    def _finish(self) -> None:
        try:
            self.check(self._lineup)
        except BadInput as error:
            self._fault = str(error)
        else:
            self.close()
            self.accept(self._lineup)

    def draw_content(self, canvas: Canvas) -> None:
        canvas.put(_felt(), _FELT.center)
        plates.draw_plate(canvas, _CHOICES, plates.WELL)
        canvas.fill(theme.DIVIDER, FRect(668, _CHOICES.top + 16, 1.2, _CHOICES.height - 32))
        canvas.text(f"Choose for seat {self._place + 1}", theme.LABEL, (138, 620), LEFT)
        with canvas.transcript.set_aside():
            canvas.text("Or a computer player", theme.LABEL, (696, 620), LEFT)
        style = theme.BODY.sized(21).tinted(theme.LOSS if self._fault else theme.MIST)
        canvas.text(self._fault or self.hint, style, (116, _CANCEL.centery), LEFT, 880)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._name.shown:  # it lies on top of its seat
            self._name.draw(canvas)


class SeatingWindow(LineupWindow):
    """This window chooses who sits with the player called `host`, and tells `sit_down`.

    It starts from the lineup in use: that of `--players`, which gave `seats`, or the saved one.
    """

    def __init__(
        self,
        context: Context,
        host: str,
        seats: int | None,
        sit_down: Callable[[tuple[str, ...]], None],
    ) -> None:
        self._sit_down = sit_down
        presets = {"Alone": ALONE, "A few players": A_FEW_PLAYERS, "Full table": FULL_TABLE}
        buttons = [
            Button(label, box, partial(self._show, preset))
            for (label, preset), box in zip(presets.items(), row(_PRESETS, 3, 12), strict=True)
        ]
        habits = {name: character.habit for name, character in CHARACTERS.items()}
        lineup = chosen_lineup(context, seats)
        super().__init__(context, "Who sits at the table?", host, lineup, buttons, habits)

    def accept(self, lineup: Lineup) -> None:
        self._sit_down(tuple(map(str, lineup)))
