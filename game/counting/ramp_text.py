"""This module reads and writes ramps as people type them, such as "1,2,4" or "$20, 2:2x$60"."""

import re
from collections.abc import Sequence
from itertools import pairwise

from game.counting.ramp import (
    FURTHEST_COUNT,
    LONGEST,
    MOST_HANDS,
    MOST_UNITS,
    NO_WAGER,
    Ramp,
    Wager,
)
from game.errors import BadInput
from game.kinds import MAX_DOLLARS
from game.money import DOLLAR, plain
from game.text import quoted

#: What a ramp may be, in words for an error message.
_ALLOWED = (
    f"up to {LONGEST} bets in whole units to {MOST_UNITS}, such as 1,2,4,8,12, or in dollars, such "
    "as $20,$40,$80. 2:4 bets 4 from a count of +2 up, 2x4 is two hands of 4, and 0 sits out"
)
#: A shell takes "$2" for a variable, and so turns "$20,$40" into "0,0".
_SHELL_HINT = " In a shell, put a ramp in dollars inside single quotes."
#: No ramp that we take needs more characters.
_LONGEST_TEXT = 1000
_STEP = (
    r"(?:(?P<count>[+-]?\d{1,3}):)?(?:(?P<hands>\d{1,4})x)?"
    r"(?P<sign>\$)?(?P<whole>0|[1-9]\d{0,11})(?:\.(?P<cents>\d\d))?"
)
_PLAIN = str.maketrans({"–": "-", "−": "-", "×": "x", "X": "x", "*": "x"})


def parse_ramp(text: str) -> Ramp:
    """Return the ramp in text such as "1,2,4", "$20 $40" or "0, -1:1, 2:2x4", or raise BadInput."""
    typed = " ".join(text[: _LONGEST_TEXT + 1].translate(_PLAIN).split())
    typed = typed.strip("[](){} ").rstrip(",;")
    if re.fullmatch(r"\$?\d+ ?(?:-|to) ?\$?\d+", typed):
        raise BadInput(f"{quoted(text)} is a spread. A ramp has the bet at each count: 1,2,4,8,12.")
    found = [re.fullmatch(_STEP, step) for step in _steps_in(typed)]
    steps = [step for step in found if step]
    try:
        if len(text) > _LONGEST_TEXT or not len(found) == len(steps) <= LONGEST:
            is_mangled = re.search(r"(?:^|[,:x ])(?:00|,)", typed)
            raise BadInput(f"give {_ALLOWED}.{_SHELL_HINT if is_mangled else ''}")
        return Ramp(tuple(map(_wager, steps)), _starts(steps), _is_money(steps))
    except BadInput as fault:
        raise BadInput(f"{quoted(text)} is not a ramp: {fault}") from None


def _steps_in(typed: str) -> list[str]:
    """Return the text of each step, with no spaces or marks of thousands in it."""
    typed = re.sub(r" ?([:x]) ?|(\$) ", r"\1\2", typed)
    typed = re.sub(r"\$\d{1,3}(?:,\d{3})+(?![\d:x])", lambda bet: bet[0].replace(",", ""), typed)
    return re.split(r" ?[,;] ?| |(?<=\d)-", typed)


def _wager(step: re.Match[str]) -> Wager:
    bet, hands = int(step["whole"]), int(step["hands"] or 1)
    if not 1 <= hands <= MOST_HANDS:
        raise BadInput("play one hand or two. The hands come first, so 2x4 is two hands of 4.")
    if step["sign"]:
        if bet > MAX_DOLLARS:
            raise BadInput(f"no bet can be over ${MAX_DOLLARS:,}.")
        bet = bet * DOLLAR + int(step["cents"] or 0)
    elif step["cents"] or bet > MOST_UNITS:
        raise BadInput(f"give {_ALLOWED}.")
    return Wager(bet, hands) if bet else NO_WAGER


def _starts(steps: list[re.Match[str]]) -> tuple[int, ...]:
    """Return the count at which each step but the first starts. A bare bet goes by its place."""
    if steps[0]["count"]:
        raise BadInput("start with a bare bet, which is for every lower count, as in 1, 2:4.")
    if any(one["count"] and not other["count"] for one, other in pairwise(steps)):
        raise BadInput("once a bet has a count, every later one needs its count too.")
    starts = tuple(int(step["count"] or place) for place, step in enumerate(steps))[1:]
    if any(one >= other for one, other in pairwise(starts)):
        raise BadInput("each count must be higher than the one before.")
    if not all(-FURTHEST_COUNT < start <= FURTHEST_COUNT for start in starts):
        raise BadInput(f"its counts must be from {1 - FURTHEST_COUNT} to {FURTHEST_COUNT}.")
    return starts


def _is_money(steps: list[re.Match[str]]) -> bool:
    """Return whether the bets are in dollars. They must all be in dollars or all in units."""
    signs = {bool(step["sign"]) for step in steps if _wager(step).hands}
    if not signs:
        raise BadInput(f"it never bets.{_SHELL_HINT}")
    if len(signs) > 1:
        raise BadInput("it mixes dollars and units. Put $ before every bet, or before none.")
    return signs.pop()


def spell_ramp(ramp: Ramp) -> str:
    """Return a ramp as `parse_ramp` takes it.

    >>> spell_ramp(parse_ramp("1 2 4")), spell_ramp(parse_ramp("0,-1:$20,2:2x$1,000"))
    ('1,2,4', '0, -1:$20, 2:2x$1000')
    """

    def spelled(wager: Wager) -> str:
        bet = f"${plain(wager.bet)}" if ramp.is_money and wager.hands else str(wager.bet)
        return f"{wager.hands}x{bet}" if wager.hands > 1 else bet

    first, *others = map(spelled, ramp.wagers)
    if ramp.starts == tuple(range(1, len(ramp.wagers))):
        return ",".join([first, *others])
    return ", ".join([first, *map("{}:{}".format, ramp.starts, others)])


def ramp_of_units(units: object) -> Ramp:
    """Return the ramp for a list of whole units, as `Ramp.of` reads it, or raise BadInput."""
    if not (isinstance(units, Sequence) and all(type(bet) is int and bet >= 0 for bet in units)):
        raise BadInput(f"{quoted(units)} is not a ramp: give whole units, such as [1, 2, 4].")
    return parse_ramp(",".join(map(str, units)))
