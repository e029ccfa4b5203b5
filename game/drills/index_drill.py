"""The index drill: a hand and a true count, as often on one side of its index as on the other."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.counting.plays import IndexPlay, Plays, Strategy
from game.drills.made_hands import real_cards, ways_to_make
from game.legality import INSURANCE_MOVES
from game.moves import Move
from game.odds.chart import Chart, Row, places_of
from game.position import position
from game.rules import Rules
from game.view import View

#: How far past the edge of the index a count lies. Near ones are the test, so they come most.
_DISTANCES = (0, 0, 0, 1, 1, 2)
#: A missed question comes back after so many others.
_RETURNS_AFTER = 3
_INSURED = range(12, 21)


class IndexQuestion(NamedTuple):
    view: View
    true_count: int
    play: IndexPlay

    @property
    def right(self) -> Move:
        return self.play.move_at(self.true_count)


class IndexDrill:
    """Each of the first `number` of `plays` is asked once on each side, before any comes again."""

    def __init__(self, rules: Rules, chart: Chart, plays: Plays, number: int, rng: Random) -> None:
        self._rules, self._rng = rules, rng
        self.plays = plays[:number]
        # No answer may depend on plays that the player has not been set.
        self._strategies = Strategy(chart, self.plays), Strategy(chart, plays)
        self._queue: list[tuple[IndexPlay, bool]] = []

    def deal(self) -> IndexQuestion:
        while True:
            if not self._queue:
                sides = [(play, above) for play in self.plays for above in (True, False)]
                self._queue = self._rng.sample(sides, len(sides))
            play, above = self._queue.pop(0)
            if view := self._hand_for(play):
                edge, way = (play.at, 1) if above else (play.at - 1, -1)
                count = edge + way * self._rng.choice(_DISTANCES)
                return IndexQuestion(
                    view, count if self._decides(play, view, count) else edge, play
                )

    def bring_back(self, missed: IndexQuestion) -> None:
        self._queue.insert(_RETURNS_AFTER, (missed.play, missed.true_count >= missed.play.at))

    def _hand_for(self, play: IndexPlay) -> View | None:
        """Two cards if they will do. It takes three to get past a surrender or a double."""
        row = play.row or Row("hard", self._rng.choice(_INSURED))
        for cards in (2, 3):
            ways = ways_to_make(row.total, cards)
            for way in self._rng.sample(ways, len(ways)):
                view = self._view(way, play)
                if view and all(self._decides(play, view, n) for n in (play.at - 1, play.at)):
                    return view
        return None

    def _view(self, hand: tuple[int, ...], play: IndexPlay) -> View | None:
        (up,) = ways_to_make(play.dealer, 1)
        *held, shown = real_cards(self._rules, hand + up, self._rng)
        view = position(self._rules, self._rng.sample(held, len(held)), [shown])
        if play.row is None:
            return replace(view, legal_moves=INSURANCE_MOVES)
        return view if places_of(view.glance) == [(play.dealer, play.row)] else None

    def _decides(self, play: IndexPlay, view: View, true_count: int) -> bool:
        calls = (strategy.call(view.glance, true_count) for strategy in self._strategies)
        return all(call.move is play.move_at(true_count) for call in calls)
