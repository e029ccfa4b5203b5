"""This module fills the discard trays from which a player judges how many decks are left."""

from random import Random

from game.cards import DECK

#: The least and the greatest share of the shoe that is in the tray.
_EMPTIEST = 0.08
_FULLEST = 0.85
#: At a single deck, an answer may be this many decks out. A quarter would let most guesses pass.
_SINGLE_DECK_LEEWAY = 0.15


def deck_step(decks: int) -> float:
    """Return how finely the decks left are judged, in decks, for a shoe of this many."""
    return 0.5 if decks > 2 else 0.25


def leeway(decks: int) -> float:
    """Return by how many decks an answer may be out, for a shoe of this many."""
    return deck_step(decks) if decks > 1 else _SINGLE_DECK_LEEWAY


def decks_left(decks: int, discards: int) -> float:
    """Return how many of a shoe's `decks` are left, with this many cards in the tray."""
    return decks - discards / len(DECK)


def is_fair_guess(said: float, decks: int, discards: int) -> bool:
    """Return whether `said` is near enough to the decks that are left."""
    return said > 0 and abs(said - decks_left(decks, discards)) <= leeway(decks)


def trays(decks: int, number: int, rng: Random) -> list[int]:
    """Return the cards in each of some trays, which are spread over the shoe and then mixed."""
    band = (_FULLEST - _EMPTIEST) / number
    shares = [_EMPTIEST + band * (place + rng.random()) for place in range(number)]
    return [round(share * decks * len(DECK)) for share in rng.sample(shares, number)]
