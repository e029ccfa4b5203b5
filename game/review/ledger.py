"""How much of a result was the table, how much the player's decisions, and how much luck."""

from typing import NamedTuple

from game.coach.advice import Advice, advise, worth
from game.counting.choices import Counting
from game.moves import Bet, Move
from game.odds.cache import analysis_of
from game.record import Round


class Valuation(NamedTuple):
    """One round's expectations, in cents."""

    table: float
    #: Each decision, with the move that was made.
    moves: list[tuple[Advice, Move]]

    @property
    def decisions(self) -> float:
        """What the moves made against the chart's. Beating the chart is a gain."""
        return sum(
            advice.view.live_hands[0].bet * (advice.loss(advice.chart_move) - advice.loss(move))
            for advice, move in self.moves
        )

    @property
    def mistakes(self) -> list[float]:
        return [advice.cost(move) for advice, move in self.moves]


def value_round(played: Round, counting: Counting | None = None) -> Valuation:
    """Counting changes what is a mistake, and nothing in the ledger."""
    (opening, bet), *steps = played.steps()
    assert isinstance(bet, Bet)
    moves = [(advise(view, counting), move) for view, move in steps if isinstance(move, Move)]
    if not opening.hands:
        edge = analysis_of(played.rules).edge
    elif moves:  # a bet on cards that are already dealt has the value of those cards
        first = moves[0][0]
        edge = first.odds.values[first.chart_move]
    else:
        edge, _ = worth(opening)
    return Valuation(bet.cents * edge, moves)


class Ledger(NamedTuple):
    """net = table + decisions + luck, in cents, over the rounds that have been valued."""

    net: int
    table: int
    decisions: int
    #: How many more rounds are still to be valued.
    waiting: int

    @property
    def luck(self) -> int:
        return self.net - self.table - self.decisions
