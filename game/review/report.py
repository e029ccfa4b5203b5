"""This module adds verdicts up into a report of errors by kind."""

from collections.abc import Iterable
from typing import NamedTuple

from game.coach.standard import ErrorKind, Verdict


class SkillTotals(NamedTuple):
    """These are the totals for one kind of decision."""

    decisions: int = 0
    errors: int = 0
    #: The errors cost this many cents on average.
    cost: float = 0

    def plus(self, other: "SkillTotals") -> "SkillTotals":
        """Return these totals with `other` added."""
        decisions, errors = self.decisions + other.decisions, self.errors + other.errors
        return SkillTotals(decisions, errors, self.cost + other.cost)


#: A report has the totals of every kind, also of those that never came up.
Report = dict[ErrorKind, SkillTotals]


def report_of(verdicts: Iterable[Verdict]) -> Report:
    """Return the totals of some verdicts."""
    return summed((kind, SkillTotals(1, int(not right), cost)) for kind, right, cost in verdicts)


def summed(parts: Iterable[tuple[ErrorKind, SkillTotals]]) -> Report:
    """Return the report in which each kind has the sum of its `parts`."""
    report = dict.fromkeys(ErrorKind, SkillTotals())
    for kind, totals in parts:
        report[kind] = report[kind].plus(totals)
    return report
