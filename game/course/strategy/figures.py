"""This module works out the odds that the strategy lessons picture, for a fresh shoe."""

from functools import lru_cache

from game.cards import DECK
from game.course.strategy.rulebook import Rulebook
from game.course.strategy.topics import ChartScope
from game.hand import Total
from game.odds.chart import Place
from game.rules import Rules


def points_of(up: Total) -> int:
    """Return the points of an up card, with an ace as 1."""
    return 1 if up.soft else up.points


def chance_of_card(points: int) -> float:
    """Return the share of a full shoe's cards that have these points, with an ace as 1."""
    return sum(card.points == points for card in DECK) / len(DECK)


def next_card_busts(total: int) -> float:
    """Return the chance that a card from a full shoe busts this hard total."""
    return sum(total + card.points > 21 for card in DECK) / len(DECK)


@lru_cache(maxsize=40)
def dealer_busts(rules: Rules, up: Total) -> float:
    """Return the chance that the dealer busts. With a hole card, it is given no blackjack."""
    from game.odds import dealer
    from game.odds.positions import Positions, row

    shown = points_of(up)
    shoe = [
        rules.decks * sum(card.points == points for card in DECK) - (points == shown)
        for points in range(1, 11)
    ]
    position = Positions.of([row(shoe, [0] * 10, [], [shown])], shown, rules.hole_card)
    return position.unweighted(dealer.finals(rules, position)[0, dealer.BUST])


def lead_of(book: Rulebook, place: Place, scope: ChartScope) -> float:
    """Return what the scope's move gains per unit bet over the best other taught move."""
    values = book.values(place, scope.taught)
    return values.pop(scope.move) - max(values.values())


def dealer_has_blackjack(rules: Rules, *, has_blackjack: bool = False) -> float:
    """Return the chance that a dealer who shows an ace has a blackjack.

    A player's blackjack is taken out of the shoe. Any other hand is left in, as an average one.
    """
    tens = rules.decks * sum(card.points == 10 for card in DECK)
    return (tens - has_blackjack) / (rules.decks * len(DECK) - 1 - 2 * has_blackjack)
