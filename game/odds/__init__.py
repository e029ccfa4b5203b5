"""Expected values, from what the player can see. docs/odds.md explains the method.

All of its modules but `chart` import NumPy, so the game loads them late and off the main thread.
"""

from dataclasses import dataclass

from game.moves import Move

_CAUTION = (
    *(Move.DECLINE, Move.STAND, Move.HIT, Move.SURRENDER),
    *(Move.DOUBLE, Move.SPLIT, Move.INSURE),
)


@dataclass(frozen=True)
class Odds:
    #: Per unit of one hand's bet. For insurance, the value of the side bet alone.
    values: dict[Move, float]
    estimated: frozenset[Move] = frozenset()
    #: The chances that the next card busts the highest live hand, and a stand the dealer.
    bust: float = 0
    dealer_bust: float = 0

    @property
    def best(self) -> Move:
        """Of moves that are worth the same, the one that risks least."""
        return max(sorted(self.values, key=_CAUTION.index), key=lambda m: round(self.values[m], 12))
