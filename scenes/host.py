"""Who is playing, and at which table."""

from __future__ import annotations

from argparse import Namespace
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from game.cards import parse_cards
from game.coach.edges import shipped_edge, table_edge
from game.errors import BadInput
from game.money import DOLLAR, dollars
from game.rules import Rules
from game.store.tables import Catalogue, table_key
from game.text import counted, player_name
from game.words.rules import edge_words
from scenes.name_entry import NameEntry
from scenes.worker import Job

if TYPE_CHECKING:
    from scenes.app import App
    from scenes.real_sitting import RealSitting


class Host:
    def __init__(self, app: App, options: Namespace, rules: Rules) -> None:
        self._app = app
        #: The game being played. There is none during the name entry.
        self.sitting: RealSitting | None = None
        self._rng = Random(options.seed)
        self._staged: str = options.cards
        # What an option chose holds for this run, and is not remembered as the player's choice.
        self._given_name = None if options.name is None else player_name(options.name)
        self._given_table = None if options.table is None else rules
        self._first_table = rules
        self._visitors = [] if options.table is None or rules in Catalogue().tables else [rules]
        self._edges: dict[Rules, Job[float]] = {}

    def open_the_doors(self) -> None:
        if self._given_name:
            self._seat(self._given_name, self._first_table)
        else:
            self._app.stack.reset(NameEntry(self._app, self._app.settings.name, self._first_table))

    @property
    def _entry(self) -> NameEntry:
        entry = self._app.stack.find(NameEntry)
        assert entry, "there is either a sitting or a name entry"
        return entry

    @property
    def rules(self) -> Rules:
        return self.sitting.view.rules if self.sitting else self._entry.rules

    @property
    def name(self) -> str:
        return self.sitting.name if self.sitting else self._entry.name

    def tables(self, current: Rules) -> list[Rules]:
        """Every table to choose from. One from a file elsewhere is among them for this run."""
        catalogue = Catalogue()
        for problem in catalogue.problems.values():
            self._app.notices.tell(problem)
        return list(dict.fromkeys([*catalogue.tables, *self._visitors, current]))

    def edge_line(self, rules: Rules) -> str:
        """Who has the edge at a table. For a custom table, it is empty until that is known."""
        edge = shipped_edge(rules)
        if edge is None:
            if rules not in self._edges:
                self._edges[rules] = self._app.studies.ask(partial(table_edge, rules))
            edge = self._edges[rules].answer
        return "" if edge is None else edge_words(rules, edge)

    def sit_down(self, name: str, rules: Rules) -> None:
        """Start the game that the player has chosen, and remember the choice."""
        choices = {} if name == self._given_name else {"name": name}
        if rules != self._given_table and rules not in self._visitors:
            choices["table"], self._given_table = table_key(rules), None
        self._app.change(**choices)
        self._seat(name, rules)

    def _seat(self, name: str, rules: Rules) -> None:
        from scenes.real_sitting import RealSitting  # the welcome screen need not wait for it

        try:
            cards = parse_cards(self._staged, rules.decks)
        except BadInput as error:
            self._app.notices.tell(f"This table cannot deal the cards given with --cards. {error}")
            cards = []
        self._staged = ""
        self.sitting = RealSitting(self._app, name, rules, self._rng, cards)
        self._app.stack.reset(self.sitting)
        self.sitting.start_round()

    def restart(self) -> None:
        self._seat(self.name, self.rules)

    def move_to(self, rules: Rules) -> None:
        if self.sitting:
            self.sit_down(self.name, rules)
        else:
            self._app.stack.uncover(self._entry)
            self._entry.show(rules)

    def change_player(self) -> None:
        self._app.stack.reset(NameEntry(self._app, self.name, self.rules))
        self.sitting = None

    def farewell(self) -> str:
        cash, hands = self.rules.starting_cash * DOLLAR, 0
        if self.sitting:
            cash, hands = self.sitting.takings, self.sitting.view.statistics.played
        return f"{self.name} leaves with {dollars(cash)} after {counted(hands, 'hand')}."
