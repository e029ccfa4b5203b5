"""This module keeps every player's plans for as long as the window is open, and saves changes."""

from functools import partial

from game import Rules
from game.coach.standard import Standard
from game.counting.choices import Counting
from game.planner.plan import Plan
from game.store.plans import PlansFile, SavedPlan, plan_among
from scenes.core.context import Context, Service


class Plans(Service):
    """This gives the planner, the coach, the drills and the chart one plan for a player and table.

    Making it reads the user's folder, so the launch does that.
    """

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._file = PlansFile(context.notices.tell)
        self._saved = self._file.load()
        self._outbox = context.open_outbox("Your plan cannot be saved")

    def plan(self, player: str, rules: Rules) -> Plan:
        """Return a player's plan for a table, or the one to start from if they have none."""
        return plan_among(self._saved, player, rules, self.context.settings)

    def has_any(self, player: str) -> bool:
        """Return whether a player has saved a plan for any table."""
        return any(each.is_of(player) for each in self._saved)

    def save(self, player: str, rules: Rules, plan: Plan) -> None:
        """Make `plan` the player's for a table, at once and for later launches."""
        new = SavedPlan(player, rules, plan)
        self._saved = [*(old for old in self._saved if not new.replaces(old)), new]
        self._outbox.send(partial(self._file.save, new))

    def counting(self, player: str, rules: Rules) -> Counting | None:
        """Return how a player counts at a table, or None if counting is off."""
        return self.plan(player, rules).counting if self.context.settings.count else None

    def standard(self, player: str, rules: Rules) -> Standard:
        """Return the standard that a player's decisions at a table are judged by."""
        return Standard(self.counting(player, rules), exact=self.context.settings.exact_cards)
