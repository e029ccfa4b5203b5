"""This module splits a result into the table's edge, the player's decisions, and luck."""

from typing import NamedTuple

from game.coach.advice import Advice, advise, worth
from game.counting.choices import Counting
from game.moves import Bet, Move
from game.odds.cache import analysis_of
from game.record import Round


class Valuation(NamedTuple):
    """A valuation holds what one round's bet and decisions were worth on average, in cents."""

    #: The bet wins this much on average, or loses it if negative, when played by the chart.
    table: float
    #: Each decision has the advice for it and the move that was made.
    moves: list[tuple[Advice, Move]]

    @property
    def decisions(self) -> float:
        """Return the cents that the moves gain on average over the chart's, negative for a loss."""
        return sum(
            advice.view.live_hands[0].bet * (advice.loss(advice.chart_move) - advice.loss(move))
            for advice, move in self.moves
        )

    @property
    def mistakes(self) -> list[float]:
        """Return what each decision cost in cents, in order, with 0 where it was no mistake."""
        return [advice.cost(move) for advice, move in self.moves]


def value_round(played: Round, counting: Counting | None = None) -> Valuation:
    """Replay a round, and return the expected value of its bet and of each decision.

    `counting` is how the player counted, or None for not at all. It changes which moves are
    mistakes, and nothing in the ledger. This can take seconds, so keep it off the main thread.
    """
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
    """A ledger explains the valued rounds' result in cents: net = table + decisions + luck."""

    #: The rounds really won this much, or lost it if negative.
    net: int
    #: The same bets make this much on average when they are played by the chart.
    table: int
    #: The player's moves make this much more on average than the chart's.
    decisions: int
    #: This many rounds are left out because they have not been valued yet.
    waiting: int

    @property
    def luck(self) -> int:
        """Return the cents of the result that neither the table nor the decisions explain."""
        return self.net - self.table - self.decisions
