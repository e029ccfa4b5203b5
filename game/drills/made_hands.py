"""Making up a hand of a given total."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from random import Random

from game.cards import DECK, Card
from game.hand import Hand, Total
from game.rules import Rules

POINTS = range(1, 11)
NATURAL = (1, 10)
_CARDS_WORTH = {points: [card for card in DECK if card.points == points] for points in POINTS}


@cache
def ways_to_make(total: Total, cards: int) -> list[tuple[int, ...]]:
    """Each is the points of so many cards. An opening 21 is left out."""

    def total_of(way: tuple[int, ...]) -> Total:
        hand = Hand.of(_CARDS_WORTH[points][0] for points in way)
        return Total(hand.total, hand.soft)

    ways = combinations_with_replacement(POINTS, cards)
    return [way for way in ways if way != NATURAL and total_of(way) == total]


def real_cards(rules: Rules, wanted: tuple[int, ...], rng: Random) -> list[Card]:
    """Cards with these points. Two tens at the front are of one rank, so any table splits them."""
    while True:
        drawn = {
            points: rng.sample(_CARDS_WORTH[points] * rules.decks, count)
            for points, count in Counter(wanted).items()
        }
        cards = [drawn[points].pop() for points in wanted]
        if wanted[:2] != (10, 10) or cards[0].rank == cards[1].rank:
            return cards
