"""This module says what finishing places have earned: cups, open stops and card backs."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from game.text import caseless
from game.tournament.tour import STOPS, Stop


class Cup(IntEnum):
    """A cup is what a finishing place earns. The better cup is the greater."""

    NONE = 0
    SILVER = 1
    GOLD = 2


def cup_for(place: int) -> Cup:
    """Return the cup for a place, counted from 1."""
    return {1: Cup.GOLD, 2: Cup.SILVER}.get(place, Cup.NONE)


class Placing(NamedTuple):
    """A placing is where one person finished in one tournament."""

    player: str
    place: int
    #: The stop of the Tour at which it was, if it was at one.
    stop: Stop | None = None


class Cabinet(NamedTuple):
    """A cabinet holds all the placings of one name."""

    placings: tuple[Placing, ...] = ()

    @property
    def won(self) -> int:
        """This is how many tournaments were won, on the Tour or off it."""
        return sum(each.place == 1 for each in self.placings)

    def wins_at(self, stop: Stop) -> int:
        """Return how many times a stop has been won."""
        return sum(each.place == 1 for each in self.placings if each.stop == stop)

    def cup_at(self, stop: Stop) -> Cup:
        """Return the best cup that has been won at a stop."""
        cups = (cup_for(each.place) for each in self.placings if each.stop == stop)
        return max(cups, default=Cup.NONE)

    @property
    def cups(self) -> list[Cup]:
        """These are the best cups, one for each stop in order."""
        return [self.cup_at(stop) for stop in STOPS]

    def is_open(self, stop: Stop) -> bool:
        """Return whether a stop may be played: the one before, or a later one, has a cup."""
        return stop.number == 1 or any(self.cups[stop.number - 2 :])

    @property
    def next_stop(self) -> Stop:
        """This is the first stop with no cup, or else the first with no gold, or else the last."""
        cups = self.cups
        return STOPS[-1] if self.is_all_gold else STOPS[cups.index(min(cups))]

    @property
    def has_finished(self) -> bool:
        """This says whether the last stop has given a cup."""
        return bool(self.cup_at(STOPS[-1]))

    @property
    def is_all_gold(self) -> bool:
        return min(self.cups) is Cup.GOLD

    @property
    def backs(self) -> list[str]:
        """These are the keys of the tables whose prize backs have been earned."""
        return [stop.table_key for stop in STOPS if self.cup_at(stop) is Cup.GOLD]


def cabinets_of(placings: Iterable[Placing]) -> dict[str, Cabinet]:
    """Return a cabinet under the caseless form of each name, most wins first, then fewest tries."""
    by_name: dict[str, list[Placing]] = {}
    for placing in placings:
        by_name.setdefault(caseless(placing.player), []).append(placing)
    cabinets = {name: Cabinet(tuple(own)) for name, own in by_name.items()}
    return dict(sorted(cabinets.items(), key=lambda each: (-each[1].won, len(each[1].placings))))
