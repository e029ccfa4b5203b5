"""This module defines index plays, and the strategy that they make together with a chart.

An index play changes one of the chart's moves on one side of a count, its *index*: "hard 12
against 2: stand at +3 or more". A count here is the system's number to act on.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.hand import Total
from game.moves import Move
from game.odds.chart import UP_CARDS, Chart, Place, Row, places_of, row_of
from game.view import Glance

#: A decision starts from a hit, and each of these moves in turn may replace the move so far. An
#: index play settles one such step, so a cell can have a play for each challenger.
CHALLENGERS = (Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
#: All the moves, in the order in which they are considered.
_ORDER = (Move.HIT, *CHALLENGERS, Move.DECLINE, Move.INSURE)
#: A number of index plays that is more than any table has, and so stands for all of them.
ALL = 10**6
#: How many index plays most counters learn.
USUAL_NUMBER = 18


class IndexPlay(NamedTuple):
    """An index play gives the count at which the right move changes, for one chart cell."""

    #: The player's hand, or None for insurance.
    row: Row | None
    dealer: Total
    #: The index: the lowest count at which `at_or_above` is the move.
    at: int
    at_or_above: Move
    below: Move
    #: Whether the chart's move is `below`, so that it is a high count that overrules the chart.
    departs_above: bool
    #: Whether, at the index, the play applies only to hands that cannot be surrendered.
    after_surrender: bool = False

    @classmethod
    def insurance(cls, at: int) -> "IndexPlay":
        """Return the play that takes insurance at a count of `at` or more."""
        return cls(None, UP_CARDS[-1], at, Move.INSURE, Move.DECLINE, departs_above=True)

    @property
    def hand(self) -> str:
        """This is the hand in words, such as "hard 16", "10-10" or "insurance"."""
        return str(self.row or "insurance")

    @property
    def key(self) -> str:
        """This names the play at any table and index, as in "hard 16 v 10 stand"."""
        return f"{self.row} v {self.dealer} {self.challenger}" if self.row else self.hand

    @property
    def challenger(self) -> Move:
        """This is whichever of the play's two moves is considered later. See `CHALLENGERS`."""
        return max(self.at_or_above, self.below, key=_ORDER.index)

    def move_at(self, count: int) -> Move:
        """Return the play's move at this count."""
        return self.at_or_above if count >= self.at else self.below

    def departs_at(self, count: int) -> bool:
        """Return whether the play overrules the chart at this count."""
        return (count >= self.at) == self.departs_above


Plays = Sequence[IndexPlay]


class Call(NamedTuple):
    """A call is the move that a strategy makes at a decision, with the index play behind it."""

    move: Move
    #: The index play that calls for the move, or None if only the chart does.
    play: IndexPlay | None


def row_deciding(row: Row, *moves: Move) -> Row:
    """Return the row whose index plays choose between `moves`, for a hand in `row`.

    A pair follows the plays of its total, unless one of the moves is a split.
    """
    return row if Move.SPLIT in moves else row_of(row.total)


class Strategy:
    """A strategy follows a chart, except where one of its index plays overrules it."""

    def __init__(self, chart: Chart, plays: Plays = ()) -> None:
        self.chart, self.plays = chart, plays
        self._plays = {(play.dealer, play.row, play.challenger): play for play in plays}

    def call(self, glance: Glance, count: int) -> Call:
        """Return the move for a decision at this count, and any index play behind it."""
        if not self.plays:
            return Call(self.chart.move(glance), None)
        if Move.INSURE in glance.legal_moves:
            play = self._plays.get((glance.dealer, None, Move.INSURE))
            return Call(play.move_at(count) if play else Move.DECLINE, play)
        return self._on_hand(places_of(glance)[0], glance.legal_moves, count)

    def turning_points(self, glance: Glance) -> list[int]:
        """Return, in order, the only counts at which this decision's move may change."""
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

    def _on_hand(self, place: Place, legal: Sequence[Move], count: int) -> Call:
        """Return the call for the hand at `place`, by letting each legal move challenge in turn."""
        dealer, row = place
        cell = self.chart.columns[dealer][row]
        first, *challengers = (move for move in _ORDER if move in legal)
        call, charted = Call(first, None), first
        for move in challengers:
            charted = max(charted, move, key=cell.__getitem__)
            play = self._plays.get((dealer, row_deciding(row, move, call.move), move))
            if play and not {play.at_or_above, play.below} <= set(legal):
                play = None
            called = play.move_at(count) if play else None
            if play and called and play.departs_at(count):
                call = Call(called, play)
            elif charted is move:
                call = Call(move, play if called is move else None)
            elif called is call.move and not call.play:
                call = Call(call.move, play)
        return call
