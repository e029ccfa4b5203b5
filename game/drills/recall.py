"""This module brings back what a player has missed, over the days that follow."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from game.coach.advice import Advice, cell_of
from game.coach.standard import ErrorKind
from game.moves import Move
from game.odds.chart import Place

#: A miss is due again after the first of these numbers of days. Each right answer that is given
#: when it is due moves it on to the next, and after the last it is learned.
WAITS_IN_DAYS = (1, 3, 7)


class ChartTopic(NamedTuple):
    """This is one decision of basic strategy."""

    #: The chart's cell, or None for the offer of insurance.
    place: Place | None
    #: Whether the hand has only its first two cards, so that every move is open to it.
    is_opening: bool = True


class IndexTopic(NamedTuple):
    """This is one side of an index play."""

    #: The play's `IndexPlay.key`.
    key: str
    is_at_or_above: bool


class Recall(NamedTuple):
    """A recall is one answer on a topic, in a drill or in play."""

    topic: ChartTopic | IndexTopic
    is_right: bool
    #: What a wrong move of basic strategy loses, per unit bet.
    loss: float = 0

    @classmethod
    def of(cls, advice: Advice, move: Move) -> "Recall":
        """Return what a move shows that the player does or does not remember."""
        view, counted, verdict = advice.view, advice.counted, advice.judge(move)
        if counted and counted.is_chosen and verdict.kind is ErrorKind.INDEX:
            return cls(
                IndexTopic(counted.play.key, counted.number >= counted.play.at), verdict.is_right
            )
        place = None if Move.INSURE in view.legal_moves else cell_of(view)
        topic = ChartTopic(place, len(view.live_hands[0].cards) == 2)
        return cls(topic, verdict.is_right, advice.loss(move))


#: A recall, with the day on which it was given.
DatedRecall = tuple[date, Recall]


class _Waiting(NamedTuple):
    """This is a missed topic that has yet to be learned."""

    due_on: date
    #: The index in `WAITS_IN_DAYS` of the wait that it is in.
    wait: int
    topic: ChartTopic | IndexTopic


def due(recalls: Iterable[DatedRecall], today: date) -> list[ChartTopic | IndexTopic]:
    """Return the missed topics that are due today, the longest overdue first.

    `recalls` are in the order that they were given. Any hand of a cell answers for that cell.
    """
    waiting: dict[object, _Waiting] = {}
    for day, (topic, is_right, _) in recalls:
        key = topic.place if isinstance(topic, ChartTopic) else topic
        if is_right and (key not in waiting or day < waiting[key].due_on):
            continue
        _, wait, missed = waiting.pop(key) if is_right else (day, -1, topic)
        if (wait := wait + 1) < len(WAITS_IN_DAYS):
            waiting[key] = _Waiting(day + timedelta(days=WAITS_IN_DAYS[wait]), wait, missed)
    in_order = sorted(waiting.values(), key=lambda each: each.due_on)
    return [each.topic for each in in_order if each.due_on <= today]
