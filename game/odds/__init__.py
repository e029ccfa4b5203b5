"""Expected values, from what the player can see. docs/odds.md explains the method.

All of its modules but `chart` import NumPy, so the game loads them late and off the main thread.
"""

from dataclasses import dataclass
from typing import NamedTuple

from game.moves import Move

_CAUTION = (
    *(Move.DECLINE, Move.STAND, Move.HIT, Move.SURRENDER),
    *(Move.DOUBLE, Move.SPLIT, Move.INSURE),
)


class Chances(NamedTuple):
    """The facts behind the values. Of two live hands, each is the mean unless it says otherwise."""

    #: On standing. What is neither a win nor a loss is a push.
    stand_wins: float
    stand_loses: float
    dealer_busts: float
    #: On taking one card and no more.
    card_wins: float
    card_loses: float
    #: That the next card busts the highest live hand.
    card_busts: float
    #: That it leaves a higher total that is no bust, and that it leaves a lower one.
    card_raises: float
    card_lowers: float
    #: That it wins before the dealer plays, at a table that plays together.
    card_wins_at_once: float
    #: That the dealer's second card, which is still to come, makes an opening 21.
    dealer_blackjack: float = 0


@dataclass(frozen=True)
class Odds:
    #: Per unit of one hand's bet. For insurance, the value of the side bet alone.
    values: dict[Move, float]
    estimated: frozenset[Move] = frozenset()
    #: None for insurance, where other hands may use up the shoe, and in an older journal's advice.
    chances: Chances | None = None

    @property
    def best(self) -> Move:
        """Of moves that are worth the same, the one that risks least."""
        return max(sorted(self.values, key=_CAUTION.index), key=lambda m: round(self.values[m], 12))
