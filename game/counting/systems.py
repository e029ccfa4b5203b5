"""The counting systems. Each is only what it makes of every card."""

from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

from game.cards import DECK, Card
from game.errors import BadInput
from game.text import folded, listed, quoted


class System(NamedTuple):
    #: As `--system` and the settings have it.
    key: str
    name: str
    #: What a card counts for, from an ace to a ten. A whole deck adds up to 0.
    tags: tuple[float, ...]

    def tag(self, card: Card) -> float:
        return self.tags[card.points - 1]

    def total(self, cards: Iterable[Card]) -> float:
        tags = self.tags
        return sum([tags[card.points - 1] for card in cards])

    @property
    def tag_sd(self) -> float:
        """The standard deviation of a card's tag. True counts run in proportion to it."""
        return sqrt(sum(self.tag(card) ** 2 for card in DECK) / len(DECK))

    @property
    def step(self) -> float:
        """The least by which two running counts can differ."""
        return 0.5 if any(tag % 1 for tag in self.tags) else 1


HI_LO = System("hi-lo", "Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1))
SYSTEMS = {
    system.key: system
    for system in (
        HI_LO,
        System("hi-opt-1", "Hi-Opt I", (0, 0, 1, 1, 1, 1, 0, 0, 0, -1)),
        System("hi-opt-2", "Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
        System("omega-2", "Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
        System("zen", "Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
        System("halves", "Wong Halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
    )
}


def find_system(name: str) -> System:
    """By its key or its name, whatever the case, spaces and dashes."""

    def bare(text: str) -> str:
        return folded(text).replace("-", "")

    for system in SYSTEMS.values():
        if bare(str(name)) in (bare(system.key), bare(system.name)):
            return system
    raise BadInput(f"{quoted(name)} is not a counting system: use {listed(list(SYSTEMS))}.")
