"""This module lists the stops of the Tour."""

from typing import NamedTuple


class Stop(NamedTuple):
    """A stop is one tournament of the Tour."""

    #: The stop's place on the Tour, from 1.
    number: int
    #: The key of the built-in table at which it is played.
    table_key: str
    #: The names of the three computer players.
    rivals: tuple[str, ...]


#: The stops in order. The rivals grow stronger from one to the next.
STOPS = (
    Stop(1, "vegas-strip", ("Tortoise", "Bull", "Magpie")),
    Stop(2, "single-deck", ("Bull", "Magpie", "Heron")),
    Stop(3, "double-deck", ("Bull", "Heron", "Fox")),
    Stop(4, "atlantic-city", ("Magpie", "Heron", "Owl")),
    Stop(5, "european", ("Tortoise", "Fox", "Owl")),
    Stop(6, "vegas-shoe", ("Heron", "Fox", "Owl")),
)
