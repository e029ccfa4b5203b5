"""This module puts a trip into words. No figure gets more digits than its margin allows."""

from collections.abc import Callable, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from game.coach.phrases import roughly
from game.money import DOLLAR, dollars
from game.planner.terms import Terms
from game.planner.trip import Z_95, MistakeRate, Trip
from game.simulation.setup import Setup
from game.simulation.tally import Sums
from game.text import counted, signed_number

#: The lines of the fan chart of bankrolls: the share of trips that lie under each, and its name.
FAN = {0.95: "best 5%", 0.75: "best 25%", 0.5: "typical", 0.25: "worst 25%", 0.05: "worst 5%"}
#: The warning for a trip that is too small for the model.
ROUGH = "With so few bets in the bankroll or in the trip, the chances are only rough."
_IN_THE_END = "If you keep playing, you will lose it all in the end."
#: A chance that may be further from the truth than this is given as a range.
_CHANCE_MARGIN = 0.02
#: A plan that wins on average is warned of if it goes broke on more than this share of trips.
_RECKLESS_RISK = 0.25
#: A result in the best or worst of these shares of trips gets these words.
_LUCK = ((0.01, "very rare {} luck"), (0.1, "unusually {} luck"), (0.35, "ordinary {} luck"))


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


def wins(trip: Trip) -> bool | None:
    """Return whether the game wins on average, or None if the estimate is too near 0 to say."""
    if trip.at_worst.mean > 0:
        return True
    return False if trip.at_best.mean <= 0 else None


def hourly(trip: Trip) -> Finding:
    """Return the finding on the average win or loss in an hour, with its margin of error."""
    margin, does_win = trip.margin_per_hour, wins(trip)
    rounding = abs(_rounded(trip.win_per_hour, margin) - trip.win_per_hour)
    note = f"This may be off by {_margin_text(margin + rounding)}."
    if does_win is None:
        figure = about(trip.win_per_hour, margin)
        return Finding("Too close to call: about", figure, "an hour on average", note)
    figure = about(abs(trip.win_per_hour), margin)
    return Finding(
        "You win" if does_win else "This game loses",
        figure,
        "an hour on average",
        note,
        is_loss=not does_win,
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


def long_run_risk(trip: Trip) -> str:
    """Return the chance of ever losing the bankroll, such as "5%". A losing game has "100%"."""
    if wins(trip) is False:
        return "100%"
    return _chance_or_range(trip, lambda each: each.risk_of_ruin)


def broke(trip: Trip) -> Finding:
    """Return the finding on the chance of losing the whole bankroll on this trip."""
    on_trip = _chance_or_range(trip, lambda each: each.trip_ruin)
    for_ever = f"If you play for ever, it is {long_run_risk(trip)}."
    note = _IN_THE_END if wins(trip) is False else for_ever
    return Finding("You lose the whole bankroll", on_trip, "of the time on this trip", note)


def warning(trip: Trip) -> str:
    """Return the one sentence that a player should read beside the figures, or ""."""
    if wins(trip) and trip.trip_ruin > _RECKLESS_RISK:
        return "These bets are too large for this bankroll. You win only while it lasts."
    if trip.is_rough:
        return ROUGH
    return _IN_THE_END if wins(trip) is False else ""


def early_answer(win_per_hour: float, error: float) -> str:
    """Return a win an hour in cents, with its standard `error`, for a progress bar."""
    margin = Z_95 * error
    return f"so far {about(win_per_hour, margin)} an hour, within {_margin_text(margin)}"


def two_figures(number: int) -> str:
    """Return a whole number to two significant figures, such as "25,000"."""
    return f"{round(number, 2 - len(str(number))):,}"


def looking_back(trip: Trip, result: int) -> tuple[str, str, str]:
    """Return three sentences on a trip that won `result` cents: its luck, its rank, the average."""
    share = trip.share_at_or_below(result)
    is_bad = share < 0.5
    tail = min(share, 1 - share)
    luck = next((words for most, words in _LUCK if tail < most), "about average")
    did = (
        f"{'Winning' if result > 0 else 'Losing'} {dollars(abs(result))}"
        if result
        else "Breaking even"
    )
    how_many = f"About {counted(round(100 * tail), 'trip')} in 100"
    if tail < 0.005:
        how_many = "Fewer than 1 trip in 200"
    average = about(
        abs(trip.win_per_hour) * trip.hours, max(DOLLAR, trip.margin_per_hour * trip.hours)
    )
    return (
        f"{did} in {hours_words(trip.hours)} is {luck.format('bad' if is_bad else 'good')}.",
        f"{how_many} with this plan would end {'that low or lower' if is_bad else 'higher'}.",
        f"While the bankroll lasts, it {'wins' if trip.mean > 0 else 'loses'} {average} in that "
        "time on average.",
    )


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


def basis(rounds: int, *, done: bool) -> str:
    """Return what the figures rest on, such as "2 million rounds simulated", or "" for none.

    `done` says whether the simulation has ended.
    """
    many = f"{rounds / 10**6:.0f} million" if rounds >= 10**6 else f"{round(rounds, -3):,}"
    return f"{many} rounds simulated{'' if done else '...'}" if rounds else ""


def percentages(parts: Sequence[int]) -> list[int]:
    """Return each part's share of them all in whole percent, rounded so as to add up to 100."""
    exact = [100 * part / sum(parts) for part in parts]
    by_remainder = sorted(range(len(parts)), key=lambda place: -(exact[place] % 1))
    rounded_up = by_remainder[: 100 - sum(map(floor, exact))]
    return [floor(share) + (place in rounded_up) for place, share in enumerate(exact)]


def compact(chance_text: str) -> str:
    """Return a chance's words in the form that fits a large figure: "<0.1%" for "under 0.1%"."""
    return chance_text.replace("under ", "<").replace("over ", ">")


def about_plan(pace: int, setup: Setup | None) -> str:
    """Return a sentence on a plan's pace, and on the counting in `setup` if it is given."""
    rounds = f"{counted(pace, 'round')} an hour"
    if not setup:
        return f"This plan has {rounds}."
    plays = counted(len(setup.strategy.plays), "index play")
    return f"This plan uses {setup.system.name}, {plays} and {rounds}."


def plays_worth(plays: int, worth: float, cost_of_changes: float) -> str:
    """Return what a number of index plays add, and their changed indices cost, in cents an hour."""
    if not plays:
        return "You use no index plays, so you always follow basic strategy."
    adds = f"{'add' if worth >= 0 else 'cost'}{'s' if plays == 1 else ''}"
    told = f"With your bets, your {counted(plays, 'play')} {adds} {roughly(worth)} an hour."
    changes = f" The indices that you changed cost {roughly(cost_of_changes)} an hour."
    return told + (changes if cost_of_changes else "")


def _bets_words(terms: Terms) -> str:
    return " to ".join(dict.fromkeys(map(dollars, (terms.ramp.smallest, terms.ramp.largest))))


def terms_words(terms: Terms) -> str:
    """Return a sentence that restates a plan's bankroll, bets and pace."""
    return (
        f"Your plan has {dollars(terms.bankroll)}, bets of {_bets_words(terms)} "
        f"and {counted(terms.pace, 'round')} an hour."
    )


def heading(terms: Terms) -> str:
    """Return the line that restates the bankroll, the bets and the hours above the findings."""
    return (
        f"With {dollars(terms.bankroll)}, bets of {_bets_words(terms)}, "
        f"and {hours_words(terms.hours)} of {terms.pace:,} rounds:"
    )


def overcoming_luck(trip: Trip) -> str:
    """Return a sentence with N0 and SCORE, or "" unless the game is sure to win."""
    soonest, latest = trip.at_best.rounds_to_overcome_luck, trip.at_worst.rounds_to_overcome_luck
    if not (soonest and latest):
        return ""
    span = " to ".join(dict.fromkeys(map(two_figures, (soonest, latest))))
    return (
        f"Your edge equals luck’s usual swing after {span} rounds (N0). SCORE is {trip.score:.0f}."
    )


def account(trip: Trip) -> list[str]:
    """Return the planner's whole answer as sentences, one to a line, for the `plan` command."""
    lines = [str(answer(trip)) for answer in (hourly, ahead, broke)]
    lines.append(f"Nine trips in ten end between {ending(trip, 0.05)} and {ending(trip, 0.95)}.")
    lines += overcoming_luck(trip), "" if warning(trip) == _IN_THE_END else warning(trip)
    return [line for line in lines if line]


def with_mistakes(trip: Trip, mistakes: MistakeRate, whose: str) -> tuple[str, str]:
    """Return the sentence on the hourly result after a player's mistakes, in two parts.

    The second part has the figure. `whose` is a possessive such as "your".
    """
    if not mistakes.cost:
        return f"No mistakes in {whose} last {mistakes.rounds:,} rounds:", "these figures hold."
    with_them = trip.with_mistakes(mistakes)
    margin, does_win = max(DOLLAR, with_them.margin_per_hour), wins(with_them)
    result = (
        f"{'a win' if does_win else 'a loss'} of about {about(abs(with_them.win_per_hour), margin)}"
    )
    if does_win is None:
        result = f"about even, within {_margin_text(margin + abs(with_them.win_per_hour))}"
    return f"With {whose} recorded mistakes:", f"{result} an hour."
