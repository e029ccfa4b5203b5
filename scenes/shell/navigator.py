"""This module moves between the welcome screen and a game, and knows who plays at which table."""

from argparse import Namespace
from collections.abc import Callable
from datetime import date
from functools import cached_property, partial
from random import Random
from typing import Protocol

from game import Rules
from game.course.steps import Step
from game.course.words import NOT_A_CASINO
from game.daily.scores import result_line
from game.money import DOLLAR
from game.result_words import farewell_words
from game.tables.built_ins import USUAL_CASINO_TABLE, built_in, is_house_game
from game.text import DEFAULT_NAME, player_name
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame, GameUnderWay
from scenes.course.door import course_door, course_table
from scenes.daily.door import daily_door
from scenes.daily.log import DailyLog
from scenes.name_entry import NameEntry
from scenes.play.lesson_link import LessonLink
from scenes.shell.screens import QuizKind, Screen
from scenes.tournament.door import tour_door
from scenes.welcome.door import Door
from scenes.welcome.earlier_players import EarlierPlayers
from sprites.widgets.actions import Action, cap_of

_FOR_A_NEWCOMER = "New to blackjack? {} shows how to play, and {} explains the words."


class Tournaments(Protocol):
    """This is what the shell asks of the `Organiser`, without loading the code for tournaments."""

    def open_tour(self) -> None: ...

    def open_as_asked(
        self, table: Rules | None, players: int | None, staged_cards: str
    ) -> None: ...

    def ask_first(self, action: Callable[[], None]) -> None: ...


class Navigator:
    """The navigator puts the welcome screen or a game at the bottom of the scene stack.

    It opens what `options`, the command line's, ask for. `rules` is the table to start at.
    `say` prints a line at once.
    """

    def __init__(
        self, context: Context, options: Namespace, rules: Rules, say: Callable[[str], None]
    ) -> None:
        self._context, self._stack = context, context.stack
        self._options, self._say = options, say
        self._has_told_a_place = False
        self._rng = Random(options.seed)
        self._company_rng = Random(None if options.seed is None else f"company {options.seed}")
        self._staged_cards: str = "" if options.tournament else options.cards
        # What an option chose holds for this run, and is not remembered as the player's choice.
        self._given_name = None if options.name is None else player_name(options.name)
        self._given_seats: int | None = options.players
        self._given_table = None if options.table is None else rules
        if self._given_table and rules not in context.tables.catalogue.tables:
            context.tables.visitors.append(rules)
        #: Whether the player is new here, and has yet to be told where the help is.
        self._is_newcomer = not (context.settings.name or self._given_name)
        self._floor: NameEntry | GameUnderWay
        if self._given_name:
            self._start_game(self._given_name, rules)
        else:
            self._welcome(context.settings.name, rules)
        self._given_day: date | None = options.daily
        self._daily_player = self.current.name
        if self._given_day:
            self.open_daily(self._given_day)
        context.service(LessonLink).open = self._learn
        if options.learn:
            self._learn_as_asked(options.learn)
        if options.tournament:
            self.tournaments.open_as_asked(self._given_table, options.players, options.cards)

    @cached_property
    def tournaments(self) -> Tournaments:
        """Return the organiser of tournaments."""
        from scenes.tournament.organiser import Organiser  # the first frame does not wait for it

        return Organiser(self._context, lambda: self.current, self._options.seed, self._tell_place)

    def _tell_place(self, lines: str) -> None:
        if self._options.tournament:
            self._has_told_a_place = True
            self._say(lines)

    @property
    def session(self) -> GameUnderWay | None:
        """Return the game that is being played, or None at the welcome screen."""
        return None if isinstance(self._floor, NameEntry) else self._floor

    @property
    def current(self) -> CurrentGame:
        """Return who plays where. At the welcome screen, that is the game about to start."""
        floor = self._floor
        if isinstance(floor, NameEntry):
            return CurrentGame(floor.name, floor.rules, floor.rules.starting_cash * DOLLAR)
        return floor.current

    def _welcome(self, name: str, rules: Rules) -> None:
        doors = [
            course_door(self._context, self.open_course),
            tour_door(self._context, self.open_tour),
            daily_door(self._context, self.open_daily),
            Door("suitcase", "Plan a trip", lambda _: "See what it may cost", self._plan_a_trip),
        ]
        self._floor = NameEntry(self._context, name, rules, self._sit_down, doors)
        self._stack.reset(self._floor)

    def _remember_name(self) -> None:
        """Save a name that was typed on the welcome screen, so that it is offered again."""
        name, before = self.current.name, self._context.settings.name or DEFAULT_NAME
        if not self.session and name not in (before, self._given_name):
            self._context.change(name=name)
            self._context.service(EarlierPlayers).note(name)

    def _plan_a_trip(self) -> None:
        """Open the planner for the chosen table, or for the usual one if no casino has that."""
        self._remember_name()
        name, rules, _ = self.current
        Screen.PLANNER.reopen(
            self._context, name, built_in(USUAL_CASINO_TABLE) if is_house_game(rules) else rules
        )

    def _sit_down(self, name: str, rules: Rules) -> None:
        """Start the game that the player has chosen, and remember the choice."""
        if self._is_newcomer:
            self._is_newcomer = False
            caps = cap_of(Action.HELP), cap_of(Action.GLOSSARY)
            self._context.notices.tell(_FOR_A_NEWCOMER.format(*caps))
        choices = {} if name == self._given_name else {"name": name}
        if rules != self._given_table and rules not in self._context.tables.visitors:
            choices["table"], self._given_table = self._context.tables.catalogue.key_of(rules), None
        self._context.change(**choices)
        self._start_game(name, rules)

    def _start_game(self, name: str, rules: Rules) -> None:
        from scenes.shell.new_game import start_game  # the first frame does not wait for it

        cards, self._staged_cards = self._staged_cards, ""
        self._floor = start_game(
            self._context,
            name,
            rules,
            seats=self._given_seats,
            rng=self._rng,
            company_rng=self._company_rng,
            staged_cards=cards,
            restart=self.restart,
            review=self.review,
        )

    def restart(self) -> None:
        """Start a new game for the same player at the same table."""
        self._start_game(self.current.name, self.current.rules)

    def review(self, whose: CurrentGame, played: object, standard: object, decision: int) -> None:
        """Lay a past `Round` on the table, with its `Standard`, at a decision counted from 0."""
        review = Screen.ROUND_REVIEW.make(self._context, whose, played, standard, {}, decision)
        self._stack.push(review)

    def open_daily(self, day: date | None = None) -> None:
        """Open Today's Ten for a day, or for today."""
        self._remember_name()
        day = day or self._context.today
        if day == self._given_day:
            self._daily_player = self.current.name
        QuizKind.TODAYS_TEN.open(self._context, self.current, day)

    def open_tour(self) -> None:
        """Open the Tour's window."""
        self._remember_name()
        self.tournaments.open_tour()

    def open_course(self) -> None:
        """Open the map of the course."""
        self._remember_name()
        self._learn(self.current._replace(rules=course_table(self._context)), None)

    def _learn_as_asked(self, step: Step | bool) -> None:
        """Open the course for `--learn`, at its step if it names one, and at any `--table`."""
        rules = self._given_table or course_table(self._context)
        if is_house_game(rules):
            self._context.notices.tell(NOT_A_CASINO.format(rules.name))
            rules = course_table(self._context)
        self._learn(self.current._replace(rules=rules), step)

    def _learn(self, student: CurrentGame, subject: object) -> None:
        from scenes.course.guide import Guide  # the first frame does not wait for it

        Guide(self._context, student, self).open(subject)

    def move_to(self, rules: Rules) -> None:
        """Start a game at another table. At the welcome screen, only choose that table."""
        if isinstance(self._floor, NameEntry):
            self._stack.uncover(self._floor)
            self._floor.show(rules)
        else:
            self._sit_down(self.current.name, rules)

    def choose_players(self, then: Callable[[Callable[[], None]], None]) -> None:
        """Open the seating window. Once the player has chosen, call `then`.

        It is given a function that starts the new game, so that it can first ask whether to.
        """
        name, rules, _ = self.current

        def sit_down(players: tuple[str, ...]) -> None:
            self._context.change(players=players)
            self._given_seats = None
            self._sit_down(name, rules)

        if rules.together:
            Screen.ONE_SEAT.open(self._context, rules)
        else:
            Screen.SEATING.open(
                self._context,
                name,
                self._given_seats,
                lambda players: then(partial(sit_down, players)),
            )

    def go_home(self) -> None:
        """End the game, and go back to the welcome screen."""
        self._context.tables.refresh()
        self._welcome(self.current.name, self.current.rules)

    def farewell(self) -> str:
        """Return the line to print when the player leaves, or "" if a place has said it all."""
        if self._has_told_a_place and not (self.session and self.session.in_progress):
            return ""
        name, _, cash = self.current
        return self.session.farewell() if self.session else farewell_words(name, cash, 0)

    def daily_result(self) -> str | None:
        """Return the score line of the day that `--daily` asked for, or None without that option.

        It waits for the disk, so call it only when the game ends.
        """
        if not (day := self._given_day):
            return None
        log = self._context.service(DailyLog)
        log.reread(self._daily_player)
        self._context.finish_writing()
        return result_line(day, log.scores(self._daily_player).marks(day))
