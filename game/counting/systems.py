"""This module lists the counting systems. A system is only the tag that it gives each card."""

import re
from collections.abc import Iterable, Sequence
from math import sqrt
from typing import NamedTuple

from game.cards import DECK, SUITS, Card
from game.counting.count import Count
from game.errors import BadInput
from game.text import folded, listed, quoted


class System(NamedTuple):
    """A counting system gives each card a tag: what it adds to the running count."""

    #: The system's name in `--system` and in the settings, such as "hi-lo".
    key: str
    #: The name that is shown, such as "Hi-Lo".
    name: str
    #: The tag of each kind of card, from an ace to a ten.
    tags: tuple[float, ...]

    def tag(self, card: Card) -> float:
        """Return what this card adds to the running count."""
        return self.tags[card.points - 1]

    def total(self, cards: Iterable[Card]) -> float:
        """Return the sum of these cards' tags."""
        tags = self.tags
        return sum([tags[card.points - 1] for card in cards])

    def count_after(self, seen: Sequence[Card], decks: int) -> Count:
        """Return the count once the `seen` cards have come out of a shoe of `decks` decks.

        Its `to_act_on` is the number that this system's ramps and index plays go by.

        >>> [system.count_after(DECK[1:6], decks=2).to_act_on for system in (HI_LO, KO)]
        [2, 1]
        """
        running = self.starting_count(decks) + self.total(seen)
        return Count(running, len(DECK) * decks - len(seen), self.imbalance)

    def starting_count(self, decks: int) -> int:
        """Return the running count after a shuffle. It is 0 for a balanced system."""
        return self.imbalance * (1 - decks)

    @property
    def imbalance(self) -> int:
        """This is what the tags of a whole deck add up to. The last tag is that of four ranks."""
        return round(len(SUITS) * (sum(self.tags) + 3 * self.tags[-1]))

    @property
    def is_balanced(self) -> bool:
        """This says whether a whole deck adds up to 0, so that the system needs a true count."""
        return not self.imbalance

    @property
    def count_name(self) -> str:
        """This names the number to act on: "true count" or "running count"."""
        return "true count" if self.is_balanced else "running count"

    @property
    def tag_sd(self) -> float:
        """This is the standard deviation of a card's tag. True counts scale with it."""
        mean_square = sum(self.tag(card) ** 2 for card in DECK) / len(DECK)
        return sqrt(mean_square - (self.imbalance / len(DECK)) ** 2)

    @property
    def step(self) -> float:
        """This is the smallest difference between two running counts: 1, or 0.5 with half tags."""
        return 0.5 if any(tag % 1 for tag in self.tags) else 1


HI_LO = System("hi-lo", "Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1))
KO = System("ko", "KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1))
#: Every system, by its key.
SYSTEMS = {
    system.key: system
    for system in (
        HI_LO,
        KO,
        System("hi-opt-1", "Hi-Opt I", (0, 0, 1, 1, 1, 1, 0, 0, 0, -1)),
        System("hi-opt-2", "Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
        System("omega-2", "Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
        System("zen", "Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
        System("halves", "Wong Halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
    )
}


def find_system(name: str) -> System:
    """Return the system with this key or name, whatever its case, spaces and dashes.

    Words such as "count" in "the Zen count" are ignored. An unknown name raises BadInput.
    """

    def normalised(text: str) -> str:
        words = re.sub("^the-|(?:-count|-counting)?(?:-system)?$", "", folded(text))
        letters = re.sub("[-/.]", "", words)
        return letters.replace("high", "hi").replace("low", "lo").replace("knockout", "ko")

    for system in SYSTEMS.values():
        if normalised(str(name)) in (normalised(system.key), normalised(system.name)):
            return system
    raise BadInput(f"{quoted(name)} is not a counting system: use {listed(list(SYSTEMS))}.")
