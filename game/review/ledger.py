"""This module judges a round, and splits results into the table's edge, decisions and luck."""

from collections.abc import Mapping
from typing import NamedTuple

from game.coach.advice import Advice, BetAdvice, advise, advise_bet, edge_of_bet, worth
from game.coach.standard import BASIC_STRATEGY, Standard, Verdict
from game.counting.at_table import can_count
from game.moves import Move
from game.odds.cache import analysis_of
from game.record import Round, opening_bet
from game.view import View


class Valuation(NamedTuple):
    """A valuation holds what one round's bet and decisions were worth on average, in cents."""

    #: The bet wins this much on average, or loses it if negative, when played by the chart.
    table: float
    #: Each decision has the advice for it and the move that was made.
    moves: list[tuple[Advice, Move]]
    #: The advice on the bet and the cents that were bet, if the standard has a say in bets.
    bet: tuple[BetAdvice, int] | None = None

    @property
    def decisions(self) -> float:
        """Return the cents that the moves gain on average over the chart's, negative for a loss."""
        return sum(
            advice.view.live_hands[0].bet
            * (advice.odds.values[move] - advice.odds.values[advice.chart_move])
            for advice, move in self.moves
        )

    @property
    def mistakes(self) -> list[float]:
        """Return what each move cost in cents, in order, with 0 where it was right."""
        return [advice.judge(move).cost for advice, move in self.moves]

    @property
    def verdicts(self) -> list[Verdict]:
        """Return the verdict on the bet, if it has one, and then on each move."""
        on_bet = [self.bet[0].judge(self.bet[1])] if self.bet else []
        return [*on_bet, *(advice.judge(move) for advice, move in self.moves)]


def value_round(
    played: Round,
    standard: Standard = BASIC_STRATEGY,
    known: Mapping[View, Advice] | None = None,
) -> Valuation:
    """Replay a round, and return the expected value of its bet and of each decision.

    `known` is advice that stands, because an earlier release judged the round by it. This can take
    seconds, so keep it off the main thread.
    """
    (opening, _), *steps = played.steps()
    moves = [
        ((known or {}).get(view) or advise(view, standard), move)
        for view, move in steps
        if isinstance(move, Move)
    ]
    if opening.hands and moves:  # a bet on cards that are already dealt has those cards' value
        first = moves[0][0]
        edge = first.exact.values[first.chart_move]
    elif opening.hands:
        edge, _ = worth(opening)
    elif standard.counting and can_count(played.rules):
        edge = edge_of_bet(opening, standard.counting)
    else:
        edge = analysis_of(played.rules).edge
    cents, on_bet = opening_bet(played.moves), advise_bet(opening, standard, played.own_seats)
    return Valuation(cents * edge, moves, (on_bet, cents) if on_bet else None)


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
