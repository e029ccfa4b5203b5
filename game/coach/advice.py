"""This module finds the move to make at a decision, and judges the move that was made."""

from dataclasses import dataclass, replace

from game.counting.choices import CountedMove, Counting
from game.counting.count import can_count
from game.moves import Move
from game.odds import Odds
from game.odds.cache import known_analysis
from game.odds.chart import Place, places_of
from game.position import after_the_bet
from game.view import View

#: Expected values that differ by less than this, per unit bet, are equal.
_ROUNDING_ERROR = 1e-9


@dataclass(frozen=True)
class Advice:
    """Advice holds the expected value of each legal move at one decision, and grades moves."""

    #: What the player could see at the decision.
    view: View
    #: The expected values, given exactly the cards that the player has seen.
    odds: Odds
    #: The move that the table's basic-strategy chart gives.
    chart_move: Move
    #: The moves that the true count calls for: by the index plays that the player has chosen to
    #: follow, and by all of them. It is empty for a player who does not count.
    index_moves: frozenset[Move] = frozenset()
    #: What the chart and the player's chosen index plays call for, or None if they chose none.
    counted: CountedMove | None = None

    @property
    def advised(self) -> Move:
        """Return the move to recommend: the count's if the player follows index plays, or `best`.

        A counter cannot know the exact odds at a casino, so is taught the move that the count
        gives.
        """
        return self.counted.move if self.counted else self.best

    @property
    def best(self) -> Move:
        """Return the move with the highest expected value. The chart's move wins a tie."""
        return self.chart_move if self.loss(self.chart_move) < _ROUNDING_ERROR else self.odds.best

    def loss(self, move: Move) -> float:
        """Return the expected value that `move` gives up against the best, per unit bet."""
        return self.odds.values[self.odds.best] - self.odds.values[move]

    def is_mistake(self, move: Move) -> bool:
        """Return whether `move` is worse than the best, and not the chart's or the count's."""
        return (
            move not in (self.chart_move, *self.index_moves) and self.loss(move) > _ROUNDING_ERROR
        )

    def misses_a_play(self, move: Move) -> bool:
        """Return whether a chosen index play departs from the chart here, and `move` does not.

        A move that another index play calls for is not a miss.
        """
        return bool(self.counted and self.counted.departs and move not in self.index_moves)

    def cost(self, move: Move) -> float:
        """Return the expected cost of `move` in cents if it is a mistake, and otherwise 0."""
        return self.view.live_hands[0].bet * self.loss(move) if self.is_mistake(move) else 0


def cell_of(view: View) -> Place:
    """Return the chart cell (the dealer's total and the player's row) of a decision.

    If two hands are in play at once, as after a split at No Dice, it is the first hand's cell.
    """
    return places_of(view.glance)[0]


def advise(view: View, counting: Counting | None = None) -> Advice:
    """Return the advice for a view in which the player has a move to choose.

    `counting` is how the player counts cards, or None if they do not. The call imports NumPy and
    can take a second, so the window makes it off the main thread.
    """
    from game.odds.basic_strategy import chart
    from game.odds.decision import evaluate

    glance = view.glance
    analysis = known_analysis(view.rules)
    strategy = analysis.chart if analysis else chart(view.rules, (glance.dealer,))
    advice = Advice(view, evaluate(view), strategy.move(glance))
    if not (counting and can_count(view.rules)):
        return advice
    counted = counting.move(view)
    # An index play is right even for someone who is not held to it.
    right = frozenset([counted.move, counted.by_all.move])
    return replace(advice, index_moves=right, counted=counted if counting.plays else None)


def worth(view: View) -> tuple[float, bool]:
    """Return the expected value per unit bet of a hand that is dealt before the bet.

    The second item says whether that value is an estimate. It assumes the best play.
    """
    from game.odds.decision import opening_21

    if 21 in (view.hands[0].total, view.dealer.total):
        return opening_21(view), False
    advice = advise(after_the_bet(view))
    return advice.odds.values[advice.best], advice.best in advice.odds.estimated
