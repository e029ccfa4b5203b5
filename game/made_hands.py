"""This module makes up hands of a given total, for questions and examples."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from random import Random

from game.cards import DECK, Card
from game.hand import Hand, Total
from game.rules import Rules

#: What a card can be worth, with an ace as 1.
POINTS = range(1, 11)
#: The points of a blackjack, which leaves nothing to decide.
NATURAL = (1, 10)
#: The cards of one deck, by their points.
_CARDS_WORTH = {points: [card for card in DECK if card.points == points] for points in POINTS}


@cache
def ways_to_make(total: Total, cards: int) -> list[tuple[int, ...]]:
    """Return every way to make `total` from that many `cards`, as points in rising order.

    A blackjack is left out.
    """

    def total_of(way: tuple[int, ...]) -> Total:
        """Return the hard or soft total of cards with these points."""
        hand = Hand.of(_CARDS_WORTH[points][0] for points in way)
        return Total(hand.total, hand.soft)

    ways = combinations_with_replacement(POINTS, cards)
    return [way for way in ways if way != NATURAL and total_of(way) == total]


def real_cards(rules: Rules, wanted: tuple[int, ...], rng: Random) -> list[Card]:
    """Return random cards from the table's shoe with the points in `wanted`, in that order.

    If the first two are tens they are of one rank, so that any table lets them be split.
    """
    while True:
        drawn = {
            points: rng.sample(_CARDS_WORTH[points] * rules.decks, count)
            for points, count in Counter(wanted).items()
        }
        cards = [drawn[points].pop() for points in wanted]
        if wanted[:2] != (10, 10) or cards[0].rank == cards[1].rank:
            return cards
