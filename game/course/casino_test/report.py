"""This module sums up a casino test: each skill against its mark, and what the errors cost."""

from collections import Counter
from collections.abc import Sequence
from math import ceil, sqrt
from typing import NamedTuple

from game.coach.standard import ErrorKind
from game.counting.at_table import count
from game.counting.ramp import Wager
from game.counting.worth import PlayPrices
from game.course.casino_test.conditions import MARKS, Conditions
from game.course.casino_test.marking import MarkedDecision, with_miscounts_traced
from game.course.casino_test.proctor import RoundSheet
from game.money import DOLLAR
from game.moves import cents_of
from game.simulation.tally import Tally

_ERRORS_SHOWN = 3


class SkillMark(NamedTuple):
    """This is how the student did in one skill."""

    kind: ErrorKind
    right: int
    asked: int
    #: What its errors cost in an ordinary hour, in cents.
    cost: float
    #: Whether the student fails it whatever the score, having bet their cash away.
    is_forfeit: bool = False
    #: How many of its misses came too late.
    late: int = 0

    @property
    def needed(self) -> int:
        """This is the fewest right decisions that pass."""
        return ceil(MARKS[self.kind] * self.asked)

    @property
    def has_passed(self) -> bool:
        """This says whether it reached its mark. Only index plays may pass without coming up.

        A student's plays can be too rare for any test to bring one up.
        """
        was_tested = self.asked > 0 or self.kind is ErrorKind.INDEX
        return was_tested and self.right >= self.needed and not self.is_forfeit

    @property
    def rounded_cost(self) -> int:
        """This is the cost to the nearest dollar, in cents."""
        return round(self.cost / DOLLAR) * DOLLAR


class CasinoReport(NamedTuple):
    """This is the result of a casino test. Money is in cents."""

    skills: tuple[SkillMark, ...]
    #: The errors to review, costliest first.
    costliest: tuple[MarkedDecision, ...]
    #: What the plan wins in an ordinary hour with perfect play, to the nearest dollar.
    perfect_win: int
    #: The standard deviation of an ordinary hour's result.
    swing: float
    shoes: int
    rounds: int
    #: Each amount that the student bet on a hand, in rising order.
    bets: tuple[int, ...]
    is_cut_short: bool

    @property
    def skills_passed(self) -> int:
        return sum(skill.has_passed for skill in self.skills)

    @property
    def is_ready(self) -> bool:
        return self.skills_passed == len(self.skills)

    @property
    def own_win(self) -> int:
        """This is what is left of `perfect_win` after the costs, as they are shown."""
        return self.perfect_win - sum(skill.rounded_cost for skill in self.skills)

    @property
    def weakest(self) -> ErrorKind | None:
        """This is the skill to practise: a failed one first, and then the costliest, if any."""
        faulty = [each for each in self.skills if each.right < each.asked or not each.has_passed]
        ranked = sorted(faulty, key=lambda each: (each.has_passed, not each.asked, -each.cost))
        return ranked[0].kind if ranked else None


def _hourly_worth_of_plays(conditions: Conditions) -> float:
    """Return the cents that the student's index plays add to an ordinary hour."""
    system, plays, ramp = conditions.counting
    prices = PlayPrices(conditions.rules, system)
    worths = (prices.worth(play, ramp).at_the_players_index for play in plays.of(prices.plays))
    return conditions.plan.pace * max(0, sum(worths))


def report_on(
    marks: Sequence[MarkedDecision], conditions: Conditions, ordinary: Tally, *, is_cut_short: bool
) -> CasinoReport:
    """Return the report on a whole test's `marks`. `ordinary` is a simulation of the plan.

    The shoes were picked for their high counts. So an error's cost is spread over the test's
    rounds at its step of the ramp, and charged as often as that step comes in an ordinary hour.
    They were picked for index plays too, so missing a share of those costs that share of what the
    student's plays earn in an ordinary hour. It takes a moment, so keep it off the main thread.
    """
    marks = with_miscounts_traced(marks, conditions)
    system, _, ramp = conditions.counting
    sheets = list({id(each.sheet): each.sheet for each in marks}.values())

    def wager_of(sheet: RoundSheet) -> Wager:
        return ramp.at(count(sheet.bets[0].view, system).to_act_on)

    in_the_test = Counter(map(wager_of, sheets))
    in_an_hour = dict.fromkeys(ramp.wagers, 0.0)
    for wager, sums in zip(ramp.wagers, ordinary.by_step(ramp), strict=True):
        in_an_hour[wager] += conditions.plan.pace * sums.rounds / ordinary.rounds

    departures = sum(each.needs_departure for each in marks)
    per_departure = _hourly_worth_of_plays(conditions) / departures if departures else 0

    def hourly_cost(error: MarkedDecision) -> float:
        if error.needs_departure and error.verdict.kind is ErrorKind.INDEX and error.verdict.cost:
            return per_departure
        wager = wager_of(error.sheet)
        return error.verdict.cost * in_an_hour[wager] / in_the_test[wager]

    errors = [each for each in marks if not each.verdict.is_right]

    def skill(kind: ErrorKind) -> SkillMark:
        own = [each for each in marks if each.verdict.kind is kind and not each.follows_miscount]
        cost = sum(hourly_cost(each) for each in errors if each.charged_to is kind)
        right = sum(each.verdict.is_right for each in own)
        late = sum(each.decision.is_late for each in own)
        return SkillMark(kind, right, len(own), cost, is_cut_short and kind is ErrorKind.BET, late)

    per_round, pace = ordinary.per_round(ramp), conditions.plan.pace
    bets = {cents_of(bet.choice) for sheet in sheets for bet in sheet.bets}
    return CasinoReport(
        skills=tuple(map(skill, MARKS)),
        costliest=_costliest(errors),
        perfect_win=round(per_round.mean * pace / DOLLAR) * DOLLAR,
        swing=per_round.sd * sqrt(pace),
        shoes=sheets[-1].shoe,
        rounds=len(sheets),
        bets=tuple(sorted(bets - {0})),
        is_cut_short=is_cut_short,
    )


def _costliest(errors: list[MarkedDecision]) -> tuple[MarkedDecision, ...]:
    """Return the errors to review. A move that was missed more than once is there only once."""
    distinct: dict[object, MarkedDecision] = {}
    for place, error in enumerate(sorted(errors, key=lambda each: -each.verdict.cost)):
        recall = error.recall
        distinct.setdefault(recall.topic if recall else place, error)
    return tuple(distinct.values())[:_ERRORS_SHOWN]
