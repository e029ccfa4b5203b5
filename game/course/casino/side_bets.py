"""This module gives the exact edge of three common side bets, by counting the hands that win.

Each bet is dealt from a fresh shoe, and only the highest kind of hand that it makes is paid.
"""

from collections.abc import Callable
from fractions import Fraction
from math import comb
from typing import NamedTuple

from game.cards import DECK, RANKS, SUITS

#: The runs of three ranks, from A-2-3 to Q-K-A. None goes round the corner.
_STRAIGHTS = 12
#: The ranks that count 10.
_TEN_RANKS = 4


def _perfect_pairs(decks: int) -> list[Fraction]:
    """Return the chances that two cards are a pair of one suit, of one colour, and of both."""
    # Whatever the first card is, these many of the others make each kind of pair with it.
    partners = decks - 1, decks, 2 * decks
    return [Fraction(cards, len(DECK) * decks - 1) for cards in partners]


def _twenty_one_plus_three(decks: int) -> list[Fraction]:
    """Return the chances of suited trips, a straight flush, trips, a straight and a flush."""
    suited_trips = len(DECK) * comb(decks, 3)
    straight_flushes = _STRAIGHTS * len(SUITS) * decks**3
    trips = len(RANKS) * comb(len(SUITS) * decks, 3) - suited_trips
    straights = _STRAIGHTS * (len(SUITS) * decks) ** 3 - straight_flushes
    flushes = len(SUITS) * comb(len(RANKS) * decks, 3) - suited_trips - straight_flushes
    kinds = suited_trips, straight_flushes, trips, straights, flushes
    return [Fraction(hands, comb(len(DECK) * decks, 3)) for hands in kinds]


def _lucky_ladies(decks: int) -> list[Fraction]:
    """Return the chance of each kind of two-card 20, from the best down. An ace and a 9 make 20.

    The kinds are two queens of hearts against a dealer's blackjack, two queens of hearts, two of
    the same card, two of one suit, and any other.
    """
    cards, aces = len(DECK) * decks, len(SUITS) * decks
    tens = _TEN_RANKS * aces
    queens = comb(decks, 2)
    matched = _TEN_RANKS * len(SUITS) * comb(decks, 2)
    suited = len(SUITS) * (comb(_TEN_RANKS * decks, 2) + decks**2)
    twenties = comb(tens, 2) + aces**2
    jackpots = queens * Fraction(aces * (tens - 2), comb(cards - 2, 2))
    kinds = jackpots, queens - jackpots, matched - queens, suited - matched, twenties - suited
    return [Fraction(hands) / comb(cards, 2) for hands in kinds]


class SideBet(NamedTuple):
    """A side bet is known by its name and its pay table."""

    name: str
    #: What each kind of winning hand pays to 1, from the best kind down.
    pays: tuple[int, ...]
    #: This returns the chance of each of those kinds, for a number of decks.
    chances: Callable[[int], list[Fraction]]

    def player_ev(self, decks: int) -> float:
        """Return the player's expected gain per unit bet.

        >>> round(SIDE_BETS[0].player_ev(6), 4)
        -0.0611
        """
        wins = zip(self.chances(decks), self.pays, strict=True)
        return float(sum(chance * (pay + 1) for chance, pay in wins) - 1)


#: Each bet, with the two pay tables that it is most often found with.
SIDE_BETS = (
    SideBet("Perfect Pairs", (25, 12, 6), _perfect_pairs),
    SideBet("Perfect Pairs", (30, 10, 5), _perfect_pairs),
    SideBet("21+3", (9, 9, 9, 9, 9), _twenty_one_plus_three),
    SideBet("21+3", (100, 40, 30, 10, 5), _twenty_one_plus_three),
    SideBet("Lucky Ladies", (1000, 125, 19, 9, 4), _lucky_ladies),
    SideBet("Lucky Ladies", (1000, 200, 25, 10, 4), _lucky_ladies),
)
