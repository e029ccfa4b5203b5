"""Cards, and how they are written: "10H", "AS"."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from game.errors import BadInput
from game.text import counted, quoted

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("S", "H", "C", "D")
ACE = 1

_WRITTEN = re.compile(r"(10|[2-9TJQKA])([SHCD]?)")


@dataclass(frozen=True, slots=True)
class Card:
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


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)


def spell(cards: Iterable[Card | None]) -> str:
    """Cards as `parse_cards` reads them. A face-down card is "??"."""
    return " ".join(str(card or "??") for card in cards)


def split_cards(text: str) -> list[tuple[str, str]]:
    """The rank and suit of each card in `text`. The suit is "" where none was given."""
    cards = []
    for word in text.replace(",", " ").split():
        match = _WRITTEN.fullmatch(word.upper())
        if not match:
            raise BadInput(
                f"{quoted(word)} is not a card: give 2 to 10, J, Q, K or A, "
                "then C, D, H or S if you want a suit."
            )
        cards.append((match[1].replace("T", "10"), match[2]))
    return cards


def parse_cards(text: str, decks: int, any_ten: bool = False) -> list[Card]:
    """The cards named in `text`, taken from a shoe. One with no suit gets a suit that is left.

    With `any_ten`, a bare 10 may stand for a picture card once the real tens are used up.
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
    named = Counter(rank for rank, suit in cards if (rank, suit) != ("10", ""))
    spare = iter([rank for rank in RANKS[9:] for _ in range(4 * decks - named[rank])])
    spread = [(next(spare, ""), "") if card == ("10", "") else card for card in cards]
    if ("", "") in spread:
        raise BadInput(f"Too many tens: a shoe of {counted(decks, 'deck')} holds {16 * decks}.")
    return spread
