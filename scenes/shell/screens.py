"""This module lists the screens that are imported only when they are first opened.

The welcome screen needs none of them, and importing them all would double the time to launch.
"""

from collections.abc import Callable
from enum import Enum
from pkgutil import resolve_name
from typing import cast

from scenes.core.context import Context
from scenes.core.stack import Scene, SceneStack


class Screen(Enum):
    """Each screen is named by its scene's module and class."""

    LOOK_UP = "scenes.lookup.window:LookUp"
    SEATING = "scenes.company.seating:SeatingWindow"
    ONE_SEAT = "scenes.company.one_seat:OneSeat"
    PLANNER = "scenes.planner.window:Planner"
    REVIEW = "scenes.review.round_list:Review"
    ROUND_REVIEW = "scenes.review.round_review:RoundReview"
    ABOUT = "scenes.windows.about:About"
    COUNTING = "scenes.planner.how_i_count:HowICount"
    CUSTOM_TABLE = "scenes.windows.custom_table:CustomTable"
    GLOSSARY = "scenes.windows.glossary:Glossary"
    HOW_TO_PLAY = "scenes.windows.how_to_play:HowToPlay"
    PROGRESS = "scenes.windows.progress:Progress"
    SETTINGS = "scenes.windows.settings:SettingsDialog"
    STATISTICS = "scenes.statistics.window:StatisticsDialog"
    STRATEGY_CHART = "scenes.windows.strategy_chart:StrategyChart"

    def load(self) -> type[Scene]:
        """Return the screen's class, importing its module if need be."""
        return cast(type[Scene], resolve_name(self.value))

    def make(self, context: Context, *arguments: object, **keywords: object) -> Scene:
        """Return a new scene of this screen, given the arguments that its class takes."""
        make: Callable[..., Scene] = self.load()
        return make(context, *arguments, **keywords)

    def open(self, context: Context, *arguments: object) -> None:
        """Put this screen on top. If it is open already, go back to it as it is."""
        if scene := context.stack.find(self.load()):
            context.stack.uncover(scene)
        else:
            context.stack.push(self.make(context, *arguments))

    def reopen(self, context: Context, *arguments: object) -> None:
        """Put this screen on top, starting afresh even if it is open already."""
        self.close(context.stack)
        self.open(context, *arguments)

    def close(self, stack: SceneStack) -> None:
        """Close this screen, and all that lies above it, if it is open."""
        if scene := stack.find(self.load()):
            stack.remove(scene)


class QuizKind(Enum):
    """Each kind of quiz is named by the module and class that supply its questions."""

    TODAYS_TEN = "scenes.daily.todays_ten:TodaysTen"
    STRATEGY = "scenes.drills.strategy_drill:StrategyQuiz"
    SINGLE_CARDS = "scenes.drills.card_drill:CardQuiz"
    WHOLE_DECK = "scenes.drills.deck_drill:DeckQuiz"
    TRAY = "scenes.drills.tray_drill:TrayQuiz"
    TRUE_COUNT = "scenes.drills.true_count_drill:TrueCountQuiz"
    BETS = "scenes.drills.bet_drill:BetQuiz"
    FULL_TABLE = "scenes.drills.table_drill:TableQuiz"
    INDEX_PLAYS = "scenes.drills.index_drill:IndexQuiz"

    def open(self, context: Context, *arguments: object, **keywords: object) -> None:
        """Start a quiz of this kind, given the arguments that its class takes."""
        open_quiz = resolve_name("scenes.quiz.scene:open_quiz")
        open_quiz(resolve_name(self.value)(context, *arguments, **keywords))
