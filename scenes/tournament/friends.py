"""This module has the seating window for a tournament with friends."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from pygame import FRect

from game import BadInput, Rules
from game.company.characters import CHARACTERS
from game.company.lineup import Lineup, Role, Sitter, parse_lineup, seats_of
from game.tables.built_ins import USUAL_CASINO_TABLE, built_in
from game.tournament.entry import Entry
from game.tournament.tour_words import habit_of
from game.tournament.tournament import MAX_PLAYERS, MIN_PLAYERS
from scenes.company.seating import LineupWindow
from scenes.core.context import Context
from sprites.paint import theme
from sprites.paint.canvas import RIGHT, Canvas
from sprites.widgets import Chooser

_TABLE = FRect(620, 256, 360, 48)


class FriendsWindow(LineupWindow):
    """This window chooses the players and the table of a tournament, and tells `play`.

    It starts at `rules`, unless that table has only one seat.
    """

    roles = Role.YOU, Role.FRIEND, Role.EMPTY
    hint = "Seat two to four players. Choose a seat, and then who sits in it."
    finish_label = "Start"

    def __init__(
        self, context: Context, host: str, rules: Rules, play: Callable[[Entry], None]
    ) -> None:
        self._play = play
        tables = {each: each.name for each in context.tables.including(rules) if not each.together}
        first = rules if rules in tables else built_in(USUAL_CASINO_TABLE)
        self._table = Chooser(_TABLE, tables, first, name="Table")
        habits = {name: habit_of(name) for name in CHARACTERS}
        title, lineup = "Who plays in the tournament?", _saved_lineup(context)
        super().__init__(context, title, host, lineup, [self._table], habits)

    def check(self, lineup: Lineup) -> None:
        super().check(lineup)
        if len(seats_of(lineup, self.host)) < MIN_PLAYERS:
            raise BadInput("A tournament needs a rival. Seat a friend or a computer player.")

    def accept(self, lineup: Lineup) -> None:
        self.context.change(tournament_players=tuple(map(str, lineup)))
        seats = (replace(seat, buys_in_again=False) for seat in seats_of(lineup, self.host))
        self._play(Entry(self.host, self._table.value, tuple(seats)))

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        canvas.text("Table", theme.LABEL, (_TABLE.left - 18, _TABLE.centery), RIGHT)


def _saved_lineup(context: Context) -> Lineup:
    """Return the last tournament's four places, or you alone if they cannot be used."""
    with suppress(BadInput):
        lineup = parse_lineup(context.settings.tournament_players)[:MAX_PLAYERS]
        if Sitter(Role.YOU) in lineup and Sitter(Role.SECOND_HAND) not in lineup:
            return lineup
    return parse_lineup((Role.YOU,))[:MAX_PLAYERS]
