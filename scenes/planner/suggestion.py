"""This module has the planner's Suggest bets button, with the risk that it keeps to."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game import BadInput
from game.counting.ramp import Ramp
from game.money import DOLLAR
from game.planner.estimate import is_enough_to_suggest
from game.planner.suggest import Wishes, best_bets
from game.planner.terms import risk_words
from game.simulation.tally import Tally
from scenes.core.jobs import Job, Lane
from scenes.planner.planning import Planning
from scenes.planner.pricing import BackgroundSimulation
from sprites.paint import theme
from sprites.paint.canvas import RIGHT, Canvas
from sprites.widgets import Button, Chooser, Widget

_BUTTON = FRect(116, 724, 210, 48)
_RISK = FRect(536, 724, 150, 48)
_RISKS = (0.001, 0.005, 0.01, 0.02, 0.05, 0.1, 0.135, 0.2, 0.3)
#: The rounds are still few when a suggestion is made, so it allows for this many standard errors.
_CAUTION = 1


class Suggestion:
    """This finds the best bets when it is asked, and passes them to `take`.

    It calls `on_edit` when the player picks another risk.
    """

    def __init__(
        self, planning: Planning, on_edit: Callable[[], None], take: Callable[[Ramp], None]
    ) -> None:
        self._planning, self._take = planning, take
        risks = {risk: risk_words(risk) for risk in sorted({*_RISKS, planning.plan.risk})}
        self.risk = Chooser(
            _RISK, risks, planning.plan.risk, on_edit, name="Long-run risk for suggested bets"
        )
        self.widgets: list[Widget] = [Button("Suggest bets", _BUTTON, self._ask), self.risk]
        #: What to say of the latest request, and whether that is bad news.
        self.message, self.is_refused = "", False
        self._is_waiting = False
        self._job: Job[Ramp | BadInput] | None = None

    def _ask(self) -> None:
        self.forget()
        self._is_waiting, self.message = True, "Finding the best bets..."

    def forget(self) -> None:
        """Drop the latest request and its message, because the plan has changed."""
        if self._job:
            self._job.cancel()
        self._job, self._is_waiting, self.message, self.is_refused = None, False, "", False

    def update(self, steps: Ramp, simulation: BackgroundSimulation) -> None:
        """Start on a request, once the simulation of the ramp `steps` has enough rounds."""
        setup, tally = simulation.setup, simulation.tally
        if self._is_waiting and setup and (simulation.done or is_enough_to_suggest(setup, tally)):
            plan, rules = self._planning.plan, self._planning.rules
            limits = rules.min_bet * DOLLAR, rules.max_bet * DOLLAR
            work = partial(
                _suggest, steps, tally, Wishes(plan.bankroll, plan.risk, plan.spread, *limits)
            )
            self._is_waiting = False
            self._job = self._planning.context.jobs.submit(
                Lane.QUICK, "Finding the best bets", work, self._finish
            )

    def _finish(self, job: Job[Ramp | BadInput]) -> None:
        if isinstance(job.result, Ramp):
            self._take(job.result)
            spread = self._planning.plan.spread
            self.message = (
                f"These bets win the most for that risk, with a spread of up to 1 to {spread}."
            )
        else:
            self.message, self.is_refused = str(job.result or job.status), True

    def draw(self, canvas: Canvas) -> None:
        at = _RISK.left - 14, _RISK.centery
        with canvas.transcript.set_aside():
            canvas.text("for a long-run risk of", theme.BODY.sized(20), at, RIGHT)


def _suggest(steps: Ramp, tally: Tally, wishes: Wishes) -> Ramp | BadInput:
    try:
        return best_bets(steps, tally, wishes, caution=_CAUTION)
    except BadInput as error:
        return error
