"""This module has the Statistics window, with a choice of page and of this game or all games."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.rules import Ties
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.core.dialog import Dialog, centred
from scenes.journal.placing_log import PlacingLog
from scenes.play.review_button import OpenReview, ReviewButton
from scenes.play.session import Session
from scenes.statistics import household, pages
from scenes.statistics.scopes import AllGames, Scope, ThisGame
from sprites.paint import theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.widgets import Chooser, Controls
from sprites.widgets.tabs import Tabs

_BOX = centred(1500, 720)
_TABS = FRect(110, 268, 850, 48)
_PERSON = FRect(980, 268, 230, 48)
_SCOPE = FRect(1226, 268, 264, 48)
_ABOUT = (110, 344)
_REVIEW = FRect(1130, 806, 360, 48)
_NO_HELP = (
    "This page shows the best moves, so it is closed during a test, a tournament or Today’s Ten."
)

Figures = TypeVar("Figures")
_Drawing = Callable[[Canvas], None]


class Tab(StrEnum):
    """A tab leads to one page of Statistics, and has these words on it."""

    HANDS = "Hands"
    MONEY = "Money"
    MISTAKES = "Mistakes"
    RECORDS = "Records"
    TOURNAMENTS = "Tournaments"


class StatisticsDialog(Dialog):
    """This window shows the figures of a person at the table. It opens on this game's hands.

    At the welcome screen there is no `session`, and it shows all the games of `current`'s player.
    """

    def __init__(
        self, context: Context, current: CurrentGame, session: Session | None, review: OpenReview
    ) -> None:
        super().__init__(context, "Statistics", _BOX)
        self._ties_push = current.rules.ties is Ties.PUSH
        self._this_game: dict[str, ThisGame] = {}
        self._reviews: dict[str, ReviewButton] = {}
        if session:
            for name, person in session.people.items():
                self._this_game[name] = ThisGame(person, session.view)
                self._reviews[name] = ReviewButton(_REVIEW, session, person, review)
        names = {name: name for name in self._this_game or [current.name]}
        self._all_games = {
            name: AllGames(context, name, current.rules, self._this_game.get(name))
            for name in names
        }
        self._tabs = Tabs(_TABS, list(Tab), self.refresh)
        shown = session.person.name if session else current.name
        self._person = Chooser(_PERSON, names, shown, self.refresh, name="Player")
        games = {False: "This game", True: "All games"}
        self._of_all_games = Chooser(_SCOPE, games, not session, self.refresh, name="Games")
        self._placings = context.service(PlacingLog)
        #: This chooses the first row of the household table, when it has too many for one page.
        self._first_name = Chooser(_SCOPE, {0: ""}, 0, self.refresh, name="Page")
        choosers = self._person, self._of_all_games, self._first_name
        self.controls = Controls(
            [*self._tabs.buttons, *choosers, *self._reviews.values(), self.close_button()]
        )
        self.refresh()

    @property
    def _scope(self) -> Scope:
        scopes = self._all_games if self._of_all_games.value else self._this_game
        return scopes[self._person.value]

    def refresh(self) -> None:
        self._offer_choosers()
        self._draw_page = self._page(self._scope)
        shows_mistakes = self._tabs.page is Tab.MISTAKES and self.context.stack.allows_help
        for name, button in self._reviews.items():
            button.refresh()
            button.shown = shows_mistakes and self._scope is self._this_game[name]
            button.enabled &= button.shown

    def _offer_choosers(self) -> None:
        is_household, names = self._tabs.page is Tab.TOURNAMENTS, len(self._placings.cabinets)
        spans = {
            first: f"Names {first + 1} to {min(names, first + household.ROWS)}"
            for first in range(0, max(1, names), household.ROWS)
        }
        first = self._first_name.value
        self._first_name.offer(spans, first if first in spans else 0)
        self._first_name.shown = self._first_name.enabled = is_household and len(spans) > 1
        has_two_scopes = bool(self._this_game) and not is_household
        self._of_all_games.shown = self._of_all_games.enabled = has_two_scopes
        self._person.shown = self._person.enabled = len(self._this_game) > 1 and not is_household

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
            case Tab.MISTAKES if not self.context.stack.allows_help:
                return partial(pages.draw_notice, notice=_NO_HELP)
            case Tab.MISTAKES:
                return filled(pages.draw_mistakes, scope.mistakes())
            case Tab.RECORDS:
                return filled(pages.draw_records, scope.records())
            case Tab.TOURNAMENTS:
                if not self._placings.has_read:
                    return partial(pages.draw_notice, notice="Reading your cups...")
                rest = list(self._placings.cabinets.values())[self._first_name.value :]
                return partial(household.draw_household, cabinets=rest[: household.ROWS])

    def draw_content(self, canvas: Canvas) -> None:
        scope = self._scope
        abouts = {Tab.RECORDS: scope.about_records, Tab.TOURNAMENTS: household.ABOUT}
        about = abouts.get(self._tabs.page, scope.about)
        canvas.text(about, theme.NOTE.sized(21), _ABOUT, LEFT, pages.PAGE.width)
        self._draw_page(canvas)
