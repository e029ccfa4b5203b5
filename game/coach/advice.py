"""What to do at a decision, and whether what was done was a mistake."""

from dataclasses import dataclass, replace

from game.counting.choices import CountedMove, Counting
from game.counting.count import can_count
from game.moves import Move
from game.odds import Odds
from game.odds.cache import known_analysis
from game.odds.chart import Place, places_of
from game.position import after_the_bet
from game.view import View

#: A difference in value that is only rounding.
_NOTHING = 1e-9


@dataclass(frozen=True)
class Advice:
    view: View
    odds: Odds
    chart_move: Move
    #: For a player who counts, the moves that index plays make right.
    index_moves: frozenset[Move] = frozenset()
    #: For a player who is held to some, what they and the chart call for.
    counted: CountedMove | None = None

    @property
    def advised(self) -> Move:
        """A counter cannot know the exact odds at a casino, so is told the count's move."""
        return self.counted.move if self.counted else self.best

    @property
    def best(self) -> Move:
        """The best move for these cards. The chart's move wins a tie."""
        return self.chart_move if self.loss(self.chart_move) < _NOTHING else self.odds.best

    def loss(self, move: Move) -> float:
        """What `move` gives up against the best, per unit bet."""
        return self.odds.values[self.odds.best] - self.odds.values[move]

    def is_mistake(self, move: Move) -> bool:
        """Neither the best move, nor the chart's move, nor an index play ever is."""
        return move not in (self.chart_move, *self.index_moves) and self.loss(move) > _NOTHING

    def misses_a_play(self, move: Move) -> bool:
        return bool(self.counted and self.counted.departs and move not in self.index_moves)

    def cost(self, move: Move) -> float:
        """What a mistake cost, in cents. It is 0 for a move that is none."""
        return self.view.live_hands[0].bet * self.loss(move) if self.is_mistake(move) else 0


def cell_of(view: View) -> Place:
    """Where a decision is on the chart. Of two live hands, it is the first that counts."""
    return places_of(view.glance)[0]


def advise(view: View, counting: Counting | None = None) -> Advice:
    """For a view that asks for a move. It can take a second, and it imports NumPy."""
    from game.odds.basic_strategy import chart
    from game.odds.decision import evaluate

    glance = view.glance
    study = known_analysis(view.rules)
    strategy = study.chart if study else chart(view.rules, (glance.dealer,))
    advice = Advice(view, evaluate(view), strategy.move(glance))
    if not (counting and can_count(view.rules)):
        return advice
    counted = counting.move(view)
    # An index play is right even for someone who is not held to it.
    right = frozenset([counted.move, counted.by_all.move])
    return replace(advice, index_moves=right, counted=counted if counting.plays else None)


def worth(view: View) -> tuple[float, bool]:
    """Per unit, what a hand that is dealt before the bet is worth, and if that is an estimate."""
    from game.odds.decision import opening_21

    if 21 in (view.hands[0].total, view.dealer.total):
        return opening_21(view), False
    advice = advise(after_the_bet(view))
    return advice.odds.values[advice.best], advice.best in advice.odds.estimated
