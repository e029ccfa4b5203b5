"""This module defines cards, and reads and writes them as text such as "10H" or "AS"."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from game.errors import BadInput
from game.text import counted, listed, quoted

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
_VARIATION_SELECTORS = "[\ufe0e\ufe0f]"
#: The word for each number of cards, from one up.
_COUNT_WORDS = (
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen",
)  # fmt: skip
_RANK = "|".join((*_RANK_NAMES, *RANKS))
_SUIT = rf"[{''.join(_SUIT_SIGNS)}]|(?:spade|heart|club|diamond)s?\b"
_SHORT_RANK = "10|[2-9TJQKA]"
_END_OF_WORD = "(?![^-–+/&,; ])"
#: This matches the next thing in a list of cards: several of a rank ("two 8s"), one card with its
#: suit as a word, a symbol or a letter, or ranks run together ("A7"). Any other word is `other`.
_WRITTEN_CARDS = rf"""(?ixa)
    (?: (?P<count> (?:(?:a|one)\ )?pair(?:\ of)? | {"|".join(_COUNT_WORDS)}
          | [1-9]\d{{0,2}} (?= \ (?:[a-z]{{3,}}s\b | \w+['’]s) ) )  # "2 8s" may end in a spade
        [ -] (?P<plural> {_RANK} ) (?: ['’]?s | (?<=six)es ) {_END_OF_WORD}
      | (?:one\ )? (?P<rank> {_RANK} )
        (?: [ -]? (?:of[ -])? (?P<suit> {_SUIT} )
          | (?<![a-z]{{2}}) (?P<letter> [SHCD] ) (?= \b | \d | [TJQKA][SHCD] )  # "aces" is not AS
          | {_END_OF_WORD}
        )
      | (?P<run> (?:{_SHORT_RANK}){{2,}} ) {_END_OF_WORD}
    )
    (?: \ ?[-–+/&] | \ and (?=\ ) (?!\ a\ (?!pair)) )?  # in "and a six", "a" is no ace
    | (?P<other> [^,; ]+ )
"""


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
    """Return the rank and suit of each card in `text`. The suit is "" if none was given.

    >>> ["".join(card) for card in split_cards("ten of hearts, two 8s, A7")]
    ['10H', '8', '8', 'A', '7']
    """
    typed = " ".join(re.sub(_VARIATION_SELECTORS, "", text).split())
    cards = [card for match in re.finditer(_WRITTEN_CARDS, typed) for card in _cards_in(match)]
    # Among cards of other suits, a small s is surely a suit too.
    if all(suit in ("", "S") for _, suit in cards):
        _refuse_count_or_card(typed)
    return cards


def _cards_in(match: re.Match[str]) -> list[tuple[str, str]]:
    """Return the rank and suit of each card in one match of `_WRITTEN_CARDS`."""
    if word := match["other"]:
        raise BadInput(
            f"{quoted(word)} is not a card: give 2 to 10, J, Q, K or A, "
            "then C, D, H or S if you want a suit."
        )
    if match["count"]:
        ranks = [match["plural"]] * _how_many(match["count"].lower())
    else:
        ranks = re.findall(_SHORT_RANK, match["run"].upper()) if match["run"] else [match["rank"]]
    suit = (match["suit"] or match["letter"] or "")[:1].upper()
    return [
        (_RANK_NAMES.get(rank, rank), _SUIT_SIGNS.get(suit, suit)) for rank in map(str.upper, ranks)
    ]


def _how_many(count: str) -> int:
    """Return the number of cards that "3", "three" or "a pair of" means."""
    if "pair" in count:
        return 2
    return int(count) if count.isdigit() else _COUNT_WORDS.index(count) + 1


def _refuse_count_or_card(text: str) -> None:
    """Raise BadInput for text such as "3 5s", which may be three fives, or a 3 and a spade."""
    if match := re.search(r"(?<![^,; ])([2-9]) (10|[2-9TJQKA])s\b", text):
        count, rank = match.groups()
        raise BadInput(
            f'{quoted(match[0])} is ambiguous. Write "{_COUNT_WORDS[int(count) - 1]} {rank}s" '
            f'for {count} cards of that rank, or "{count} {rank}S" if the S is for spades.'
        )


def split_hand(text: str) -> list[tuple[str, str]]:
    """Return a hand's cards as `split_cards` does. A total such as "soft 18" means two cards.

    The odds depend on the cards, so a total that can be made in several ways raises BadInput.
    """
    # Alone, a number below 11 is one card and one above 21 is two.
    match = re.fullmatch(r"(soft|hard|s|h)[\s-]*(\d\d?)|(1[1-9]|2[01])", text.strip().lower())
    if not match:
        return split_cards(text)
    kind, total = (match[1] or "")[:1], int(match[2] or match[3])
    hands = []
    if kind != "s":
        hands += [
            f"{high} {total - high}" for high in range(10, 1, -1) if 2 <= total - high <= high
        ]
    if kind != "h" and 12 <= total <= 21:
        hands.append(f"A {RANKS[total - 12]}")
    if len(hands) != 1:
        choices = f", such as {listed([quoted(hand) for hand in hands])}" if hands else ""
        raise BadInput(
            f"{quoted(text)} is a total, and the odds depend on the cards. Give them{choices}."
        )
    return split_cards(hands[0])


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
