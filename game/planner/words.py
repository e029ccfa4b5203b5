"""A trip in words. No figure has more digits than its estimate can bear."""

from collections.abc import Callable
from math import ceil, floor, log10
from typing import NamedTuple

from game.money import DOLLAR, dollars
from game.planner.trip import MistakeRate, Terms, Trip
from game.rules import Rules
from game.simulation.tally import Sums
from game.text import counted, signed_number

#: The lines of the fan: what share of trips lie under each, and its name.
FAN = {0.95: "best 5%", 0.75: "best 25%", 0.5: "median", 0.25: "worst 25%", 0.05: "worst 5%"}
LOSES = "This game loses"
ROUGH = "With so few bets in the bankroll or in the trip, the chances are only rough."
#: A chance that may be further out than this is given as a range.
_SURE = 0.02
_SAFE = 0.01


class Finding(NamedTuple):
    """A sentence, with its figure set apart, and a word on it."""

    lead: str
    figure: str
    rest: str
    note: str

    def __str__(self) -> str:
        return f"{self.lead} {self.figure} {self.rest} ({self.note})."


def _step(margin: float) -> int:
    """The last digit that is worth showing, in cents."""
    return int(10 ** max(0, floor(log10(max(1, margin)))))


def _rounded(cents: float, margin: float) -> int:
    return round(cents / _step(margin)) * _step(margin)


def about(cents: float, margin: float) -> str:
    return dollars(_rounded(cents, margin))


def _margin(margin: float) -> str:
    """To a digit or two, rounded up."""
    digit = _step(margin / 2)
    return dollars(ceil(margin / digit) * digit)


def chance(share: float) -> str:
    if 0.001 <= share < 0.0095:
        return f"{share:.1%}"
    return "under 0.1%" if share < 0.001 else "over 99%" if share > 0.99 else f"{share:.0%}"


def _between(trip: Trip, share_of: Callable[[Trip], float]) -> str:
    low, high = sorted((share_of(trip.at_worst), share_of(trip.at_best)))
    if chance(low) == chance(high) or high - low <= min(2 * _SURE, low):
        return chance(share_of(trip))
    if low < 0.01:
        return f"under {ceil(100 * high)}%" if high <= 0.1 else f"0–{ceil(100 * high)}%"
    return f"{floor(100 * low)}–{ceil(100 * high)}%"


def _wins(trip: Trip) -> bool | None:
    """None if the estimate is too near to 0 to say."""
    return True if trip.at_worst.mean > 0 else False if trip.at_best.mean <= 0 else None


def hourly(trip: Trip) -> Finding:
    margin, wins = trip.margin_per_hour, _wins(trip)
    rounding = abs(_rounded(trip.win_per_hour, margin) - trip.win_per_hour)
    note = f"this estimate may be off by {_margin(margin + rounding)}"
    if wins is None:
        figure = about(trip.win_per_hour, margin)
        return Finding("Too close to call: about", figure, "an hour on average", note)
    figure = about(abs(trip.win_per_hour), margin)
    return Finding("You win" if wins else LOSES, figure, "an hour on average", note)


def ahead(trip: Trip) -> Finding:
    figure = _between(trip, lambda each: each.trip_ahead)
    swing = about(trip.sd_per_hour, trip.sd_per_hour / 50)
    return Finding(
        "You end the trip ahead", figure, "of the time", f"a typical hour swings {swing}"
    )


def broke(trip: Trip) -> Finding:
    """It leads with the trip, unless that is safe and only the long run is not."""
    lead, wins = "You lose the whole bankroll", _wins(trip)
    for_ever = _between(trip, lambda each: each.risk_of_ruin)
    on_trip = _between(trip, lambda each: each.trip_ruin)
    if wins and trip.trip_ruin < _SAFE:
        return Finding(
            lead, for_ever, "of the time if you play for ever", f"{on_trip} on this trip"
        )
    note = "in the end, always" if wins is False else f"{for_ever} if you play for ever"
    return Finding(lead, on_trip, "of the time on this trip", note)


def ending(trip: Trip, share: float) -> str:
    """Where one line of the fan ends."""
    doubt = trip.margin_per_hour * trip.hours + trip.sd_per_hour * trip.hours**0.5 / 50
    return about(trip.bankroll_at(share, trip.hours), doubt)


def edge(sums: Sums) -> str:
    """Of some rounds, or "" while they are too few."""
    margin = 2 * 100 * sums.standard_error / sums.staked if sums.rounds > 1 else 100
    places = 2 if margin < 0.05 else 1 if margin < 0.5 else 0
    return f"{signed_number(100 * sums.per_unit_bet, places)}%" if margin < 3 else ""


def hours_words(hours: float) -> str:
    return f"{hours:,g} hour{'' if hours == 1 else 's'}"


def basis(rules: Rules, rounds: int, done: bool) -> str:
    """What the figures rest on."""
    shoe = f"{counted(rules.decks, 'deck')} · {rules.penetration:.0%} dealt"
    many = f"{rounds / 10**6:.0f} million" if rounds >= 10**6 else f"{round(rounds, -3):,}"
    return f"{shoe} · {many} rounds{'' if done else ' so far'}" if rounds else shoe


def heading(terms: Terms) -> str:
    span = " to ".join(dict.fromkeys((dollars(min(terms.bets)), dollars(max(terms.bets)))))
    return (
        f"With {dollars(terms.bankroll)}, bets of {span}, "
        f"and {hours_words(terms.hours)} of {terms.pace:,} rounds:"
    )


def account(trip: Trip) -> list[str]:
    lines = [str(answer(trip)) for answer in (hourly, ahead, broke)]
    lines.append(f"Nine trips in ten end between {ending(trip, 0.05)} and {ending(trip, 0.95)}.")
    soonest, latest = trip.at_best.rounds_to_overcome_luck, trip.at_worst.rounds_to_overcome_luck
    if soonest and latest:
        span = " to ".join(
            dict.fromkeys(f"{round(n, 2 - len(str(n))):,}" for n in (soonest, latest))
        )
        lines.append(f"Your edge catches up with luck’s swing after {span} rounds.")
    return [*lines, ROUGH] if trip.is_rough else lines


def with_mistakes(trip: Trip, mistakes: MistakeRate, whose: str) -> tuple[str, str]:
    """The start of a sentence, and its end, which has the figure."""
    if not mistakes.cost:
        return f"No mistakes in {whose} last {mistakes.rounds:,} rounds:", "the plan stands."
    with_them = trip.with_mistakes(mistakes)
    margin, wins = max(DOLLAR, with_them.margin_per_hour), _wins(with_them)
    result = (
        f"{'a win' if wins else 'a loss'} of about {about(abs(with_them.win_per_hour), margin)}"
    )
    if wins is None:
        result = f"about even, within {_margin(margin + abs(with_them.win_per_hour))}"
    return f"With {whose} recorded mistakes:", f"{result} an hour."
