"""This module keeps the planner's simulations and its form from one opening to the next."""

from collections.abc import Hashable
from functools import lru_cache, partial

from game import Rules
from game.counting.systems import System
from game.planner.estimate import Estimate
from game.simulation.setup import Setup
from game.simulation.tally import NO_ROUNDS, Tally
from scenes.core.context import Context, Service
from scenes.core.jobs import Job, Jobs, Lane
from scenes.planner.form import TripForm

_SIMULATIONS_KEPT = 8
#: What a batch hands over: who played, all the rounds so far, and whether there will be no more.
_Snapshot = tuple[Setup | None, Tally, bool]


class BackgroundSimulation:
    """This plays rounds at a table in the background, a batch each time that it is asked.

    The player counts by `system`, and makes the `plays` most valuable index plays.
    """

    def __init__(self, jobs: Jobs, rules: Rules, system: System, plays: int) -> None:
        self._jobs = jobs
        self._estimate = Estimate(rules, system, plays)
        #: Who plays, and how. It is None until the first batch has been played.
        self.setup: Setup | None = None
        self.tally = NO_ROUNDS
        #: Whether it has played all the rounds that it ever will.
        self.done = False
        #: The batch that is being played, or the last that was.
        self.batch = self._start_batch()

    def play_on(self) -> None:
        """Start another batch, unless one is being played or there are no more."""
        if self.batch.done and not (self.done or self.batch.failed):
            self.batch = self._start_batch()

    def _start_batch(self) -> Job[_Snapshot]:
        work = partial(_play_batch, self._estimate)
        return self._jobs.submit(Lane.SLOW, "Playing rounds", work, self._take_batch)

    def _take_batch(self, job: Job[_Snapshot]) -> None:
        if job.result:
            self.setup, self.tally, self.done = job.result


def _play_batch(estimate: Estimate) -> _Snapshot:
    estimate.sharpen()
    return estimate.setup, estimate.tally, estimate.done


class PlannerMemory(Service):
    """This lets the planner open again where it stopped, with what was typed and simulated."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        #: It returns the simulation for a table, a system and a number of index plays.
        self.simulation = lru_cache(_SIMULATIONS_KEPT)(partial(BackgroundSimulation, context.jobs))
        self._forms: dict[Hashable, TripForm] = {}

    def form(self, player: str, rules: Rules) -> TripForm:
        """Return the last form, or a new one if the player, table or way to count has changed."""
        settings = self.context.settings
        key = player, rules, settings.counting
        if key not in self._forms:
            self._forms = {key: TripForm(rules, settings)}
        return self._forms[key]
