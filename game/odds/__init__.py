"""This package computes the expected value of each move from the cards that the player can see.

docs/odds.md explains the method. To read the code, start with `hands` (a hand as a number) and
`positions` (arrays of game states, and weighted values), then `dealer`, `in_turn` and `together`.
`decision` applies them to one view of a table, and `basic_strategy` to every deal from a fresh
shoe.

Only `analysis`, `cache`, `chart` and `modelled` do without NumPy, so the game loads the rest late
and off the main thread.
"""

from dataclasses import dataclass
from typing import NamedTuple

from game.moves import Move

#: The moves from the most cautious to the least. The order breaks a tie between equal values.
_MOST_CAUTIOUS_FIRST = (
    Move.DECLINE,
    Move.STAND,
    Move.HIT,
    Move.SURRENDER,
    Move.DOUBLE,
    Move.SPLIT,
    Move.INSURE,
)


class Chances(NamedTuple):
    """These are the probabilities, from 0 to 1, that the coach uses to explain a decision.

    With two live hands, each is the mean over both unless its comment says otherwise.
    """

    #: The chances of a win and of a loss on standing. The rest is the chance of a push.
    stand_wins: float
    stand_loses: float
    #: The chance that the dealer busts if the player stands.
    dealer_busts: float
    #: The chances of a win and of a loss on taking one card and then standing.
    card_wins: float
    card_loses: float
    #: The chance that the next card busts the live hand that is likeliest to bust.
    card_busts: float
    #: The chances that the next card leaves a higher total without a bust, and a lower total.
    card_raises: float
    card_lowers: float
    #: The chance that a hit wins on the spot, which it can only where hits deal to the dealer too.
    card_wins_at_once: float
    #: With no hole card, the chance that the dealer's second card makes a blackjack.
    dealer_blackjack: float = 0


@dataclass(frozen=True)
class Odds:
    """Odds hold the expected value of each legal move at one decision.

    >>> from game import Bet, Card, Table, built_in, odds_of
    >>> cards = [Card(rank, "S") for rank in ("10", "K", "6", "7")]
    >>> table = Table(built_in("vegas-strip"), cards=cards)
    >>> events = table.apply(Bet(2000))
    >>> odds = odds_of(table.view)  # 16 against a king
    >>> odds.best
    <Move.SURRENDER: 'surrender'>
    >>> round(odds.values[Move.HIT], 3)
    -0.535
    """

    #: The expected gain of each move per unit of one hand's bet, with best play afterwards. For
    #: insurance, it is the value of the side bet alone.
    values: dict[Move, float]
    #: The moves whose values are estimates. The others are exact.
    estimated: frozenset[Move] = frozenset()
    #: The probabilities behind the values. They are None for insurance, where other hands may use
    #: up the shoe, and in advice from an older journal.
    chances: Chances | None = None

    @property
    def best(self) -> Move:
        """This is the move with the highest value. Of equal moves, it is the most cautious."""
        moves = sorted(self.values, key=_MOST_CAUTIOUS_FIRST.index)
        return max(moves, key=lambda move: round(self.values[move], 12))
