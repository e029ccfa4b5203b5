"""This module defines the terms of a trip, and reads and checks them as people type them."""

import re
from typing import NamedTuple

from game.counting.ramp import MOST_UNITS, Ramp
from game.errors import BadInput
from game.kinds import MAX_DOLLARS
from game.money import DOLLAR, cents_in, dollars, parse_money
from game.numbers import parse_number, parse_whole
from game.rules import Rules
from game.text import quoted

#: A trip's length in hours, unless the player gives one.
HOURS = 3
#: The rounds played in an hour, unless the player gives a figure.
PACE = 80
#: The long-run risk of ruin that bets are suggested for, unless the player gives one.
RISK = 0.05
#: The largest suggested bet as a multiple of the smallest, unless the player gives a figure.
SPREAD = 12
#: The longest trip that can be planned.
_MOST_HOURS = 100_000
#: The most rounds an hour that can be planned.
_FASTEST_PACE = 10_000


class Terms(NamedTuple):
    """Terms are what the player means to do on a trip: the cash, the bets and the time."""

    #: The cash that the player brings, in cents.
    bankroll: int
    #: The bets, in cents.
    ramp: Ramp
    hours: float
    #: Rounds an hour.
    pace: int


def parse_stake(text: str) -> int:
    """Return a typed bankroll or bet in cents. Raise BadInput if it is $0 or too large."""
    cents, most = parse_money(text), MAX_DOLLARS * DOLLAR
    if 0 < cents <= most:
        return cents
    limit = f"at most {dollars(most)}" if cents else "above $0"
    raise BadInput(f"{quoted(text)} must be {limit}.")


def parse_bet(rules: Rules, text: str) -> int:
    """Return a typed bet in cents. Raise BadInput unless the table would take it."""
    cents, least = parse_money(text), rules.min_bet * DOLLAR
    if cents < least:
        raise BadInput(f"{dollars(cents)} is below this table’s minimum, {dollars(least)}.")
    if cents % DOLLAR:
        raise BadInput(f"{dollars(cents)} has cents in it, and a bet is whole dollars.")
    check_bets(rules, cents, Ramp.of([cents]))
    return parse_stake(text)


def parse_hours(text: str) -> float:
    """Return the hours in a time such as "2.5", "3h", "2:30" or "90 min", or raise BadInput."""
    hours = _hours_in(" ".join(text.lower().split()))
    if 0 < hours <= _MOST_HOURS:
        return hours
    raise BadInput(f"{quoted(text)} is not a number of hours above 0 and up to {_MOST_HOURS:,}.")


def _hours_in(text: str) -> float:
    """Return the hours in a lower-case length of time, or 0 if it is not one."""
    hour, minute = "(?:h|hrs?|hours?)", "(?:m|mins?|minutes?)"
    if match := re.fullmatch(rf"(\d{{1,6}})(?::| ?{hour} ?)([0-5]\d)(?: ?{minute})?", text):
        return int(match[1]) + int(match[2]) / 60
    if match := re.fullmatch(rf"(?:(\d{{1,6}}) ?{hour} ?)?(\d{{1,6}}) ?{minute}", text):
        return int(match[1] or 0) + int(match[2]) / 60
    return float(parse_number(re.sub(f" ?{hour}$", "", text)) or 0)


def parse_pace(text: str) -> int:
    """Return the whole rounds an hour in text such as "80" or "80/h", or raise BadInput."""
    unit = "(?i)(?: rounds| hands)?(?: ?(?:/|per|an) ?(?:h|hr|hour))?$"
    rounds = parse_whole(re.sub(unit, "", " ".join(text.split())))
    if rounds and rounds <= _FASTEST_PACE:
        return rounds
    raise BadInput(f"{quoted(text)} is not a whole number of rounds from 1 to {_FASTEST_PACE:,}.")


def parse_risk(text: str) -> float:
    """Return the chance, from 0 to 1, in text such as "5%", "5" or "0.05", or raise BadInput."""
    typed = " ".join(text.lower().split())
    bare = re.sub(" ?(?:%|per ?cent)$", "", typed)
    number = parse_number(bare) or 0
    if bare == typed and number == 1:
        raise BadInput(f"{quoted(text)} could be 1% or a certainty. Write 1%.")
    risk = float(number if bare == typed and number < 1 else number / 100)
    if 0 < risk < 1:
        return risk
    raise BadInput(f"{quoted(text)} is not a risk above 0% and below 100%, such as 5%.")


def risk_words(risk: float) -> str:
    """Return a risk that the player has chosen as a percentage, such as "5%" or "13.5%"."""
    return f"{100 * risk:g}%"


def parse_spread(text: str) -> int:
    """Return the spread in text such as "12", "1-12" or "1 to 12", or raise BadInput."""
    spread = parse_whole(
        re.sub("^1 ?(?:[-–:]|to) ?| ?(?:x|units)$", "", " ".join(text.lower().split()))
    )
    if spread and spread <= MOST_UNITS:
        return spread
    raise BadInput(f"{quoted(text)} is not a spread from 1 to {MOST_UNITS:,}, such as 12.")


def parse_result(text: str) -> int:
    """Return the cents won in text such as "500", "-$1,200" or "lost 80", or raise BadInput."""
    typed = " ".join(text.lower().split())
    lost = re.fullmatch(r"(?:\$? ?[-−–]|lost|down) ?(.*)|\((.*)\)", typed)
    cents = cents_in((lost[1] or lost[2] or "") if lost else re.sub(r"^(?:\+|won|up) ?", "", typed))
    if cents is None or cents > MAX_DOLLARS * DOLLAR:
        raise BadInput(f"{quoted(text)} is not a win or a loss in dollars, such as 500 or -1200.")
    return -cents if lost else cents


def check_result(bankroll: int, result: int) -> None:
    """Raise BadInput if a trip's result is a loss of more than its bankroll."""
    if result < -bankroll:
        raise BadInput(
            f"A loss of {dollars(-result)} is more than the bankroll, {dollars(bankroll)}."
        )


def check_bets(rules: Rules, bankroll: int, ramp: Ramp) -> None:
    """Raise BadInput if a bet is over the table's maximum, or the bankroll covers no bet."""
    if 0 < (most := rules.max_bet * DOLLAR) < ramp.largest:
        raise BadInput(
            f"A bet of {dollars(ramp.largest)} is above this table’s maximum, {dollars(most)}."
        )
    if bankroll < ramp.smallest:
        raise BadInput(f"The bankroll must cover a bet of {dollars(ramp.smallest)}.")
