"""This module leads from the Tour's window to a tournament's table, and on to the podium."""

from collections.abc import Callable, Sequence
from random import Random

from game import Card, Rules
from game.cards import parse_cards
from game.tournament import words
from game.tournament.entry import Entry, Finish
from game.tournament.tour import Stop
from game.tournament.tournament import Tournament
from scenes.core.confirm import Confirm
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.tournament.podium import Podium
from scenes.tournament.table.scene import TournamentTable
from scenes.tournament.tour_window import TourWindow
from scenes.tournament.trophies import Trophies


class Organiser:
    """The organiser starts tournaments, keeps their results, and asks before one is abandoned.

    `current` returns who is at the computer. `seed` repeats the cards and the rivals' choices.
    `announce` is given each result in words.
    """

    def __init__(
        self,
        context: Context,
        current: Callable[[], CurrentGame],
        seed: int | None,
        announce: Callable[[str], None],
    ) -> None:
        self._context, self._current, self._announce = context, current, announce
        self._card_rng = Random(None if seed is None else f"tournament {seed}")
        self._rival_rng = Random(None if seed is None else f"rivals {seed}")

    @property
    def _table(self) -> TournamentTable | None:
        return self._context.stack.find(TournamentTable)

    def open_tour(self) -> None:
        """Open the Tour's window."""
        self.leave()
        name, rules, _ = self._current()
        if earlier := self._context.stack.find(TourWindow):
            earlier.close()
        self._context.stack.push(TourWindow(self._context, name, rules, self.play))

    def open_as_asked(self, table: Rules | None, players: int | None, staged_cards: str) -> None:
        """Start the tournament that `--tournament` asks for, with any other options' values.

        It is the next stop of the Tour, unless it has a table, players or cards of its own.
        """
        name = self._current().name

        def start(rules: Rules) -> None:
            entry = Entry.at_table(name, rules, players)
            self.play(entry, parse_cards(staged_cards, rules.decks))

        def start_at(stop: Stop) -> None:
            entry = Entry.at_stop(name, stop)
            start(entry.rules) if players or staged_cards else self.play(entry)

        if table:
            start(table)
        else:
            self._context.service(Trophies).with_next_stop(name, start_at)

    def play(self, entry: Entry, cards: Sequence[Card] = ()) -> None:
        """Start a tournament in place of any other. Its shoe begins with `cards`."""
        self.leave()
        table = TournamentTable(
            self._context,
            entry,
            Tournament(entry.rules, len(entry.seats), self._card_rng, cards=cards),
            self._rival_rng,
            on_decided=self._keep,
            on_end=self._show_podium,
            leave=lambda: self.ask_first(lambda: None),
        )
        self._context.stack.push(table)
        table.session.start_round()

    def leave(self) -> None:
        """Close the tournament's table, if there is one."""
        if table := self._table:
            table.leave()

    def ask_first(self, action: Callable[[], None]) -> None:
        """Leave any tournament and do `action`, once the player agrees to abandon it."""

        def go_ahead() -> None:
            self.leave()
            action()

        table, stack = self._table, self._context.stack
        if not table or table.tournament.is_over:
            go_ahead()
            return
        if earlier := stack.find(Confirm):
            earlier.close()
        stack.push(Confirm(self._context, *words.ABANDON, go_ahead, loses_data=True))

    def _keep(self, finish: Finish) -> None:
        self._context.service(Trophies).record(finish)
        self._announce(words.finish_lines(finish))

    def _show_podium(self, finish: Finish) -> None:
        podium = Podium(self._context, finish, self.play, self.leave, self.open_tour)
        self._context.stack.push(podium)
