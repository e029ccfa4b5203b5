"""This module has the drill in which whole rounds go by at a full table, to be counted."""

from pygame import FRect

from game import Table
from game.coach.phrases import Remark
from game.company.lineup import seats_of, with_computers
from game.counting.words import tags_words
from game.drills.counting_words import PACES, ROUNDS_APART_LABELS, setting
from game.drills.options import PACE_SECONDS
from game.drills.scores import DrillName
from game.drills.table_drill import TableDrill
from game.seats import MAX_SEATS
from game.text import counted
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.drills.counting_drill import CountingQuiz
from scenes.drills.rounds_question import GO, RoundsQuestion, draw_panel
from scenes.drills.setting_chooser import setting_chooser
from scenes.play.side_table import set_apart
from scenes.quiz.question import Question
from sprites.paint.canvas import Canvas
from sprites.table.full.stage import FullStage
from sprites.widgets import Widget

_SEATS = FRect(86, 700, 176, 48)
_PACE = FRect(272, 700, 312, 48)
_ROUNDS = FRect(594, 700, 242, 48)


class TableQuiz(CountingQuiz):
    """This quiz deals a shoe to several seats, and asks for the counts after every few rounds."""

    drill_name = DrillName.FULL_TABLE
    title = "Count drill"
    usual_length = 5
    needs_countable_table = True
    waits_to_start = True

    def __init__(self, context: Context, current: CurrentGame) -> None:
        super().__init__(context, current)
        self._analysis = context.tables.analysis(self.rules)
        self._drill: TableDrill | None = None
        seats = {number: counted(number, "seat") for number in range(1, MAX_SEATS + 1)}
        self._seats = setting_chooser(context, "drill_seats", _SEATS, seats, self._set_the_table)
        self._pace = setting_chooser(context, "drill_pace", _PACE, PACES)
        self._rounds = setting_chooser(context, "drill_rounds", _ROUNDS, ROUNDS_APART_LABELS)
        self._set_the_table()

    def _set_the_table(self) -> None:
        """Clear the felt, and give it the chosen number of seats, none of which shows a total."""
        seats = seats_of(with_computers(self._seats.value), self.current.name)
        view = Table(self.rules, seats=len(seats)).view
        self.stage = stage = FullStage(self.current.name, view, seats, people=())
        stage.has_tags = False
        set_apart(stage, self.current, self.purpose)

    @property
    def is_ready(self) -> bool:
        return self._analysis.result is not None

    def next_question(self) -> Question:
        assert self._analysis.result
        chart, rng = self._analysis.result.chart, self.context.practice_rng
        self._drill = self._drill or TableDrill(self.rules, chart, self.system, rng)
        dealt = self._drill.deal(self._seats.value, self._rounds.value)
        return RoundsQuestion(self, self._drill, dealt, PACE_SECONDS[self._pace.value])

    def next_button(self, question: Question | None) -> tuple[str, FRect]:
        return "Score" if self.is_finished else "Deal", GO

    def widgets(self, *, is_asking: bool) -> list[Widget]:
        return [] if is_asking else [self._seats, self._pace, self._rounds]

    def draw_table(self, canvas: Canvas, question: Question | None) -> None:
        self.stage.draw(canvas, self.context.settings.four_colour, numbered=False)

    def draw_waiting(self, canvas: Canvas) -> None:
        heading = Remark(f"Keep the {self.system.name} count", setting(self.rules, self.system))
        draw_panel(canvas, heading, [(None, tags_words(self.system))])
