"""This module marks a casino test's decisions by the coach's verdicts, each under one skill."""

from collections.abc import Iterator, Sequence
from math import ceil, floor
from typing import NamedTuple

from game.coach.advice import Advice, BetAdvice, advise, advise_bet
from game.coach.standard import ErrorKind, Standard, Verdict
from game.counting.at_table import count
from game.counting.count import Count
from game.course.casino_test.conditions import Conditions
from game.course.casino_test.proctor import CountAnswer, RoundSheet, TakenDecision
from game.drills.recall import Recall
from game.moves import Move, cents_of


class MarkedDecision(NamedTuple):
    """This is the verdict on a move, on a round's bets, or on an answer to the dealer."""

    #: One that came too late is wrong, even if it costs nothing.
    verdict: Verdict
    sheet: RoundSheet
    decision: TakenDecision | CountAnswer
    advice: Advice | BetAdvice | None = None
    #: Whether it was wrong only because the student had lost the count. Then it is not held
    #: against its own skill, and its cost is charged to counting.
    follows_miscount: bool = False

    @property
    def needs_departure(self) -> bool:
        """This says whether it was a hand on which an index play made the chart's move wrong."""
        advice = self.advice
        return isinstance(advice, Advice) and advice.chart_move not in advice.right_moves

    @property
    def recall(self) -> Recall | None:
        """This is what a move shows of the student's memory. A bet or an answer has none."""
        advice, decision = self.advice, self.decision
        if not (isinstance(advice, Advice) and isinstance(decision, TakenDecision)):
            return None
        assert isinstance(decision.choice, Move)
        return Recall.of(advice, decision.choice)._replace(is_right=self.verdict.is_right)

    @property
    def charged_to(self) -> ErrorKind:
        return ErrorKind.COUNT if self.follows_miscount else self.verdict.kind


def mark_round(sheet: RoundSheet, conditions: Conditions) -> list[MarkedDecision]:
    """Return the verdicts on one round, in order. Keep it off the main thread."""
    marked = []
    if answer := sheet.answer:
        verdict = Verdict(ErrorKind.COUNT, answer.is_close and not answer.is_late)
        marked.append(MarkedDecision(verdict, sheet, answer))
    marked.append(_mark_bets(sheet, conditions))
    for decision in sheet.moves:
        assert isinstance(decision.choice, Move)
        advice = advise(decision.view, Standard(conditions.counting))
        verdict = _on_time(advice.judge(decision.choice), decision)
        marked.append(MarkedDecision(verdict, sheet, decision, advice))
    return marked


def _on_time(verdict: Verdict, decision: TakenDecision) -> Verdict:
    return verdict._replace(is_right=verdict.is_right and not decision.is_late)


def _mark_bets(sheet: RoundSheet, conditions: Conditions) -> MarkedDecision:
    """Return one verdict on the bets at all of the student's seats, about the first wrong one."""
    seats = []
    for decision in sheet.bets:
        advice = advise_bet(decision.view, Standard(conditions.counting), conditions.party.people)
        verdict = (
            advice.judge(cents_of(decision.choice))
            if advice
            else Verdict(ErrorKind.BET, is_right=True)
        )
        seats.append(MarkedDecision(_on_time(verdict, decision), sheet, decision, advice))
    worst = min(seats, key=lambda each: each.verdict.is_right)
    cost = sum(each.verdict.cost for each in seats)
    return worst._replace(verdict=worst.verdict._replace(cost=cost))


def with_miscounts_traced(
    marked: Sequence[MarkedDecision], conditions: Conditions
) -> list[MarkedDecision]:
    """Return a whole test's verdicts, flagging the errors that a lost count explains.

    A wrong answer shows how far out the student was, since the last question or shuffle. An error
    in that stretch follows from it if a count that is out by up to that much calls for it.
    """
    traced, shoe, out_by = [], 0, 0.0
    for each in reversed(marked):
        if each.sheet.shoe != shoe:
            shoe, out_by = each.sheet.shoe, 0
        decision, follows = each.decision, False
        if isinstance(decision, CountAnswer):
            said = decision.said
            out_by = 0 if said is None or decision.is_close else said - decision.running
        elif out_by and not (each.verdict.is_right or decision.is_late):
            numbers = _believed(count(decision.view, conditions.counting.system), out_by)
            follows = any(_is_called_for(decision, number, conditions) for number in numbers)
        traced.append(each._replace(follows_miscount=follows))
    return traced[::-1]


def _believed(truth: Count, out_by: float) -> Iterator[int]:
    """Yield the numbers that someone may act on whose running count is out by up to `out_by`."""
    for slip in range(floor(min(0, out_by)), ceil(max(0, out_by)) + 1):
        yield Count(truth.running + slip, truth.unseen, truth.imbalance).to_act_on


def _is_called_for(decision: TakenDecision, number: int, conditions: Conditions) -> bool:
    view, counting = decision.view, conditions.counting
    if Move.BET in view.legal_moves:
        return counting.bet(view, number, conditions.party.people).cents == cents_of(
            decision.choice
        )
    return counting.call(view, number).move is decision.choice
