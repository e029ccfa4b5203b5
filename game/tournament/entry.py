"""This module describes a tournament before it starts, and when it has ended."""

from typing import NamedTuple

from game.rules import Rules
from game.seats import Seat
from game.tables.built_ins import built_in
from game.tournament.tour import STOPS, Stop
from game.tournament.tournament import MAX_PLAYERS, Standing, check_players, tournament_rules


class Entry(NamedTuple):
    """An entry says who is to play a tournament, and where."""

    #: The name of the person who starts it.
    host: str
    #: The table's own rules, before a tournament changes its limits.
    rules: Rules
    seats: tuple[Seat, ...]
    #: The stop of the Tour that it is, if it is one.
    stop: Stop | None = None

    @classmethod
    def at_stop(cls, host: str, stop: Stop) -> "Entry":
        """Return the entry for a stop of the Tour."""
        return cls(host, built_in(stop.table_key), _among(host, stop.rivals), stop)

    @classmethod
    def at_table(cls, host: str, rules: Rules, players: int | None = None) -> "Entry":
        """Return the entry for a single tournament, or raise `BadInput` if there cannot be one.

        The rivals are the strongest of that table's stop, or at any other table a middling stop's.
        Every seat is filled unless the number of `players` is given.
        """
        players = MAX_PLAYERS if players is None else players
        check_players(players)
        tournament_rules(rules)
        stop = next((each for each in STOPS if built_in(each.table_key) == rules), STOPS[2])
        return cls(host, rules, _among(host, stop.rivals[1 - players :]))

    @property
    def people(self) -> list[int]:
        """These are the indexes of the seats that are played at the keyboard."""
        return [index for index, seat in enumerate(self.seats) if not seat.is_computer]


class Finish(NamedTuple):
    """A finish is how a tournament ended."""

    entry: Entry
    #: Every seat's final standing, best first.
    standings: list[Standing]
    #: Every seat's chips in cents, at the start and after each round.
    history: list[tuple[int, ...]]

    def of_seat(self, seat: int) -> Standing:
        """Return the final standing of a seat, given by its index."""
        return next(each for each in self.standings if each.seat == seat)


def _among(host: str, rivals: tuple[str, ...]) -> tuple[Seat, ...]:
    """Return the seats of `rivals`, with the host in the second.

    If nobody goes out, that seat has the last bet of the last hand.
    """
    first, *rest = (Seat(name, is_computer=True) for name in rivals)
    return (first, Seat(host), *rest)
