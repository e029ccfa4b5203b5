"""This module puts a trip into words. No figure gets more digits than its margin allows."""

from collections.abc import Callable
from math import ceil, floor, log10
from typing import NamedTuple

from game.money import DOLLAR, dollars
from game.planner.trip import Z_95, MistakeRate, Terms, Trip
from game.rules import Rules
from game.simulation.tally import Sums
from game.text import counted, signed_number

#: The lines of the fan chart of bankrolls: the share of trips that lie under each, and its name.
FAN = {0.95: "best 5%", 0.75: "best 25%", 0.5: "median", 0.25: "worst 25%", 0.05: "worst 5%"}
#: The warning for a trip that is too small for the model.
ROUGH = "With so few bets in the bankroll or in the trip, the chances are only rough."
_IN_THE_END = "If you keep playing, you will lose it all in the end."
#: A chance that may be further from the truth than this is given as a range.
_CHANCE_MARGIN = 0.02
#: A trip is safe if its chance of ruin is below this.
_SAFE_RISK = 0.01


class Finding(NamedTuple):
    """A finding is one of the planner's answers, in parts so that its figure can be drawn large.

    As a string it reads "`lead` `figure` `rest`. `note`", where the note is a whole sentence.
    """

    lead: str
    figure: str
    rest: str
    note: str
    #: Whether the figure is money lost.
    is_loss: bool = False

    def __str__(self) -> str:
        return f"{self.lead} {self.figure} {self.rest}. {self.note}"


def _rounding_step(margin: float) -> int:
    """Return the power of ten, in cents, to which to round a sum with this margin of error."""
    return int(10 ** max(0, floor(log10(max(1, margin)))))


def _rounded(cents: float, margin: float) -> int:
    """Return `cents` rounded to the last digit that its `margin` of error leaves meaningful."""
    return round(cents / _rounding_step(margin)) * _rounding_step(margin)


def about(cents: float, margin: float) -> str:
    """Return a sum as dollars, rounded to suit its `margin` of error. Both are in cents."""
    return dollars(_rounded(cents, margin))


def _margin_text(margin: float) -> str:
    """Return a margin of error in cents as dollars, rounded up to a digit or two."""
    digit = _rounding_step(margin / 2)
    return dollars(ceil(margin / digit) * digit)


def chance(share: float) -> str:
    """Return a chance from 0 to 1 as a percentage, with a decimal place if it is under 1%."""
    if 0.001 <= share < 0.0095:
        return f"{share:.1%}"
    if share < 0.001:
        return "under 0.1%"
    return "over 99%" if share > 0.99 else f"{share:.0%}"


def _chance_or_range(trip: Trip, share_of: Callable[[Trip], float]) -> str:
    """Return the chance `share_of(trip)` as "27%", or as "13–41%" if it is that uncertain."""
    low, high = sorted((share_of(trip.at_worst), share_of(trip.at_best)))
    if chance(low) == chance(high) or high - low <= min(2 * _CHANCE_MARGIN, low):
        return chance(share_of(trip))
    if low < 0.01:
        return f"under {ceil(100 * high)}%" if high <= 0.1 else f"0–{ceil(100 * high)}%"
    return f"{floor(100 * low)}–{ceil(100 * high)}%"


def _wins(trip: Trip) -> bool | None:
    """Return whether the game wins on average, or None if the estimate is too near 0 to say."""
    if trip.at_worst.mean > 0:
        return True
    return False if trip.at_best.mean <= 0 else None


def hourly(trip: Trip) -> Finding:
    """Return the finding on the average win or loss in an hour, with its margin of error."""
    margin, wins = trip.margin_per_hour, _wins(trip)
    rounding = abs(_rounded(trip.win_per_hour, margin) - trip.win_per_hour)
    note = f"This may be off by {_margin_text(margin + rounding)}."
    if wins is None:
        figure = about(trip.win_per_hour, margin)
        return Finding("Too close to call: about", figure, "an hour on average", note)
    figure = about(abs(trip.win_per_hour), margin)
    return Finding(
        "You win" if wins else "This game loses",
        figure,
        "an hour on average",
        note,
        is_loss=not wins,
    )


def ahead(trip: Trip) -> Finding:
    """Return the finding on the chance of ending the trip ahead, with an hour's swing."""
    figure = _chance_or_range(trip, lambda each: each.trip_ahead)
    swing = about(trip.sd_per_hour, trip.sd_per_hour / 50)
    return Finding(
        "You end the trip ahead",
        figure,
        "of the time",
        f"An hour often ends {swing} better or worse than average.",
    )


def broke(trip: Trip) -> Finding:
    """Return the finding on the chance of losing the whole bankroll.

    It leads with this trip's risk, unless the game wins and the trip is safe. Then it leads with
    the risk of playing for ever.
    """
    lead, wins = "You lose the whole bankroll", _wins(trip)
    for_ever = _chance_or_range(trip, lambda each: each.risk_of_ruin)
    on_trip = _chance_or_range(trip, lambda each: each.trip_ruin)
    if wins and trip.trip_ruin < _SAFE_RISK:
        return Finding(
            lead, for_ever, "of the time if you play for ever", f"On this trip, it is {on_trip}."
        )
    note = _IN_THE_END if wins is False else f"If you play for ever, it is {for_ever}."
    return Finding(lead, on_trip, "of the time on this trip", note)


def ending(trip: Trip, share: float) -> str:
    """Return in dollars the final bankroll that a fraction `share` of trips are at or below."""
    margin = trip.margin_per_hour * trip.hours + trip.sd_per_hour * trip.hours**0.5 / 50
    return about(trip.bankroll_at(share, trip.hours), margin)


class RoundedEdge(NamedTuple):
    """This is a player's edge in percent, rounded to the decimal places that can be trusted."""

    percent: float
    places: int

    def __str__(self) -> str:
        return f"{signed_number(self.percent, self.places)}%"


def edge_at(sums: Sums) -> RoundedEdge | None:
    """Return the player's edge over some rounds, or None if they are too few to tell."""
    margin = Z_95 * 100 * sums.standard_error / sums.staked if sums.rounds > 1 else 100
    places = 2 if margin < 0.05 else 1 if margin < 0.5 else 0
    return RoundedEdge(round(100 * sums.per_unit_bet, places), places) if margin < 3 else None


def hours_words(hours: float) -> str:
    """Return a length of time such as "1 hour" or "2.5 hours"."""
    return f"{hours:,g} hour{'' if hours == 1 else 's'}"


def basis(rules: Rules, rounds: int, done: bool) -> str:
    """Return what the figures rest on, such as "6 decks · 75% dealt · 2 million rounds simulated".

    `done` says whether the simulation has ended.
    """
    shoe = f"{counted(rules.decks, 'deck')} · {rules.penetration:.0%} dealt"
    many = f"{rounds / 10**6:.0f} million" if rounds >= 10**6 else f"{round(rounds, -3):,}"
    return f"{shoe} · {many} rounds simulated{'' if done else '...'}" if rounds else shoe


def heading(terms: Terms) -> str:
    """Return the line that restates the bankroll, the bets and the hours above the findings."""
    span = " to ".join(dict.fromkeys((dollars(min(terms.bets)), dollars(max(terms.bets)))))
    return (
        f"With {dollars(terms.bankroll)}, bets of {span}, "
        f"and {hours_words(terms.hours)} of {terms.pace:,} rounds:"
    )


def account(trip: Trip) -> list[str]:
    """Return the planner's whole answer as sentences, one to a line, for the `plan` command."""
    lines = [str(answer(trip)) for answer in (hourly, ahead, broke)]
    lines.append(f"Nine trips in ten end between {ending(trip, 0.05)} and {ending(trip, 0.95)}.")
    soonest, latest = trip.at_best.rounds_to_overcome_luck, trip.at_worst.rounds_to_overcome_luck
    if soonest and latest:
        span = " to ".join(
            dict.fromkeys(f"{round(n, 2 - len(str(n))):,}" for n in (soonest, latest))
        )
        lines.append(f"It takes {span} rounds for your edge to add up to luck’s usual swing.")
    return [*lines, ROUGH] if trip.is_rough else lines


def with_mistakes(trip: Trip, mistakes: MistakeRate, whose: str) -> tuple[str, str]:
    """Return the sentence on the hourly result after a player's mistakes, in two parts.

    The second part has the figure. `whose` is a possessive such as "your".
    """
    if not mistakes.cost:
        return f"No mistakes in {whose} last {mistakes.rounds:,} rounds:", "these figures hold."
    with_them = trip.with_mistakes(mistakes)
    margin, wins = max(DOLLAR, with_them.margin_per_hour), _wins(with_them)
    result = (
        f"{'a win' if wins else 'a loss'} of about {about(abs(with_them.win_per_hour), margin)}"
    )
    if wins is None:
        result = f"about even, within {_margin_text(margin + abs(with_them.win_per_hour))}"
    return f"With {whose} recorded mistakes:", f"{result} an hour."
