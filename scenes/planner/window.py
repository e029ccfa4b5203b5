"""This module has the planner's window, whose tabs lead to its three pages."""

from pygame import FRect

from game import Rules
from scenes.core.context import Context
from scenes.core.dialog import Dialog
from scenes.planner.after_page import AfterPage
from scenes.planner.compare_page import ComparePage
from scenes.planner.page import PlannerPage
from scenes.planner.plan_page import PlanPage
from scenes.planner.planning import Planning
from scenes.planner.practice import practise
from sprites.paint import theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.widgets import Action, Button
from sprites.widgets.tabs import Tabs

_BOX = FRect(52, 164, 1496, 716)
_TABS = FRect(900, 200, 584, 44)
_RULE = FRect(116, 254, 1368, 1.2)
_PRACTISE = FRect(998, 804, 300, 52)
_CLOSE = FRect(1314, 804, 170, 52)
_PAGES: dict[str, type[PlannerPage]] = {
    "Plan": PlanPage,
    "Compare tables": ComparePage,
    "After the trip": AfterPage,
}


class Planner(Dialog):
    """This window opens a player's plan for the table `rules`. It leaves any game alone."""

    def __init__(self, context: Context, name: str, rules: Rules) -> None:
        super().__init__(context, "Plan a trip", _BOX)
        self._planning = Planning(context, name, rules)
        self._tabs = Tabs(_TABS, list(_PAGES), self.refresh)
        #: The pages that have been opened, by their tab and the table that they were opened for.
        self._pages: dict[tuple[str, Rules | None], PlannerPage] = {}
        self._practise = Button(
            "Practise these bets", _PRACTISE, lambda: practise(self._planning), gold=True
        )
        # Enter, after typing a figure, must not close the window.
        self._close = Button("Close", _CLOSE, self.close, Action.BACK)
        self.refresh()

    @property
    def _page(self) -> PlannerPage:
        kind = _PAGES[tab := self._tabs.page]
        key = tab, None if kind is PlanPage else self._planning.rules
        if key not in self._pages:
            self._pages[key] = kind(self._planning)
        return self._pages[key]

    def refresh(self) -> None:
        self._page.refresh()
        can_practise = self._planning.counts and self.context.stack.allows_help
        self._close.gold = not can_practise
        practice = [self._practise] if can_practise else []
        widgets = [*self._page.widgets, *practice, *self._tabs.buttons, self._close]
        if widgets != self.controls.widgets:
            self.controls = self.controls.with_widgets(widgets)

    def draw_title(self, canvas: Canvas) -> None:
        canvas.text(self.title, theme.TITLE, (_RULE.left, _TABS.centery), LEFT)
        canvas.fill(theme.BRASS_DARK, _RULE)

    def draw_content(self, canvas: Canvas) -> None:
        self._page.draw(canvas)
