"""This module animates the dealer's shuffle in three steps: cut, riffle and square up."""

from sprites.table.card import CardSprite
from sprites.table.layout import PILE_SIZE, DealerPlaces, Pose

#: The angle in degrees at which the two packets lean. The cards keep it throughout, because turning
#: a dozen at once would cost a frame at 4K.
SPLAY = 6
_CARDS_SHOWN = 12


def cut(
    places: DealerPlaces, seconds: float, *, has_deck: bool, has_discards: bool
) -> list[CardSprite]:
    """Return new card sprites that slide from the piles into two packets, over `seconds`.

    `has_deck` and `has_discards` say which piles have any cards to take up.
    """
    deck, (x, y) = places.on_deck[:2], places.shuffle
    piles = deck if has_deck else places.discards, places.discards if has_discards else deck
    cards = []
    for place in range(_CARDS_SHOWN):
        pile = piles[place % 2]
        side = 1 if place % 2 else -1
        packet = Pose(x + side * 68, y - 1.2 * place, PILE_SIZE, -side * SPLAY)
        cards.append(CardSprite(packet._replace(x=pile[0], y=pile[1] - 1.2 * place)))
        cards[-1].glide(packet, None, seconds)
    return cards


def riffle(places: DealerPlaces, cards: list[CardSprite], seconds: float) -> None:
    """Start the two packets falling together over `seconds`, a card from each in turn."""
    for place, sprite in enumerate(cards):
        wait = seconds * 0.7 * place / _CARDS_SHOWN
        sprite.glide(sprite.pose._replace(x=places.shuffle[0]), None, seconds * 0.3, delay=wait)


def square_up(places: DealerPlaces, cards: list[CardSprite], seconds: float) -> None:
    """Start the shuffled cards sliding back to the deck's place, over `seconds`."""
    for sprite in cards:
        sprite.glide(places.on_deck._replace(angle=sprite.pose.angle), None, seconds)
