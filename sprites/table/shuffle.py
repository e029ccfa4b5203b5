"""The dealer's shuffle: cut, riffle and square up."""

from sprites.table.card import CardSprite
from sprites.table.layout import DECK, DISCARD, ON_DECK, PILE_SIZE, Pose

#: Shuffled cards keep this angle throughout: turning a dozen at once would cost a frame at 4K.
SPLAY = 6
_CARDS = 12
_MIDDLE = (DECK[0] + DISCARD[0]) / 2


def cut(seconds: float, has_deck: bool, has_discards: bool) -> list[CardSprite]:
    """Take up the piles, as two packets."""
    piles = DECK if has_deck else DISCARD, DISCARD if has_discards else DECK
    cards = []
    for place in range(_CARDS):
        pile, side = piles[place % 2], (-1, 1)[place % 2]
        packet = Pose(_MIDDLE + side * 68, DECK[1] - 1.2 * place, PILE_SIZE, -side * SPLAY)
        cards.append(CardSprite(packet._replace(x=pile[0])))
        cards[-1].glide(packet, None, seconds)
    return cards


def riffle(cards: list[CardSprite], seconds: float) -> None:
    """Let the two packets fall together, a card from each in turn."""
    for place, sprite in enumerate(cards):
        wait = seconds * 0.7 * place / _CARDS
        sprite.glide(sprite.pose._replace(x=_MIDDLE), None, seconds * 0.3, delay=wait)


def square_up(cards: list[CardSprite], seconds: float) -> None:
    for sprite in cards:
        sprite.glide(ON_DECK._replace(angle=sprite.pose.angle), None, seconds)
