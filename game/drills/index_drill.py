"""This module deals the index drill, which asks for the move with a hand and a count.

An index is the count at which a hand's move changes. Questions fall on each side of it equally
often.
"""

from collections.abc import Iterable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.counting.plays import IndexPlay, Plays, Strategy
from game.counting.selection import USUAL_PLAYS, Selection
from game.drills.recall import DatedRecall, IndexTopic
from game.legality import INSURANCE_MOVES
from game.made_hands import real_cards, ways_to_make
from game.moves import Move
from game.odds.chart import Chart, Row, places_of
from game.position import position
from game.rules import Rules
from game.view import View

#: How far a question's count may be from the nearest count on its side of the index. One entry is
#: picked at random. Near counts are the real test, so they come most.
_DISTANCES = (0, 0, 0, 1, 1, 2)
#: A missed question comes back after this many others.
_RETURNS_AFTER = 3
#: A test asks about no more than this many plays, so that it can ask each on both sides.
MOST_TESTED = 20
#: The hard totals that the player may hold in a question on insurance.
_INSURANCE_TOTALS = range(12, 21)


class IndexHand(NamedTuple):
    """An index question is a hand and a count at which one index play decides the move."""

    view: View
    #: The system's number to act on.
    number: int
    play: IndexPlay

    @property
    def right(self) -> Move:
        """Return the move that the index play calls for at this count."""
        return self.play.move_at(self.number)


class IndexDrill:
    """An index drill asks about the `chosen` ones of a table's ranked index `plays`.

    Each is asked once on each side of its index before any comes again, unless it is missed.
    """

    def __init__(
        self, rules: Rules, chart: Chart, plays: Plays, chosen: Selection, rng: Random
    ) -> None:
        self._rules, self._rng = rules, rng
        for selection in (chosen, USUAL_PLAYS):  # the chosen ones may all be past asking about
            self.plays = selection.of(plays)
            #: An answer must be the same with the drilled plays as with all of them, so that it
            #: never depends on a play that the player has not been set.
            self._strategies = (
                Strategy(chart, self.plays),
                Strategy(chart, selection.renumbered(plays)),
            )
            if any(map(self._hand_for, self.plays)):
                break
        #: The questions to come: a play, and whether the count is to be at or above its index.
        self._queue: list[tuple[IndexPlay, bool]] = []

    def deal(self) -> IndexHand:
        """Return the next question, passing over any play that no hand can be made for."""
        while True:
            self._queue = self._queue or self._mixed_sides()
            play, above = self._queue.pop(0)
            if hand := self.question_on(play.key, is_at_or_above=above):
                return hand

    def question_on(self, key: str, *, is_at_or_above: bool) -> IndexHand | None:
        """Return a question on one side of the play with this key, or None if it has none.

        There is none if the play is not among `plays`, or if no hand can be made for it.
        """
        play = next((each for each in self.plays if each.key == key), None)
        if not (play and (view := self._hand_for(play))):
            return None
        nearest, direction = (play.at, 1) if is_at_or_above else (play.at - 1, -1)
        count = nearest + direction * self._rng.choice(_DISTANCES)
        return IndexHand(view, count if self._decides(play, view, count) else nearest, play)

    def begin_with_misses(self, recalls: Iterable[DatedRecall]) -> None:
        """Ask first about each side of a play whose latest answer, among `recalls`, was wrong."""
        latest = {recall.topic: recall.is_right for _, recall in recalls}
        self._queue = sorted(
            self._mixed_sides(), key=lambda side: latest.get(IndexTopic(side[0].key, side[1]), True)
        )

    def keep_to_tested_plays(self) -> None:
        """Ask only about the most valuable plays, as many as a test has room for."""
        self.plays = self.plays[:MOST_TESTED]

    def _mixed_sides(self) -> list[tuple[IndexPlay, bool]]:
        sides = [(play, above) for play in self.plays for above in (True, False)]
        return self._rng.sample(sides, len(sides))

    def bring_back(self, missed: IndexHand) -> None:
        """Ask about a missed play again soon, on the same side of its index."""
        self._queue.insert(_RETURNS_AFTER, (missed.play, missed.number >= missed.play.at))

    def _hand_for(self, play: IndexPlay) -> View | None:
        """Return a hand whose move `play` decides on both sides of its index, or None.

        It has two cards if they will do. Three are needed where a surrender or a double would
        otherwise come first.
        """
        row = play.row or Row("hard", self._rng.choice(_INSURANCE_TOTALS))
        for cards in (2, 3):
            ways = ways_to_make(row.total, cards)
            for way in self._rng.sample(ways, len(ways)):
                view = self._view(way, play)
                if view and all(self._decides(play, view, n) for n in (play.at - 1, play.at)):
                    return view
        return None

    def _view(self, hand: tuple[int, ...], play: IndexPlay) -> View | None:
        """Return a decision with the points in `hand`, or None if it is off the play's cell."""
        (up,) = ways_to_make(play.dealer, 1)
        *held, shown = real_cards(self._rules, hand + up, self._rng)
        view = position(self._rules, self._rng.sample(held, len(held)), [shown])
        if play.row is None:
            return replace(view, legal_moves=INSURANCE_MOVES)
        return view if places_of(view.glance) == [(play.dealer, play.row)] else None

    def _decides(self, play: IndexPlay, view: View, count: int) -> bool:
        """Return whether the play's move is the right one for this hand at `count`."""
        calls = (strategy.call(view.glance, count) for strategy in self._strategies)
        return all(call.move is play.move_at(count) for call in calls)
