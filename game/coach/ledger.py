"""How much of a result was the table, how much the player's decisions, and how much luck."""

from typing import NamedTuple

from game.coach.advice import Advice, advise, worth
from game.coach.edges import table_edge
from game.moves import Bet, Move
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


def value(played: Round) -> Valuation:
    table, moves = 0.0, []
    for view, move in played.steps():
        if isinstance(move, Bet):
            dealt = bool(view.hands)  # a bet on cards that are already seen has their value
            edge = worth(view, by_the_chart=True)[0] if dealt else table_edge(view.rules)
            table = move.cents * edge
        elif move:
            moves.append((advise(view), move))
    return Valuation(table, moves)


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
