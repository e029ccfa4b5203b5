"""This module divides the chart into topics, each of which is one page of a lesson."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from game.course.steps import Step
from game.moves import Move
from game.odds.chart import ROWS, Row


class PageTopic(Enum):
    """This names what a page of a strategy lesson is about. They are in the order of teaching."""

    LOW_TOTALS = auto()
    HIGH_TOTALS = auto()
    MIDDLE_TOTALS = auto()
    TWELVE = auto()
    DOUBLE_ELEVEN = auto()
    DOUBLE_TEN = auto()
    DOUBLE_NINE = auto()
    TOO_LATE_TO_DOUBLE = auto()
    ACES_AND_EIGHTS = auto()
    FIVES_AND_TENS = auto()
    SMALL_PAIRS = auto()
    NINES = auto()
    LOW_SOFT = auto()
    HIGH_SOFT = auto()
    SOFT_EIGHTEEN = auto()
    DOUBLE_SOFT = auto()
    SURRENDER = auto()
    ORDER = auto()
    INSURANCE = auto()
    EVEN_MONEY = auto()


class ChartScope(NamedTuple):
    """A scope is the part of the chart that a topic covers: where in `rows` to make `move`."""

    step: Step
    move: Move
    #: The moves that have been taught by then, which are all that the page shows or asks about.
    taught: tuple[Move, ...]
    rows: tuple[Row, ...] = ()
    #: These rows are shown beside the rule's own, and supply hands on the other side of it.
    beside: tuple[Row, ...] = ()
    #: How many questions a test takes from the topic, for each one that it takes from the easiest.
    share: int = 2
    #: The move that the page teaches for the rest of the cells of `rows`, if it teaches one.
    otherwise: Move | None = None


def _hard(totals: Iterable[int]) -> tuple[Row, ...]:
    return tuple(Row("hard", total) for total in totals)


def _soft(totals: Iterable[int]) -> tuple[Row, ...]:
    return tuple(Row("soft", total) for total in totals)


def _pairs(*points: int) -> tuple[Row, ...]:
    return tuple(Row("pairs", each) for each in points)


#: A player asks whether to make each of these in turn, and hits or stands only if none applies.
PRECEDENCE = (Move.SURRENDER, Move.SPLIT, Move.DOUBLE)
HIT_OR_STAND = (Move.HIT, Move.STAND)
_TO_DOUBLE = (*HIT_OR_STAND, Move.DOUBLE)
_TO_SPLIT = (*_TO_DOUBLE, Move.SPLIT)
_EVERY_MOVE = (*_TO_SPLIT, Move.SURRENDER)

_HIT = ChartScope(Step.HIT_STAND, Move.HIT, HIT_OR_STAND)
_STAND = _HIT._replace(move=Move.STAND)
_DOUBLE = ChartScope(Step.DOUBLE, Move.DOUBLE, _TO_DOUBLE)
_SPLIT = ChartScope(Step.SPLIT, Move.SPLIT, _TO_SPLIT)
_SOFT_HIT = _HIT._replace(step=Step.SOFT)
_SOFT_DOUBLE = _DOUBLE._replace(step=Step.SOFT)
_SURRENDER = ChartScope(Step.SURRENDER, Move.SURRENDER, _EVERY_MOVE)

SCOPES = {
    PageTopic.LOW_TOTALS: _HIT._replace(rows=_hard(range(4, 12)), beside=_hard([20]), share=1),
    PageTopic.HIGH_TOTALS: _STAND._replace(
        rows=_hard(range(17, 21)), beside=_hard([10, 11]), share=1
    ),
    PageTopic.MIDDLE_TOTALS: _STAND._replace(
        rows=_hard(range(13, 17)), beside=_hard([17]), share=4, otherwise=Move.HIT
    ),
    PageTopic.TWELVE: _STAND._replace(
        rows=_hard([12]), beside=_hard([11, 13, 14]), otherwise=Move.HIT
    ),
    PageTopic.DOUBLE_ELEVEN: _DOUBLE._replace(rows=_hard(range(11, 21)), beside=_hard([12, 13])),
    PageTopic.DOUBLE_TEN: _DOUBLE._replace(rows=_hard([10]), beside=_hard([11, 12])),
    PageTopic.DOUBLE_NINE: _DOUBLE._replace(rows=_hard(range(4, 10)), beside=_hard([7, 8, 10])),
    PageTopic.TOO_LATE_TO_DOUBLE: _DOUBLE._replace(beside=_hard([9, 10, 11]), share=1),
    PageTopic.ACES_AND_EIGHTS: _SPLIT._replace(rows=_pairs(1, 8), beside=_pairs(10)),
    PageTopic.FIVES_AND_TENS: _SPLIT._replace(rows=_pairs(5, 10), beside=_pairs(1, 8), share=1),
    PageTopic.SMALL_PAIRS: _SPLIT._replace(rows=_pairs(2, 3, 4, 6, 7), share=4),
    PageTopic.NINES: _SPLIT._replace(rows=_pairs(9), beside=_pairs(8, 10)),
    PageTopic.LOW_SOFT: _SOFT_HIT._replace(rows=_soft(range(12, 18)), beside=_soft([20]), share=1),
    PageTopic.HIGH_SOFT: _SOFT_HIT._replace(
        move=Move.STAND, rows=_soft([19, 20]), beside=_soft([16, 17]), share=1
    ),
    PageTopic.SOFT_EIGHTEEN: _SOFT_HIT._replace(
        rows=_soft([18]), beside=_soft([17, 19]), otherwise=Move.STAND
    ),
    PageTopic.DOUBLE_SOFT: _SOFT_DOUBLE._replace(
        rows=_soft(range(12, 21)), beside=_soft([19]), share=4
    ),
    PageTopic.SURRENDER: _SURRENDER._replace(rows=ROWS, beside=_hard([14, 15]), share=4),
    PageTopic.ORDER: _SURRENDER._replace(beside=_hard([15, 16]), share=1),
    # A test asks for the offer itself, and for some ordinary hands between the offers.
    PageTopic.INSURANCE: _SURRENDER._replace(move=Move.DECLINE, beside=_hard([13, 14])),
    PageTopic.EVEN_MONEY: _SURRENDER._replace(move=Move.DECLINE, beside=_hard([13, 14]), share=1),
}
