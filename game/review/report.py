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


class Mistakes(NamedTuple):
    """This holds the errors in some rounds, by kind, and the facts needed to describe them."""

    report: Report
    #: Whether any of the rounds was judged as a counter's, so that index plays could come up.
    has_counted: bool
    #: This many rounds are left out because they have not been valued yet.
    waiting: int = 0

    @property
    def total(self) -> SkillTotals:
        """Return the totals of all kinds. The cost is the sum of each kind's whole cents."""
        decisions, errors, costs = zip(*self.report.values(), strict=True)
        return SkillTotals(sum(decisions), sum(errors), sum(map(round, costs)))

    def with_verdicts(self, verdicts: Iterable[Verdict]) -> "Mistakes":
        """Return these mistakes with more verdicts added to the report."""
        return self._replace(report=summed([*self.report.items(), *report_of(verdicts).items()]))
