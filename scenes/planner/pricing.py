"""This module simulates rounds and prices trips in the background, for the planner's pages."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Generic, TypeVar

from game import BadInput, Rules
from game.counting.choices import Counting
from game.planner.estimate import Estimate
from game.planner.terms import Terms
from game.planner.trip import Trip
from game.simulation.setup import Setup
from game.simulation.tally import NO_ROUNDS, Tally
from scenes.core.context import Context, Service
from scenes.core.jobs import Job, Jobs, Lane

Figures = TypeVar("Figures")

_SIMULATIONS_KEPT = 24
#: What a batch hands over: who played, all the rounds so far, and whether there will be no more.
_Snapshot = tuple[Setup | None, Tally, bool]


class BackgroundSimulation:
    """This plays rounds at a table in the background, a batch each time that it is asked."""

    def __init__(self, jobs: Jobs, rules: Rules, counting: Counting) -> None:
        self._jobs = jobs
        self._estimate = Estimate(rules, counting)
        #: Who plays, and how. It is None until the first batch has been played.
        self.setup: Setup | None = None
        self.tally = NO_ROUNDS
        #: Whether it has played all the rounds that it ever will.
        self.done = False
        #: The batch that is being played, or the last that was.
        self.batch = self._start_batch()

    def play_on(self) -> None:
        """Start another batch, unless one is being played or there are no more."""
        if (self.batch.done or self.batch.cancelled) and not (self.done or self.batch.failed):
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


class Simulations(Service):
    """This keeps the latest simulations, so that the planner opens again where it stopped."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._kept = lru_cache(_SIMULATIONS_KEPT)(partial(BackgroundSimulation, context.jobs))

    def of(self, rules: Rules, counting: Counting) -> BackgroundSimulation:
        """Return the simulation for a way of counting. Other bets on the same hands share it."""
        return self._kept(rules, counting._replace(ramp=counting.ramp.shape))


class Pricer(Generic[Figures]):
    """A pricer keeps one trip's figures up to date, as its plan changes and its rounds grow.

    `make` turns a trip into the figures to show, and is called in the background.
    """

    def __init__(self, context: Context, make: Callable[[Trip], Figures]) -> None:
        self._context, self._make = context, make
        self.simulation: BackgroundSimulation | None = None
        #: The latest figures, or None while there are none for this table and way of counting.
        self.figures: Figures | None = None
        self._job: Job[Figures | BadInput] | None = None
        self._priced: tuple[Terms, Tally] | None = None

    @property
    def status(self) -> str:
        """Return the words to show while there are no figures."""
        if self._job and isinstance(self._job.result, BadInput):
            return str(self._job.result)
        job = self._job or (self.simulation and self.simulation.batch)
        return job.status if job else ""

    def update(self, rules: Rules, counting: Counting, terms: Terms) -> None:
        """Price this trip, and play more rounds. Call it in each frame."""
        simulation = self._context.service(Simulations).of(rules, counting)
        if simulation is not self.simulation:
            self._change_to(simulation)
        simulation.play_on()
        setup, tally = simulation.setup, simulation.tally
        is_idle = not self._job or self._job.done
        if setup and tally.rounds and is_idle and self._priced != (terms, tally):
            self._priced = terms, tally
            work = partial(self._price, terms, setup, tally)
            self._job = self._context.jobs.submit(Lane.QUICK, "Pricing the trip", work, self._take)

    def _change_to(self, simulation: BackgroundSimulation) -> None:
        """Drop the work for the old simulation, so that the new one does not wait behind it."""
        for job in (self._job, self.simulation and self.simulation.batch):
            if job:
                job.cancel()
        self.simulation, self.figures, self._job, self._priced = simulation, None, None, None

    def _price(self, terms: Terms, setup: Setup, tally: Tally) -> Figures | BadInput:
        try:
            return self._make(Trip.of(terms, setup, tally))
        except BadInput as error:
            return error

    def _take(self, job: Job[Figures | BadInput]) -> None:
        self.figures = None if isinstance(job.result, BadInput) else job.result
