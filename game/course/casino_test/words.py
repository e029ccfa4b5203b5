"""This module has the words before and during the casino test."""

from game.coach.phrases import Remark
from game.coach.standard import ErrorKind
from game.counting.bet_words import span_label, wager_words
from game.counting.choices import Counting
from game.counting.words import count_text
from game.course.casino_test.conditions import (
    COUNT_TOLERANCE,
    LEAST_ROUNDS,
    LEAST_SHOES,
    MARKS,
    SECONDS_TO_DECIDE,
)
from game.course.casino_test.proctor import CountAnswer
from game.rules import Rules
from game.text import capitalised

TITLE = "Casino test"
SKILLS = {
    ErrorKind.PLAY: "Playing",
    ErrorKind.INDEX: "Index plays",
    ErrorKind.BET: "Betting",
    ErrorKind.COUNT: "Counting",
}
RULE = "Count every card, and follow your plan."
REASON = "You sit with three other players. The count is hidden, and the coach says nothing."
TASK = (
    f"Play at least {LEAST_SHOES} shoes and {LEAST_ROUNDS} rounds, in about a quarter of an hour. "
    f"With the clock on, you have {SECONDS_TO_DECIDE} seconds for each bet, move and answer, and "
    "a late one is a miss. The dealer asks for the running count once the cards have gone, and "
    "puts you right only if you miss. No real cash is at stake, and leaving counts as a try."
)
QUESTION = "What is the running count?"
TOO_LATE = "Too slow: a miss"
#: The title, the warning and the button of the window that asks before leaving.
GIVE_UP = "Give up the test?", "It counts as a try, and you get no report.", "Give up"
#: A lesson's table has room for this many steps of a ramp.
_MOST_LINES = 7


def bet_lines(counting: Counting) -> list[tuple[str, str]]:
    """Return each step of the ramp with its wager. A long ramp has its middle left out."""
    ramp = counting.ramp.merged()
    lines = [
        (span_label(*span), capitalised(wager_words(wager)))
        for wager, span in zip(ramp.wagers, ramp.spans, strict=True)
    ]
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 2 : -1] = [("and so on", "")]
    return lines


def bets_caption(counting: Counting, rules: Rules) -> str:
    """Return the line under the ramp, which says what count it goes by and where that starts."""
    system = counting.system
    start = count_text(system.starting_count(rules.decks))
    return f"Go by the {system.name} {system.count_name}. Each shoe starts at {start}."


def mark_lines() -> list[tuple[str, str]]:
    """Return each skill with the share that passes it."""
    names = SKILLS | {ErrorKind.COUNT: f"Counting, within {COUNT_TOLERANCE}"}
    return [(names[kind], f"{float(share):.0%}") for kind, share in MARKS.items()]


def footnote(*, is_plan_given: bool) -> str:
    """Return the line under the lesson's pictures."""
    if is_plan_given:
        return "The course has filled in your plan. You can change it under Learn > Plan a trip."
    return "The shoes are picked so that big bets and your index plays come up."


def progress_title(share: float) -> str:
    """Return the banner's title for a test that is this far along, where 1 is its planned end."""
    return f"{TITLE} · {share:.0%} done" if share < 1 else f"{TITLE} · extra rounds"


def correction(answer: CountAnswer) -> Remark:
    """Return what the dealer says to a student who has lost the count."""
    return Remark(f"It is {count_text(answer.running)}.", "That is a miss. Count on from there.")
