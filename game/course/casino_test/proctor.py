"""This module runs a casino test: it notes each decision, and says when to ask and when to stop."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from game.counting.at_table import count
from game.course.casino_test.conditions import (
    COUNT_TOLERANCE,
    LEAST_ROUNDS,
    LEAST_SHOES,
    LONGEST,
    Conditions,
    Departures,
)
from game.course.casino_test.picked_table import PickedTable
from game.course.casino_test.shoes import PickedShoes
from game.events import Event, Happened
from game.moves import Bet, Move
from game.record import Round
from game.recorder import Recorder
from game.view import View

#: How many rounds may pass from one of the dealer's questions to the next.
_ROUNDS_APART = (2, 3, 4)
#: A test has asked enough once it has had this many questions on the count,
_ENOUGH_QUESTIONS = 10
#: this many hands that an index play must change, and at least this share of all that one bears on,
_ENOUGH_DEPARTURES = 3
_DEPARTURES_SHARE = 0.25
#: and no one wager would have been right in more than this share of the rounds.
_COMMONEST_WAGER = 0.85
#: The test ends early if the student has fewer top wagers left than this.
_FEWEST_TOP_WAGERS = 8


class TakenDecision(NamedTuple):
    """This is a bet or a move of the student's, with the view that asked for it."""

    view: View
    choice: Move | Bet
    is_late: bool


class CountAnswer(NamedTuple):
    """This is the student's answer to the dealer, at `view`. If they skipped, `said` is None."""

    view: View
    said: float | None
    running: float
    is_late: bool

    @property
    def is_close(self) -> bool:
        """This says whether the answer is near enough to the running count, in time or not."""
        return self.said is not None and abs(self.said - self.running) <= COUNT_TOLERANCE


@dataclass
class RoundSheet:
    """A sheet holds all that the student did in one round."""

    #: The round's shoe, counted from 1.
    shoe: int = 0
    #: The answer to a question that came before the round's bet.
    answer: CountAnswer | None = None
    bets: list[TakenDecision] = field(default_factory=list)
    moves: list[TakenDecision] = field(default_factory=list)
    #: The record of each seat that the student played.
    played: list[Round] = field(default_factory=list)


class Proctor:
    """A proctor runs one test at its `table`, and must be shown every event there."""

    def __init__(self, conditions: Conditions, shoes: PickedShoes, rng: Random) -> None:
        self.conditions, self._planned_rounds, self._rng = conditions, shoes.rounds, rng
        rules, _, party = conditions
        self.table = PickedTable(rules, party.seats, shoes.orders, rng, cash=conditions.cash)
        #: The sheets of the rounds that have been paid.
        self.sheets: list[RoundSheet] = []
        #: Whether the time has run out for the student's next decision.
        self.is_late = False
        self._sheet, self._asked = RoundSheet(), self.table.view
        self._recorder = Recorder(seats=party.seats)
        self._next_question = rng.choice(_ROUNDS_APART)
        self._plays = Departures(rules, conditions.counting)
        self._departures = self._index_decisions = 0

    def watch(self, events: Sequence[Event], move: Move | Bet | None = None) -> RoundSheet | None:
        """Take in the events that `move` caused. If they finish a round, return its sheet."""
        if move and self._asked.seat in self.conditions.party.people:
            self._note(TakenDecision(self._asked, move, self.is_late))
        self._asked, sheet = self.table.view, self._sheet
        sheet.played += self._recorder.watch(events, move)
        if not any(event.what is Happened.PAID for event in events):
            return None
        sheet.shoe = self.table.shoe_number
        self.sheets.append(sheet)
        self._sheet = RoundSheet()
        return sheet

    def _note(self, decision: TakenDecision) -> None:
        self.is_late, view = False, decision.view
        if Move.BET in view.legal_moves:
            self._sheet.bets.append(decision)
            return
        self._sheet.moves.append(decision)
        now = count(view, self.conditions.counting.system)
        play = self._plays.strategy.call(view.glance, now.to_act_on).play
        departs = bool(play and play.departs_at(now.to_act_on))
        self._index_decisions += departs or Move.INSURE in view.legal_moves
        self._departures += self._plays.is_forced(view.glance, now)

    @property
    def asks_for_count(self) -> bool:
        """This says whether the dealer asks, now that the student is to bet on an empty table.

        The dealer waits while a guess would do: after a shuffle, and while 0 is close enough.
        """
        view = self._asked
        is_due = len(self.sheets) >= self._next_question and not self._sheet.bets
        running = count(view, self.conditions.counting.system).running
        return is_due and bool(view.discards) and abs(running) > COUNT_TOLERANCE

    def take_answer(self, said: float | None) -> CountAnswer:
        """Note the answer to the dealer's question, or with None that there was none."""
        running = count(self._asked, self.conditions.counting.system).running
        self._sheet.answer = answer = CountAnswer(self._asked, said, running, self.is_late)
        self.is_late = False
        self._next_question = len(self.sheets) + self._rng.choice(_ROUNDS_APART)
        return answer

    @property
    def progress(self) -> float:
        """This is how far along the test is, from 0 to 1, or more if it has had to go on."""
        return len(self.sheets) / self._planned_rounds

    @property
    def is_cut_short(self) -> bool:
        """This says whether, between rounds, too little cash is left to follow the plan."""
        cash = self.table.cash_of(self.conditions.party.people[0])
        return cash < _FEWEST_TOP_WAGERS * self.conditions.top_wager

    @property
    def is_over(self) -> bool:
        """This says whether the round that has just been paid was the last."""
        table, rounds = self.table, len(self.sheets)
        is_long_enough = table.shoe_number >= LEAST_SHOES and rounds >= LEAST_ROUNDS
        may_end = table.is_shuffle_due and is_long_enough
        return self.is_cut_short or (may_end and (rounds >= LONGEST or self._has_asked_enough()))

    def _has_asked_enough(self) -> bool:
        """Return whether a flat bettor, a player by the chart and a guesser would all fail."""
        system, _, ramp = self.conditions.counting
        fair_wagers = Counter(
            wager
            for sheet in self.sheets
            for wager in {ramp.at(n) for n in count(sheet.bets[0].view, system).defensible}
        )
        return (
            sum(sheet.answer is not None for sheet in self.sheets) >= _ENOUGH_QUESTIONS
            and self._departures >= _ENOUGH_DEPARTURES
            and self._departures >= _DEPARTURES_SHARE * self._index_decisions
            and max(fair_wagers.values()) <= _COMMONEST_WAGER * len(self.sheets)
        )
