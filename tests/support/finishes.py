"""Makes the ends of tournaments, without playing them."""

from game.tournament.entry import Entry, Finish
from game.tournament.tour import STOPS
from game.tournament.tournament import HANDS, Standing


def finish_with(entry, dollars, hands=HANDS):
    """Each seat goes evenly from $1,000 to its `dollars`, and the richest is first."""
    history = [
        tuple(100 * (1000 + (end - 1000) * hand // hands) for end in dollars)
        for hand in range(hands + 1)
    ]
    standings = [
        Standing(seat, 1 + sum(other > end for other in dollars), 100 * end, not end)
        for seat, end in enumerate(dollars)
    ]
    return Finish(entry, sorted(standings, key=lambda each: each.place), history)


def finish_at(number, place, name="Ada"):
    """`name` takes this place at a stop of the Tour, whose rivals have $1,400, $1,000 and $600."""
    entry = Entry.at_stop(name, STOPS[number - 1])
    dollars = [1400, 1000, 600]
    dollars.insert(entry.people[0], 2000 - 400 * place)
    return finish_with(entry, dollars)
