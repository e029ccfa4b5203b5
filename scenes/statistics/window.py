"""This module has the Statistics window, with a choice of page and of this game or all games."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.rules import Ties
from scenes.core.context import Context
from scenes.core.dialog import Dialog, centred
from scenes.play.review_button import OpenReview, ReviewButton
from scenes.play.session import Session
from scenes.statistics import pages
from scenes.statistics.scopes import AllGames, Scope, ThisGame
from sprites.paint import theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.widgets import Chooser, Controls
from sprites.widgets.tabs import Tabs

_BOX = centred(1500, 720)
_TABS = FRect(110, 268, 800, 48)
_SCOPE = FRect(1130, 268, 360, 48)
_ABOUT = (110, 344)
_REVIEW = FRect(1130, 806, 360, 48)

Figures = TypeVar("Figures")
_Drawing = Callable[[Canvas], None]


class Tab(StrEnum):
    """A tab leads to one page of Statistics, and has these words on it."""

    HANDS = "Hands"
    MONEY = "Money"
    MISTAKES = "Mistakes"
    RECORDS = "Records"


class StatisticsDialog(Dialog):
    """This window shows one person's figures. It opens on the hands of this game."""

    def __init__(self, context: Context, session: Session, review: OpenReview) -> None:
        super().__init__(context, "Statistics", _BOX)
        person, rules = session.person, session.view.rules
        self._ties_push = rules.ties is Ties.PUSH
        self._this_game = ThisGame(person, rules)
        scopes: dict[Scope, str] = {
            self._this_game: "This game",
            AllGames(context, person, rules): "All games",
        }
        self._scope = Chooser(_SCOPE, scopes, next(iter(scopes)), self.refresh)
        self._tabs = Tabs(_TABS, list(Tab), self.refresh)
        self._review = ReviewButton(_REVIEW, person.story, review)
        self.controls = Controls(
            [*self._tabs.buttons, self._scope, self._review, self.close_button()]
        )
        self.refresh()

    def refresh(self) -> None:
        scope = self._scope.value
        self._draw_page = self._page(scope)
        self._review.refresh()
        self._review.shown = self._tabs.page is Tab.MISTAKES and scope is self._this_game
        self._review.enabled &= self._review.shown

    def _page(self, scope: Scope) -> _Drawing:
        """Return a function that draws the chosen page, with the latest figures of `scope`."""

        def filled(draw: Callable[[Canvas, Figures], None], figures: Figures | None) -> _Drawing:
            if figures is None:
                return partial(pages.draw_notice, notice=scope.status)
            return lambda canvas: draw(canvas, figures)

        match self._tabs.page:
            case Tab.HANDS:
                return filled(partial(pages.draw_hands, ties_push=self._ties_push), scope.tally())
            case Tab.MONEY:
                return filled(pages.draw_money, scope.money())
            case Tab.MISTAKES:
                return filled(pages.draw_mistakes, scope.mistakes())
            case Tab.RECORDS:
                return filled(pages.draw_records, scope.records())

    def draw_content(self, canvas: Canvas) -> None:
        scope = self._scope.value
        about = scope.about_records if self._tabs.page is Tab.RECORDS else scope.about
        canvas.text(about, theme.NOTE.sized(21), _ABOUT, LEFT, pages.PAGE.width)
        self._draw_page(canvas)
