"""This module has the base of the planner's three pages."""

from scenes.planner.planning import Planning
from sprites.paint.canvas import Canvas
from sprites.widgets import Widget


class PlannerPage:
    """A page fills the planner's window below the tabs."""

    def __init__(self, planning: Planning) -> None:
        self.planning, self.context = planning, planning.context

    @property
    def widgets(self) -> list[Widget]:
        """Return the page's controls as they are just now, in Tab order."""
        raise NotImplementedError

    def refresh(self) -> None:
        """Follow the plan and the background work. It is called while the page is shown."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        """Draw all of the page but its controls."""
        raise NotImplementedError
