"""This module says how far a student has come, from their tries at the steps."""

from collections.abc import Iterable
from typing import NamedTuple

from game.counting.systems import System
from game.course.steps import BASIC_STRATEGY_PART, COUNTING_PART, PASS_MARKS, Step, steps_for
from game.odds.analysis import odds_key
from game.rules import Rules


class Try(NamedTuple):
    """A try is one go at a step's test. It counts from its first question, even if it is left."""

    #: No other try has this id.
    id: str
    rules: Rules
    #: The key of the student's counting system, which matters to the counting part alone.
    system: str
    step: Step
    is_timed: bool = True
    #: How many answers have been right so far, out of the step's `PassMark.out_of`.
    right: int = 0
    is_finished: bool = False

    @property
    def has_passed(self) -> bool:
        """This says whether the try was finished, with enough right answers."""
        return self.is_finished and self.right >= PASS_MARKS[self.step].right


class StepRecord(NamedTuple):
    """This sums up a student's tries at one step."""

    step: Step
    tries: int
    #: The most right answers in a try, or None before the first.
    best: int | None
    is_passed: bool
    #: Whether every pass was made with the clock off.
    is_untimed: bool

    @property
    def best_share(self) -> float | None:
        """This is `best` as a share, from 0 to 1."""
        return None if self.best is None else self.best / PASS_MARKS[self.step].out_of


def records_of(tries: Iterable[Try], rules: Rules, system: System) -> dict[Step, StepRecord]:
    """Return the record of each step of a table's course, in order.

    Tries at any table with the same odds count. In the counting part, only this system's do.
    """
    here = [
        each
        for each in tries
        if odds_key(each.rules) == odds_key(rules)
        and (each.step in BASIC_STRATEGY_PART or each.system == system.key)
    ]

    def record(step: Step) -> StepRecord:
        own = [each for each in here if each.step is step]
        test = (BASIC_STRATEGY_PART if step in BASIC_STRATEGY_PART else COUNTING_PART)[-1]
        passes = [each for each in here if each.has_passed and each.step in (step, test)]
        is_untimed = bool(passes) and not any(each.is_timed for each in passes)
        best = max((each.right for each in own), default=None)
        return StepRecord(step, len(own), best, bool(passes), is_untimed)

    return {step: record(step) for step in steps_for(rules, system)}


def next_step(records: dict[Step, StepRecord]) -> Step | None:
    """Return the first step that has not been passed, or None if all have."""
    return next((step for step, record in records.items() if not record.is_passed), None)
