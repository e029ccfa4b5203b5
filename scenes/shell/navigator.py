"""Who is playing, and at which table: it moves between the welcome screen and a game."""

from argparse import Namespace
from datetime import date
from functools import partial
from random import Random

from game import BadInput, Rules, Table
from game.cards import parse_cards
from game.daily.words import shareable
from game.money import DOLLAR, dollars
from game.record import Recorder, Round
from game.text import counted, player_name
from scenes.core.context import Context
from scenes.daily.todays_ten import TodaysTen
from scenes.game_over import GameOver
from scenes.game_scene import GameScene
from scenes.name_entry import NameEntry
from scenes.play.session import Session
from scenes.play.side_table import CurrentGame
from scenes.review.round_review import RoundReview


class Navigator:
    def __init__(self, context: Context, options: Namespace, rules: Rules) -> None:
        self._context, self._stack = context, context.stack
        self._rng = Random(options.seed)
        self._staged: str = options.cards
        # What an option chose holds for this run, and is not remembered as the player's choice.
        self._given_name = None if options.name is None else player_name(options.name)
        self._given_table = None if options.table is None else rules
        if self._given_table and rules not in context.tables.catalogue.tables:
            context.tables.visitors.append(rules)
        self._floor: NameEntry | GameScene
        if self._given_name:
            self._start_game(self._given_name, rules)
        else:
            self._welcome(context.settings.name, rules)
        self._given_day: date | None = options.daily
        self._daily_player = self.seat.name
        if self._given_day:
            self.open_daily(self._given_day)

    @property
    def session(self) -> Session | None:
        """The game being played. There is none during the name entry."""
        return self._floor.session if isinstance(self._floor, GameScene) else None

    @property
    def seat(self) -> CurrentGame:
        floor = self._floor
        if isinstance(floor, NameEntry):
            return CurrentGame(floor.name, floor.rules, floor.rules.starting_cash * DOLLAR)
        return CurrentGame(floor.session.name, floor.view.rules, floor.view.cash)

    def _welcome(self, name: str, rules: Rules) -> None:
        self._floor = NameEntry(self._context, name, rules, self._sit_down, self.open_daily)
        self._stack.reset(self._floor)

    def _sit_down(self, name: str, rules: Rules) -> None:
        """Start the game that the player has chosen, and remember the choice."""
        choices = {} if name == self._given_name else {"name": name}
        if rules != self._given_table and rules not in self._context.tables.visitors:
            choices["table"], self._given_table = self._context.tables.catalogue.key_of(rules), None
        self._context.change(**choices)
        self._start_game(name, rules)

    def _start_game(self, name: str, rules: Rules) -> None:
        context = self._context
        try:
            cards = parse_cards(self._staged, rules.decks)
        except BadInput as error:
            context.notices.tell(f"This table cannot deal the cards given with --cards. {error}")
            cards = []
        self._staged = ""
        context.tables.study(rules)  # so that no window has to wait for the chart
        table = Table(rules, rng=self._rng, cards=cards)
        game_over = partial(GameOver, restart=self.restart, review=self.review)
        self._floor = GameScene(context, name, table, game_over, Recorder(staged=len(cards)))
        self._stack.reset(self._floor)
        self._floor.session.start_round()

    def restart(self) -> None:
        self._start_game(self.seat.name, self.seat.rules)

    def review(self, played: Round, decision: int) -> None:
        self._stack.push(RoundReview(self._context, self.seat, played, {}, decision))

    def open_daily(self, day: date | None = None) -> None:
        if earlier := self._stack.find(TodaysTen):
            earlier.leave()
        day = day or date.today()
        if day == self._given_day:
            self._daily_player = self.seat.name
        self._stack.push(TodaysTen(self._context, self.seat, day))

    def move_to(self, rules: Rules) -> None:
        if isinstance(self._floor, NameEntry):
            self._stack.uncover(self._floor)
            self._floor.show(rules)
        else:
            self._sit_down(self.seat.name, rules)

    def change_player(self) -> None:
        self._context.tables.refresh()
        self._welcome(self.seat.name, self.seat.rules)

    def farewell(self) -> str:
        cash, hands = self.seat.cash, 0
        if session := self.session:
            cash, hands = session.takings, session.table.view.statistics.played
        return f"{self.seat.name} leaves with {dollars(cash)} after {counted(hands, 'hand')}."

    def daily_result(self) -> str | None:
        """For the day that `--daily` asked for. It waits for the disk, so it is for leaving."""
        if not (day := self._given_day):
            return None
        self._context.daily.reread(self._daily_player)
        self._context.workers.files.wait()
        return shareable(day, self._context.daily.scores(self._daily_player).marks(day))
