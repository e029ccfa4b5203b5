"""This module animates the dealer's shuffle in three steps: cut, riffle and square up."""

from sprites.table.card import CardSprite
from sprites.table.layout import DECK, DISCARD, ON_DECK, PILE_SIZE, Pose

#: The angle in degrees at which the two packets lean. The cards keep it throughout, because turning
#: a dozen at once would cost a frame at 4K.
SPLAY = 6
_CARDS_SHOWN = 12
_MIDDLE_X = (DECK[0] + DISCARD[0]) / 2


def cut(seconds: float, has_deck: bool, has_discards: bool) -> list[CardSprite]:
    """Return new card sprites that slide from the piles into two packets, over `seconds`.

    `has_deck` and `has_discards` say which piles have any cards to take up.
    """
    piles = DECK if has_deck else DISCARD, DISCARD if has_discards else DECK
    cards = []
    for place in range(_CARDS_SHOWN):
        pile = piles[place % 2]
        side = 1 if place % 2 else -1
        packet = Pose(_MIDDLE_X + side * 68, DECK[1] - 1.2 * place, PILE_SIZE, -side * SPLAY)
        cards.append(CardSprite(packet._replace(x=pile[0])))
        cards[-1].glide(packet, None, seconds)
    return cards


def riffle(cards: list[CardSprite], seconds: float) -> None:
    """Start the two packets falling together over `seconds`, a card from each in turn."""
    for place, sprite in enumerate(cards):
        wait = seconds * 0.7 * place / _CARDS_SHOWN
        sprite.glide(sprite.pose._replace(x=_MIDDLE_X), None, seconds * 0.3, delay=wait)


def square_up(cards: list[CardSprite], seconds: float) -> None:
    """Start the shuffled cards sliding back to the deck's place, over `seconds`."""
    for sprite in cards:
        sprite.glide(ON_DECK._replace(angle=sprite.pose.angle), None, seconds)
