"""This module describes everyone who sits at the table for one game."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from game.company.lineup import Lineup, seats_of
from game.company.stand_ins import StandIn, as_they_played, computer_players
from game.record import Round
from game.seats import Seat


class Party(NamedTuple):
    """A party is the seats of a game, and who moves for those that no person plays."""

    #: The name of the person who started the game, and whose settings it goes by.
    host: str
    seats: Sequence[Seat]
    #: What moves for each seat that is not played at the keyboard, by the seat's index.
    stand_ins: Mapping[int, StandIn]

    @classmethod
    def of_lineup(
        cls, host: str, lineup: Lineup, rng: Random, *, by_the_chart: bool = False
    ) -> "Party":
        """Return the party of a new game. With `by_the_chart`, every computer player follows it."""
        seats = seats_of(lineup, host)
        return cls(host, seats, computer_players(seats, rng, by_the_chart=by_the_chart))

    @classmethod
    def of_past_round(cls, host: str, played: Round) -> "Party":
        """Return the party of a past round, in which only that round's own seat is played."""
        return cls(
            host, played.whole.seats if played.whole else [Seat(host)], as_they_played(played)
        )

    @property
    def people(self) -> list[int]:
        """These are the indexes of the seats that are played at the keyboard."""
        return [index for index in range(len(self.seats)) if index not in self.stand_ins]

    @property
    def seats_by_name(self) -> dict[str, list[int]]:
        """This has the indexes of each person's seats, in the order that the people sit."""
        found: dict[str, list[int]] = {}
        for index in self.people:
            found.setdefault(self.seats[index].player, []).append(index)
        return found
