"""The story of one game: its cash, its decisions and its luck."""

from math import erf, sqrt
from typing import NamedTuple

from game.record import Round
from game.review.ledger import Ledger, Valuation
from game.review.records import GameRecords

# Luck is told only of this many rounds, or of more where a few large bets outweigh the rest.
_FEWEST_ROUNDS = 20


class Costliest(NamedTuple):
    """The worst mistake, or among rounds with none, the largest loss."""

    mistake: float
    loss: int
    played: Round
    decision: int


class Story:
    """Rounds are added as they are paid, and their values follow, from any thread."""

    def __init__(self, starting_cash: int) -> None:
        #: The cash before the first round and after each.
        self.balances = [starting_cash]
        self.records = GameRecords()
        #: For each decision, whether it was right.
        self.decisions: list[bool] = []
        self.costliest: Costliest | None = None
        #: Of each round that is valued: its net, what was expected, and what decisions made.
        self._parts: list[tuple[int, float, float]] = []

    @property
    def rounds(self) -> int:
        return len(self.balances) - 1

    @property
    def is_valued(self) -> bool:
        """Whether every round's values have come."""
        return len(self._parts) == self.rounds

    def add(self, played: Round) -> None:
        self.balances.append(played.cash_before + played.net)
        self.records.add(played.cash_before, played.net, played.staged)

    def add_values(self, played: Round, valuation: Valuation) -> None:
        costs = valuation.mistakes
        self.decisions += [not advice.is_mistake(move) for advice, move in valuation.moves]
        worst = max(costs, default=0)
        this = Costliest(worst, -played.net, played, costs.index(worst) if costs else 0)
        if this[:2] > (self.costliest or (0, 0))[:2]:
            self.costliest = this
        self._parts.append((played.net, valuation.table, valuation.decisions))

    @property
    def ledger(self) -> Ledger:
        parts = list(self._parts)
        net, table, decisions = (round(sum(each[part] for each in parts)) for part in range(3))
        return Ledger(net, table, decisions, self.rounds - len(parts))

    @property
    def luck_rank(self) -> float | None:
        """The share of games with these bets that have worse luck. None if it is too soon."""
        lucks = [net - table - decisions for net, table, decisions in list(self._parts)]
        variance = sum(luck**2 for luck in lucks)
        if len(lucks) < _FEWEST_ROUNDS or variance**2 < _FEWEST_ROUNDS / 2 * sum(
            n**4 for n in lucks
        ):
            return None
        return (1 + erf(sum(lucks) / sqrt(2 * variance))) / 2 if variance else 0.5
