"""This module chooses which cell of the basic-strategy chart the drill asks about next."""

from collections import deque
from collections.abc import Mapping
from enum import StrEnum
from math import exp
from random import Random

from game.coach.advice import cell_of
from game.drills.hands import DrillHands
from game.drills.learning import DrillAnswer, Learning
from game.drills.mastery import Habit, weaknesses
from game.odds.chart import Cell, Place
from game.view import View

#: The loss assumed for a newcomer on a cell weighs as much as this many of the player's decisions.
_PRIOR_DECISIONS = 3
#: A newcomer is e times less likely to choose a move for each such fraction of the bet it loses.
_TEMPTATION_SCALE = 0.12
#: A cell is not dealt as a new one within this many hands of its last turn.
_HANDS_OF_REST = 4
#: How many cells the "weakest" focus covers.
_WEAKEST_CELLS = 10
#: With fewer weak cells than this to choose from, other cells stand in to make up the number.
_FEWEST_CHOICES = 4
#: A stand-in's chance of being dealt, relative to a weak cell that has not been asked yet.
_STAND_IN_WEIGHT = 0.2


class Focus(StrEnum):
    """A focus is the part of the chart that the player has chosen to drill."""

    ALL = "all"
    HARD = "hard"
    SOFT = "soft"
    PAIRS = "pairs"
    WEAKEST = "weakest"


def newcomer_loss(cell: Cell) -> float:
    """Return what a player who goes by feel is assumed to lose on a cell, per unit bet.

    Moves that are nearly right cost the most in all, because they are chosen most often.
    """
    best = max(cell.values())
    temptations = {best - value: exp((value - best) / _TEMPTATION_SCALE) for value in cell.values()}
    return sum(gap * temptation for gap, temptation in temptations.items()) / sum(
        temptations.values()
    )


class StrategyDrill:
    """A strategy drill deals the hands on which a player has the most to gain.

    It brings missed cells back, but never two running, so at least half of the hands are new.
    """

    def __init__(
        self, hands: DrillHands, habits: Mapping[Place, Habit], learning: Learning, rng: Random
    ) -> None:
        self.hands, self.learning = hands, learning
        self.habits, self._rng = habits, rng
        weak = [place for place in weaknesses(habits, learning) if hands.can_deal(place)]
        #: The cells that the player is weakest on, worst first.
        self.weakest = weak[:_WEAKEST_CELLS]
        #: Whether the latest hand is a missed cell that has come back.
        self.is_return = False
        self._recent: deque[Place] = deque(maxlen=_HANDS_OF_REST)
        #: The cells dealt under the "weakest" focus, which may come back under it if missed.
        self._stand_ins: set[Place] = set()

    def weight(self, place: Place) -> float:
        """Return a cell's relative chance of being dealt as a new hand.

        That is how often it arises, times what this player loses on it, fading as it is learned.
        """
        shown, row = place
        habit = self.habits.get(place, Habit())
        prior = newcomer_loss(self.hands.chart.columns[shown][row])
        loss = (habit.bets + _PRIOR_DECISIONS * prior) / (habit.times + _PRIOR_DECISIONS)
        return self.hands.chances[place] * loss * self.learning.need(place)

    def deal(self, focus: Focus) -> View:
        """Return the next hand within `focus`: a missed cell that is due, or else a new one."""
        missed = None if self.is_return else self._next_return(focus)
        if missed:
            view = self.hands.deal(missed.place, missed.opening)
        else:
            view = self.hands.deal(self._new_cell(focus))
        self.is_return = missed is not None
        self._recent.append(cell_of(view))
        return view

    def covers(self, focus: Focus, place: Place) -> bool:
        """Return whether the cell `place` is within `focus`."""
        if focus is Focus.WEAKEST:
            return place in self.weakest or place in self._stand_ins
        return focus in (Focus.ALL, place[1].kind)

    def _next_return(self, focus: Focus) -> DrillAnswer | None:
        """Return the last answer on the missed cell that should come back next, if one is due."""
        due = (each for each in self.learning.due() if self.covers(focus, each.place))
        return next((each for each in due if self.hands.can_deal(each.place)), None)

    def _new_cell(self, focus: Focus) -> Place:
        """Return a cell drawn at random, by weight, from those within `focus`."""
        weakest = focus is Focus.WEAKEST
        weights = self._weak_choices() if weakest else self._choices(focus)
        (place,) = self._rng.choices(list(weights), list(weights.values()))
        if weakest:
            self._stand_ins.add(place)
        return place

    def _choices(self, focus: Focus) -> dict[Place, float]:
        """Return the weight of each cell that may be dealt as a new one within `focus`.

        A focus with no cells, such as pairs at a table with no splitting, takes the whole chart.
        """
        rested = [place for place in self.hands.chances if place not in self._recent]
        covered = [place for place in rested if self.covers(focus, place)] or rested
        shaky = self.learning.shaky
        new = [place for place in covered if place not in shaky] or covered
        return {place: self.weight(place) for place in new}

    def _weak_choices(self) -> dict[Place, float]:
        """Return the weights for the "weakest" focus, with stand-ins if its cells are few."""
        waiting = {*self._recent, *self.learning.shaky}
        weak = [place for place in self.weakest if place not in waiting]
        others = self._choices(Focus.ALL)
        likeliest = sorted(others, key=others.__getitem__, reverse=True)
        stand_ins = likeliest[: max(0, _FEWEST_CHOICES - len(weak))]
        needs = {place: self.learning.need(place) for place in weak}
        return dict.fromkeys(stand_ins, _STAND_IN_WEIGHT) | needs
