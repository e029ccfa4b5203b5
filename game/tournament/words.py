"""This module has the words that are said during a tournament, and when it ends."""

from collections.abc import Sequence

from game.money import dollars
from game.tournament.entry import Finish
from game.tournament.tournament import HANDS, Standing, Tournament

#: This many hands at the end of a tournament are its climax.
LAST_HANDS = 3
#: The title, warning and button of the window that asks before a tournament is abandoned.
ABANDON = (
    "Leave the tournament?",
    "A tournament is never saved. If you leave now, it has no winner and you get no place.",
    "Leave",
)
_ORDINALS = "1st", "2nd", "3rd", "4th"
_HANDS_TO_GO = {1: "Final hand", 2: "Two hands to go", 3: "Three hands to go"}


def ordinal(place: int) -> str:
    """Return a place from 1 to 4 in words, such as "2nd"."""
    return _ORDINALS[place - 1]


def hand_heading(tournament: Tournament) -> str:
    """Return which hand this is, such as "Hand 12 of 15" or "Final hand"."""
    if tournament.is_play_off:
        return "Play-off"
    return _HANDS_TO_GO.get(tournament.hands_left, f"Hand {tournament.hand} of {HANDS}")


def hand_note(tournament: Tournament) -> str:
    """Return what is left to play for."""
    if tournament.is_play_off:
        return "Level for first place. They play until one leads."
    if tournament.hands_left == 1:
        return "Whoever has the most chips after it wins."
    return f"{tournament.hands_left - 1} left after this one. Most chips at the end wins."


def lead_words(standings: Sequence[Standing], names: Sequence[str]) -> str:
    """Return who leads and by how much. `names` are the players' names, by seat."""
    first, second, *_ = standings
    leaders = [names[each.seat] for each in standings if each.place == 1]
    if len(leaders) == len(standings):
        return "All level"
    if len(leaders) > 1:
        return "Two share the lead" if len(leaders) == 2 else "Three share the lead"
    margin = first.chips - second.chips
    return f"{leaders[0]} leads by {dollars(margin)}" if margin else f"{leaders[0]} leads"


def finish_lines(finish: Finish) -> str:
    """Return a line for each person, such as "Ada finished 2nd of 4 with $1,040."."""
    seats = finish.entry.seats
    return "\n".join(
        f"{seats[each.seat].player} finished {ordinal(each.place)} of {len(seats)} "
        f"with {dollars(each.chips)}."
        for each in map(finish.of_seat, finish.entry.people)
    )
