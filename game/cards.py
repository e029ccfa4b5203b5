"""This module defines cards, and reads and writes them as text such as "10H" or "AS"."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from game.errors import BadInput
from game.text import counted, quoted

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("S", "H", "C", "D")
#: An ace's `Card.points`.
ACE = 1

#: The rank that each spelled-out name or nickname stands for.
_RANK_NAMES = {
    "ACE": "A", "TWO": "2", "DEUCE": "2", "THREE": "3", "FOUR": "4", "FIVE": "5", "SIX": "6",
    "SEVEN": "7", "EIGHT": "8", "NINE": "9", "TEN": "10", "T": "10", "JACK": "J", "QUEEN": "Q",
    "KING": "K",
}  # fmt: skip
#: The suit's letter for each filled or hollow suit symbol.
_SUIT_SIGNS = dict(zip("♠♥♣♦♤♡♧♢", SUITS * 2, strict=True))
#: These invisible characters follow a suit's symbol, to choose between its text and its emoji.
_VARIATION_SELECTORS = re.compile("[\ufe0e\ufe0f]")
#: This matches one card, with its suit as a word, a symbol or a letter. A word that is no card is
#: matched as `other`.
_WRITTEN_CARD = re.compile(
    rf"""
    (?P<rank> {"|".join((*_RANK_NAMES, *RANKS))} )
    (?: [ -]? (?:of[ -])? (?P<suit> [{"".join(_SUIT_SIGNS)}] | (?:spade|heart|club|diamond)s?\b )
      | (?<![a-z]{{2}}) (?P<letter> [SHCD] ) (?= \b | \d | [TJQKA][SHCD] )  # "aces" is not AS
      | (?! [^-–+/&,; ] )
    )
    (?: \ ?[-–+/&] | \ and (?=\ ) (?!\ a\ ) )?  # in "and a six", "a" is no ace
    | (?P<other> [^,; ]+ )
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)


@dataclass(frozen=True, slots=True)
class Card:
    """A card has a rank (A, 2 to 10, J, Q or K) and a suit (S, H, C or D).

    >>> card = Card("K", "H")
    >>> str(card), card.points
    ('KH', 10)
    """

    rank: str
    suit: str
    #: What the card counts for, with an ace as 1.
    points: int = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if self.rank not in RANKS or self.suit not in SUITS:
            raise BadInput(f"{quoted(self)} is not a card.")
        object.__setattr__(self, "points", min(RANKS.index(self.rank) + 1, 10))

    def __str__(self) -> str:
        return f"{self.rank}{self.suit}"


#: The 52 cards, in the order of a new deck.
DECK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)


def spell(cards: Iterable[Card | None]) -> str:
    """Return cards as text that `parse_cards` reads, such as "10H AS". None is written "??"."""
    return " ".join(str(card or "??") for card in cards)


def split_cards(text: str) -> list[tuple[str, str]]:
    """Return the rank and suit of each card in `text`. The suit is "" if none was given."""
    cards = []
    for match in _WRITTEN_CARD.finditer(" ".join(_VARIATION_SELECTORS.sub("", text).split())):
        if word := match["other"]:
            raise BadInput(
                f"{quoted(word)} is not a card: give 2 to 10, J, Q, K or A, "
                "then C, D, H or S if you want a suit."
            )
        rank, suit = match["rank"].upper(), (match["suit"] or match["letter"] or "")[:1].upper()
        cards.append((_RANK_NAMES.get(rank, rank), _SUIT_SIGNS.get(suit, suit)))
    return cards


def parse_cards(text: str, decks: int, any_ten: bool = False) -> list[Card]:
    """Return the cards named in `text`, or raise `BadInput` if `decks` decks cannot hold them.

    A card with no suit gets a suit that is left. With `any_ten`, a bare 10 may stand for a picture
    card once the real tens are used up.
    """
    wanted = split_cards(text)
    if any_ten:
        wanted = _spread_tens(wanted, decks)
    left = Counter(DECK * decks)
    left.subtract(Card(rank, suit) for rank, suit in wanted if suit)
    cards = []
    for place, (rank, suit) in enumerate(wanted):
        if suit:
            card = Card(rank, suit)
        else:
            # Starting from a different suit each time keeps a staged hand from being all spades.
            suits = SUITS[place % 4 :] + SUITS[: place % 4]
            card = max((Card(rank, each) for each in suits), key=left.__getitem__)
            left[card] -= 1
        if left[card] < 0:
            raise BadInput(
                f"Too many of {rank}{suit}: a shoe of {counted(decks, 'deck')} "
                f"holds {decks if suit else 4 * decks}."
            )
        cards.append(card)
    return cards


def _spread_tens(cards: list[tuple[str, str]], decks: int) -> list[tuple[str, str]]:
    """Return `cards` with each bare 10 that the shoe lacks changed to a spare J, Q or K."""
    named = Counter(rank for rank, suit in cards if (rank, suit) != ("10", ""))
    spare = iter([rank for rank in RANKS[9:] for _ in range(4 * decks - named[rank])])
    spread = [(next(spare, ""), "") if card == ("10", "") else card for card in cards]
    if ("", "") in spread:
        raise BadInput(f"Too many tens: a shoe of {counted(decks, 'deck')} holds {16 * decks}.")
    return spread
