"""What an argument is made from."""

from typing import NamedTuple

from game.coach.phrases import looks_more
from game.hand import Total
from game.moves import Move
from game.odds import Chances
from game.view import View

#: A dealer who busts this often is in trouble.
_OFTEN = 1 / 3
_WEAK_CARDS = range(2, 7)
#: Values or chances that are nearer than this are as good as the same.
ALIKE = 0.005


class Case(NamedTuple):
    view: View
    values: dict[Move, float]
    chances: Chances
    rival: Move

    @property
    def two_hands(self) -> bool:
        return len(self.view.live_hands) > 1

    @property
    def hand(self) -> Total:
        """Of two live hands, the one that a card is likeliest to bust."""
        return max(self.view.glance.live_hands, key=lambda hand: (not hand.soft, hand.points))

    @property
    def split_start(self) -> str:
        """What each hand of a split starts from."""
        return "an ace" if self.hand.soft else str(self.hand.points // 2)

    @property
    def needs_a_bust(self) -> bool:
        """Whether the hand is lower than any that the dealer can finish with."""
        return self.view.rules.dealer_draws(self.hand.points, soft=False)

    @property
    def hit_usually_busts(self) -> bool:
        return looks_more(self.chances.card_busts, 0.5)

    @property
    def dealer_busts_often(self) -> bool:
        return self.chances.dealer_busts >= _OFTEN

    @property
    def weak_dealer(self) -> bool:
        return self.view.dealer.total in _WEAK_CARDS and self.dealer_busts_often

    @property
    def strong_dealer(self) -> bool:
        """Only a lone card is called strong."""
        dealer = self.view.dealer
        low = dealer.total in _WEAK_CARDS
        return len(dealer.face_up) == 1 and not low and not self.dealer_busts_often
