"""This module says who sits in each of a table's seven places, and turns that into seats."""

from enum import StrEnum
from typing import NamedTuple

from game.company.characters import CHARACTERS
from game.errors import BadInput
from game.seats import MAX_SEATS, Seat
from game.text import NAME_LENGTH, caseless, quoted, tidy

_FRIEND = "friend"


class Role(StrEnum):
    """A role says who takes a place. The values are how the settings file spells them."""

    EMPTY = "empty"
    YOU = "you"
    SECOND_HAND = "second hand"
    FRIEND = "friend"
    COMPUTER = "computer"


class Sitter(NamedTuple):
    """A sitter is whoever is in one place. Only a friend and a computer player have a `name`."""

    role: Role = Role.EMPTY
    name: str = ""

    def __str__(self) -> str:
        return f"{_FRIEND} {self.name}" if self.role is Role.FRIEND else self.name or self.role


#: A lineup has a sitter for each of the seven places, from the first to play to the last.
Lineup = tuple[Sitter, ...]


def parse_lineup(places: tuple[str, ...]) -> Lineup:
    """Return the lineup in words such as ("Bull", "you", "friend Sam"), or raise BadInput."""
    lineup = tuple(map(_parse_sitter, places)) + (Sitter(),) * (MAX_SEATS - len(places))
    if len(lineup) > MAX_SEATS:
        raise BadInput(f"A table has at most {MAX_SEATS} seats.")
    if Sitter(Role.YOU) not in lineup:
        raise BadInput("One seat must be yours.")
    taken = [(each.role, caseless(each.name)) for each in lineup if each.role is not Role.EMPTY]
    if len(set(taken)) < len(taken):
        raise BadInput("Nobody can have two seats, except for your second hand.")
    return lineup


def _parse_sitter(text: str) -> Sitter:
    words = tidy(text)
    first, _, rest = words.partition(" ")
    if first.lower() == _FRIEND and 0 < len(rest) <= NAME_LENGTH:
        return Sitter(Role.FRIEND, rest)
    if words.title() in CHARACTERS:
        return Sitter(Role.COMPUTER, words.title())
    if (words.lower() or Role.EMPTY) in (Role.EMPTY, Role.YOU, Role.SECOND_HAND):
        return Sitter(Role(words.lower() or Role.EMPTY))
    raise BadInput(f"{quoted(text)} is not someone who can take a seat.")


ALONE = parse_lineup(("", "", "", "you"))
A_FEW_PLAYERS = parse_lineup(("", "Tortoise", "Bull", "you", "Heron"))
FULL_TABLE = parse_lineup(("Tortoise", "Bull", "Magpie", "you", "Heron", "Fox", "Owl"))


def with_computers(seats: int) -> Lineup:
    """Return the lineup of this many seats, with you in the middle of computer players."""
    names = ["Heron", "Fox", "Owl", "Tortoise", "Bull", "Magpie"][: seats - 1]
    names.insert(seats // 2, Role.YOU)
    return parse_lineup(tuple(names))


def with_sitter(lineup: Lineup, place: int, sitter: Sitter) -> Lineup:
    """Return the lineup with `sitter` in a place. One who was seated elsewhere moves.

    You always have a seat: whoever takes yours swaps with you, or sends you to the nearest empty
    place. If there is none, nothing changes.
    """
    places, you = list(lineup), Sitter(Role.YOU)
    is_one_of_a_kind = sitter.role not in (Role.EMPTY, Role.FRIEND)
    if is_one_of_a_kind and sitter in places:
        places[places.index(sitter)] = lineup[place] if you in (sitter, lineup[place]) else Sitter()
    places[place] = sitter
    if you not in places:
        empty = [index for index, each in enumerate(places) if each == Sitter() and index != place]
        if not empty:
            return lineup
        places[min(empty, key=lambda index: abs(index - place))] = you
    return tuple(places)


def check_names(lineup: Lineup, host: str) -> None:
    """Raise BadInput unless every friend has a name that nobody else at the table has."""
    taken = {caseless(host), *(caseless(name) for role, name in lineup if role is Role.COMPUTER)}
    for place, (role, name) in enumerate(lineup, start=1):
        if role is not Role.FRIEND:
            continue
        if not name:
            raise BadInput(f"Type a name for the friend in seat {place}.")
        if caseless(name) in taken:
            raise BadInput(
                f"Two players are called {quoted(name)}. Change the name in seat {place}."
            )
        taken.add(caseless(name))


def seats_of(lineup: Lineup, name: str) -> list[Seat]:
    """Return a seat for each place that is taken, where the host is called `name`.

    A saved lineup may have a friend of that same name. That friend is left out, so that nobody is
    seated twice.
    """
    seats = []
    for role, sitter_name in lineup:
        if role is Role.COMPUTER:
            seats.append(Seat(sitter_name, is_computer=True, buys_in_again=True))
        elif role is Role.FRIEND and caseless(sitter_name) != caseless(name):
            seats.append(Seat(sitter_name))
        elif role in (Role.YOU, Role.SECOND_HAND):
            seats.append(Seat(name))
    return seats
