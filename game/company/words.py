"""This module puts the result of a round into words, for the people at a table with company."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.money import dollars
from game.result_words import headline, net_headline, reason
from game.view import View


class ResultWords(NamedTuple):
    """These words announce a paid round."""

    headline: str
    reason: str
    #: Whether the people at the table won, taken together.
    is_win: bool


def result_words(view: View, seats_by_name: Mapping[str, Sequence[int]]) -> ResultWords:
    """Return the words for a paid round, given the indexes of each person's seats."""
    played = {
        name: views
        for name, seats in seats_by_name.items()
        if (views := [view.for_seat(seat) for seat in seats if view.seats[seat].hands])
    }
    nets = {name: sum(each.net for each in views) for name, views in played.items()}
    is_win = sum(nets.values()) > 0
    if not played:
        return ResultWords("You sat out", f"{_dealers_end(view)}.", is_win)
    if len(seats_by_name) > 1:
        results = " ".join(f"{name} {_outcome(net)}." for name, net in nets.items())
        return ResultWords(_dealers_end(view), results, is_win)
    ((first, *second),) = played.values()
    if not second:
        return ResultWords(headline(first), reason(first), is_win)
    both = f"Your first hand {_outcome(first.net)}, and your second {_outcome(second[0].net)}."
    return ResultWords(net_headline(sum(nets.values())), both, is_win)


def _dealers_end(view: View) -> str:
    dealer = view.dealer
    if dealer.total > 21:
        return "The dealer busts"
    has_blackjack = (dealer.total, len(dealer.cards)) == (21, 2)
    return f"The dealer has {'blackjack' if has_blackjack else dealer.total}"


def _outcome(net: int) -> str:
    return f"{'wins' if net > 0 else 'loses'} {dollars(abs(net))}" if net else "breaks even"
