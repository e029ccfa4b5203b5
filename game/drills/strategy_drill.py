"""The strategy drill: which cell of the chart to ask about next."""

from collections import deque
from collections.abc import Mapping
from enum import StrEnum
from math import exp
from random import Random
from typing import NamedTuple

from game.coach.advice import cell_of
from game.drills.hands import DrillHands
from game.drills.learning import DrillAnswer, Learning
from game.odds.chart import Cell, Place
from game.view import View

# A newcomer's guess counts for as much as this many of the player's own decisions.
_PRIOR = 3
# A wrong move tempts less the worse it is: by a factor of e for this much of the bet.
_TEMPTATION = 0.12
# A cell is not dealt as a new one within this many hands of its last turn.
_REST = 4
_COSTLIEST = 10
# With fewer costly cells than this to choose from, others stand in, each at a lesser weight.
_FEWEST_CHOICES = 4
_STAND_IN = 0.2


class Focus(StrEnum):
    ALL = "all"
    HARD = "hard"
    SOFT = "soft"
    PAIRS = "pairs"
    COSTLIEST = "costliest"


class Habit(NamedTuple):
    """How a player has done on one cell of the chart, in real rounds."""

    times: int = 0
    #: The sum of the mistakes there, in bets and in cents.
    bets: float = 0
    cents: float = 0


def newcomer_loss(cell: Cell) -> float:
    """What someone who goes by feel loses on a cell. Near misses cost most: they are made often."""
    best = max(cell.values())
    pulls = {best - value: exp((value - best) / _TEMPTATION) for value in cell.values()}
    return sum(gap * pull for gap, pull in pulls.items()) / sum(pulls.values())


class StrategyDrill:
    """Brings missed cells back, but never two running, so that at least half the hands are new."""

    def __init__(
        self, hands: DrillHands, habits: Mapping[Place, Habit], learning: Learning, rng: Random
    ) -> None:
        self.hands, self.learning = hands, learning
        self._habits, self._rng = habits, rng
        costly = [place for place in habits if habits[place].cents > 0 and hands.can_deal(place)]
        #: Where real rounds have cost the player most, worst first.
        self.costliest = sorted(costly, key=lambda place: -habits[place].cents)[:_COSTLIEST]
        #: Whether the latest hand is a missed cell that has come back.
        self.is_return = False
        self._recent: deque[Place] = deque(maxlen=_REST)
        self._stand_ins: set[Place] = set()

    def weight(self, place: Place) -> float:
        """How often a cell arises, times what this player loses on it, fading as it is learned."""
        shown, row = place
        habit = self._habits.get(place, Habit())
        prior = newcomer_loss(self.hands.chart.columns[shown][row])
        loss = (habit.bets + _PRIOR * prior) / (habit.times + _PRIOR)
        return self.hands.chances[place] * loss * self.learning.need(place)

    def deal(self, focus: Focus) -> View:
        missed = None if self.is_return else self._next_return(focus)
        if missed:
            view = self.hands.deal(missed.place, missed.opening)
        else:
            view = self.hands.deal(self._new_cell(focus))
        self.is_return = missed is not None
        self._recent.append(cell_of(view))
        return view

    def covers(self, focus: Focus, place: Place) -> bool:
        if focus is Focus.COSTLIEST:
            return place in self.costliest or place in self._stand_ins
        return focus in (Focus.ALL, place[1].kind)

    def _next_return(self, focus: Focus) -> DrillAnswer | None:
        due = (each for each in self.learning.due() if self.covers(focus, each.place))
        return next((each for each in due if self.hands.can_deal(each.place)), None)

    def _new_cell(self, focus: Focus) -> Place:
        costliest = focus is Focus.COSTLIEST
        weights = self._costly_choices() if costliest else self._choices(focus)
        (place,) = self._rng.choices(list(weights), list(weights.values()))
        if costliest:
            self._stand_ins.add(place)
        return place

    def _choices(self, focus: Focus) -> dict[Place, float]:
        """A focus with no cells, as pairs are where nothing splits, is the whole chart."""
        rested = [place for place in self.hands.chances if place not in self._recent]
        covered = [place for place in rested if self.covers(focus, place)] or rested
        shaky = self.learning.shaky
        new = [place for place in covered if place not in shaky] or covered
        return {place: self.weight(place) for place in new}

    def _costly_choices(self) -> dict[Place, float]:
        waiting = {*self._recent, *self.learning.shaky}
        costly = [place for place in self.costliest if place not in waiting]
        others = self._choices(Focus.ALL)
        likeliest = sorted(others, key=others.__getitem__, reverse=True)
        stand_ins = likeliest[: max(0, _FEWEST_CHOICES - len(costly))]
        needs = {place: self.learning.need(place) for place in costly}
        return dict.fromkeys(stand_ins, _STAND_IN) | needs
