"""Index plays, and the strategy that they make with the chart."""

from collections.abc import Sequence
from typing import NamedTuple

from game.hand import Total
from game.moves import Move
from game.odds.chart import UP_CARDS, Chart, Place, Row, places_of, row_of
from game.view import Glance

#: A decision starts from a hit, and each of these in turn may take over from the move so far.
CHALLENGERS = (Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
_ORDER = (Move.HIT, *CHALLENGERS, Move.DECLINE, Move.INSURE)
#: As a number of index plays: more than any table has.
ALL = 10**6
#: How many most counters learn.
USUAL_NUMBER = 18


def how_many(plays: int | str) -> int:
    """A number of index plays as it is written, which may be "all"."""
    return ALL if plays == "all" else int(plays)


class IndexPlay(NamedTuple):
    #: None for insurance.
    row: Row | None
    dealer: Total
    #: The true count at which the move changes.
    at: int
    at_or_above: Move
    below: Move
    #: Whether the chart's move is the one below the index, so that a high count departs from it.
    departs_above: bool
    #: Whether, at the index, it is only for hands that cannot be surrendered.
    after_surrender: bool = False

    @classmethod
    def insurance(cls, at: int) -> "IndexPlay":
        return cls(None, UP_CARDS[-1], at, Move.INSURE, Move.DECLINE, True)

    @property
    def hand(self) -> str:
        return str(self.row or "insurance")

    @property
    def challenger(self) -> Move:
        return max(self.at_or_above, self.below, key=_ORDER.index)

    def move_at(self, true_count: int) -> Move:
        return self.at_or_above if true_count >= self.at else self.below

    def departs_at(self, true_count: int) -> bool:
        return (true_count >= self.at) == self.departs_above


Plays = Sequence[IndexPlay]


class Call(NamedTuple):
    move: Move
    #: The index play that calls for it, if one does.
    play: IndexPlay | None


def row_deciding(row: Row, *moves: Move) -> Row:
    """Unless a split is one of the moves in question, a pair goes by its total's plays."""
    return row if Move.SPLIT in moves else row_of(row.total)


class Strategy:
    """The chart, but where an index play departs from it."""

    def __init__(self, chart: Chart, plays: Plays = ()) -> None:
        self.chart, self.plays = chart, plays
        self._plays = {(play.dealer, play.row, play.challenger): play for play in plays}

    def call(self, glance: Glance, true_count: int) -> Call:
        if not self.plays:
            return Call(self.chart.move(glance), None)
        if Move.INSURE in glance.legal_moves:
            play = self._plays.get((glance.dealer, None, Move.INSURE))
            return Call(play.move_at(true_count) if play else Move.DECLINE, play)
        return self._on_hand(places_of(glance)[0], glance.legal_moves, true_count)

    def turning_points(self, glance: Glance) -> list[int]:
        """The only true counts at which this decision's move may change."""
        if Move.INSURE in glance.legal_moves:
            keys = [(glance.dealer, None, Move.INSURE)]
            return [self._plays[key].at for key in keys if key in self._plays]
        dealer, row = places_of(glance)[0]
        plays = (
            self._plays.get((dealer, each, move))
            for each in (row, row_deciding(row))
            for move in CHALLENGERS
        )
        return sorted({play.at for play in plays if play})

    def _on_hand(self, place: Place, legal: Sequence[Move], true_count: int) -> Call:
        dealer, row = place
        cell = self.chart.columns[dealer][row]
        first, *challengers = (move for move in _ORDER if move in legal)
        call, charted = Call(first, None), first
        for move in challengers:
            charted = max(charted, move, key=cell.__getitem__)
            play = self._plays.get((dealer, row_deciding(row, move, call.move), move))
            if play and not {play.at_or_above, play.below} <= set(legal):
                play = None
            called = play.move_at(true_count) if play else None
            if play and called and play.departs_at(true_count):
                call = Call(called, play)
            elif charted is move:
                call = Call(move, play if called is move else None)
            elif called is call.move and not call.play:
                call = Call(call.move, play)
        return call
