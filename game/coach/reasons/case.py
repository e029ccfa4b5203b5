"""This module holds the facts from which a reason for a move is built."""

from typing import NamedTuple

from game.coach.phrases import looks_more
from game.hand import Total
from game.moves import Move
from game.odds import Chances
from game.view import View

#: A dealer who busts with at least this chance is said to bust often.
_HIGH_BUST_CHANCE = 1 / 3
#: The up cards that the coach may call weak.
_WEAK_CARDS = range(2, 7)


class Case(NamedTuple):
    """A case holds the facts of one decision that an argument for the advised move may cite."""

    view: View
    #: The expected value of each legal move, per unit bet.
    values: dict[Move, float]
    chances: Chances
    #: The move that the argument has to beat: the one that was made, or else the second best.
    rival: Move

    @property
    def two_hands(self) -> bool:
        """Return whether one move plays two hands at once, as after a split at No Dice."""
        return len(self.view.live_hands) > 1

    @property
    def hand(self) -> Total:
        """Return the hand's total, or of two hands, the one that a card is likelier to bust."""
        return max(self.view.glance.live_hands, key=lambda hand: (not hand.soft, hand.points))

    @property
    def split_start(self) -> str:
        """Return the card that each hand of a split would start from: "8" or "an ace"."""
        return "an ace" if self.hand.soft else str(self.hand.points // 2)

    @property
    def needs_a_bust(self) -> bool:
        """Return whether the hand is so low that standing wins only if the dealer busts."""
        return self.view.rules.dealer_draws(self.hand.points, soft=False)

    @property
    def hit_usually_busts(self) -> bool:
        """Return whether the next card busts the hand visibly more than half of the time."""
        return looks_more(self.chances.card_busts, 0.5)

    @property
    def dealer_busts_often(self) -> bool:
        """Return whether the dealer busts at least a third of the time if the player stands."""
        return self.chances.dealer_busts >= _HIGH_BUST_CHANCE

    @property
    def weak_dealer(self) -> bool:
        """Return whether the dealer shows 2 to 6 and, with these cards left, busts often."""
        return self.view.dealer.total in _WEAK_CARDS and self.dealer_busts_often
