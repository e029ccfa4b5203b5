"""This module has what the planner's pages and windows share: whose plan is open, and for where."""

from collections.abc import Callable
from typing import TypeVar

from game import BadInput, Rules
from game.counting.at_table import can_count
from game.counting.choices import Counting
from game.planner.plan import Plan
from scenes.core.context import Context
from scenes.journal.plans import Plans
from sprites.widgets import TextField

Value = TypeVar("Value")


class Planning:
    """This is one player's plan for the table `rules`. Setting `plan` saves it."""

    def __init__(self, context: Context, player: str, rules: Rules) -> None:
        self.context, self.player, self.rules = context, player, rules
        self._plans = context.service(Plans)

    @property
    def plan(self) -> Plan:
        return self._plans.plan(self.player, self.rules)

    @plan.setter
    def plan(self, plan: Plan) -> None:
        self._plans.save(self.player, self.rules, plan)

    @property
    def counts(self) -> bool:
        """This says whether the plan goes by the count. Otherwise it has one bet."""
        return self.context.settings.count and can_count(self.rules)

    @property
    def in_use(self) -> Counting:
        """This is how the player plays and bets under the plan."""
        return self.plan.in_use(counts=self.counts)


class FieldReader:
    """This reads the fields of a form, and notes the first one that cannot be used."""

    def __init__(self) -> None:
        #: The label of the first bad field and what is wrong with it, or "".
        self.fault = ""

    def read(
        self, label: str, field: TextField, parse: Callable[[str], Value], old: Value
    ) -> Value:
        """Return what `parse` makes of a field, or `old` if it raises BadInput."""
        try:
            if not field.text.strip():
                raise BadInput("there is no figure yet.")
            return parse(field.text)
        except BadInput as error:
            self.fault = self.fault or f"{label}: {error}"
            return old
