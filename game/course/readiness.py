"""This module prices a student's recent errors in dollars an hour."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.coach.phrases import roughly
from game.drills.recall import ChartTopic, DatedRecall
from game.money import dollars
from game.odds.chart import Place
from game.planner.plan import Plan
from game.planner.trip import MistakeRate
from game.text import counted

#: Practice is priced once it has covered this many of the chart's hands.
ENOUGH_PRACTISED = 40
#: Only this many of the latest answers count, since a student improves.
_LATEST_ANSWERS = 500


class Readiness(NamedTuple):
    """This is the readiness line, in three parts so that its figure can be drawn in gilt."""

    lead: str
    figure: str = ""
    rest: str = ""

    def __str__(self) -> str:
        return " ".join(filter(None, self))


def latest_losses(recalls: Sequence[DatedRecall]) -> dict[Place, float]:
    """Return what the latest answer on each cell of the chart lost, per unit bet."""
    answers = (recall for _, recall in recalls[-_LATEST_ANSWERS:])
    return {
        topic.place: loss
        for topic, _, loss in answers
        if isinstance(topic, ChartTopic) and topic.place
    }


def readiness(
    plan: Plan,
    in_play: MistakeRate,
    practised: Mapping[Place, float],
    chances: Mapping[Place, float],
) -> Readiness:
    """Return the line on what errors cost: those `in_play` or, with too few rounds, in practice.

    `practised` is from `latest_losses`, and `chances` says how often each cell comes in a round.
    """
    stakes, bet = plan.flat_bet * plan.pace, f"at {dollars(plan.flat_bet)} a hand."
    if in_play.are_enough and not in_play.cost:
        return Readiness(f"Your last {in_play.rounds:,} rounds at this table had", "no errors.")
    if in_play.are_enough:
        cost = f"{roughly(in_play.cost * stakes)} an hour"
        return Readiness("Your play costs", cost, f"more than perfect play {bet}")
    if not practised:
        return Readiness(
            "After a few lessons, this line will show what your mistakes cost in an hour."
        )
    if len(practised) < ENOUGH_PRACTISED:
        more = counted(ENOUGH_PRACTISED - len(practised), "new hand")
        return Readiness(f"Practise {more}, and this line will show what your mistakes cost.")
    if per_round := sum(loss * chances.get(place, 0) for place, loss in practised.items()):
        cost = f"{roughly(per_round * stakes)} an hour"
        return Readiness("The hands that you miss in practice would cost", cost, bet)
    return Readiness(
        f"In the {len(practised)} hands that you have practised, you now make", "no errors."
    )
