"""This module has the index drill: given a hand and a count, which move is right?"""

from functools import cached_property

from pygame import FRect

from game import Move
from game.coach.words import Explanation
from game.counting.systems import System
from game.counting.words import count_text
from game.drills.counting_words import index_answer, index_mark, index_question
from game.drills.index_drill import IndexDrill, IndexHand
from game.drills.recall import IndexTopic, Recall
from game.drills.scores import DrillName
from game.legality import table_moves
from game.text import counted
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.drills.counting_drill import CountingQuiz
from scenes.journal.recall_log import RecallLog
from scenes.quiz.question import MoveQuestion, Question
from sprites.paint import plates, theme
from sprites.paint.canvas import Canvas
from sprites.panels.coach_panel import VERDICT_BOX, draw_explanation, draw_note

_TITLE = "Index drill"
_COUNT = FRect(1100, 562, 440, 214)


class IndexQuestion(MoveQuestion):
    """This asks for the move with a hand that one of a number of index `plays` decides."""

    has_large_verdict = True

    def __init__(self, hand: IndexHand, system: System, plays: int = 0) -> None:
        view = hand.view
        super().__init__(view, table_moves(view.rules) if hand.play.row else view.legal_moves)
        self.hand, self._system, self._plays = hand, system, plays

    @property
    def right_move(self) -> Move:
        return self.hand.right

    @property
    def recap(self) -> str:
        return index_answer(self.hand).words

    @property
    def recall(self) -> Recall:
        _, number, play = self.hand
        return Recall(IndexTopic(play.key, number >= play.at), bool(self.right))

    def draw(self, canvas: Canvas) -> None:
        plates.draw_plate(canvas, _COUNT, plates.PANEL)
        x, top = _COUNT.midtop
        canvas.text(f"{self._system.name} {self._system.count_name}", theme.LABEL, (x, top + 32))
        canvas.text(count_text(self.hand.number), theme.HEADLINE.sized(104), (x, top + 106))
        if self._plays:
            canvas.text(f"From {counted(self._plays, 'index play')}", theme.NOTE, (x, top + 182))
        if self.move:
            ink = theme.GAIN if self.right else theme.LOSS
            label, answer = index_mark(self.hand, self.move), Explanation(*index_answer(self.hand))
            draw_explanation(canvas, VERDICT_BOX, label, answer, ink=ink)
        else:
            words = "Is the count high enough, or low enough, to change your move?"
            draw_note(canvas, _TITLE, index_question(self.hand), words)


class IndexQuiz(CountingQuiz):
    """This quiz asks about the player's index plays, with any that they last missed first."""

    drill_name = DrillName.INDEX_PLAYS
    title = _TITLE
    usual_length = 20
    needs_countable_table = True

    def __init__(self, context: Context, current: CurrentGame) -> None:
        super().__init__(context, current)
        self._analysis = context.tables.analysis(self.rules)
        self._plays = context.tables.index_plays(self.rules, self.system)
        self._recalls = context.service(RecallLog).read(current.name)

    @property
    def is_ready(self) -> bool:
        return bool(self._analysis.result and self._plays.result and self._recalls.done)

    @cached_property
    def _drill(self) -> IndexDrill:
        assert self._analysis.result and self._plays.result
        chart, rng = self._analysis.result.chart, self.context.practice_rng
        drill = IndexDrill(self.rules, chart, self._plays.result, self.counting.plays, rng)
        if self.exam:
            drill.keep_to_tested_plays()
        else:
            drill.begin_with_misses(self._recalls.result or ())
        return drill

    def next_question(self) -> Question:
        return IndexQuestion(self._drill.deal(), self.system, len(self._drill.plays))

    def take_answer(self, question: Question) -> None:
        super().take_answer(question)
        assert isinstance(question, IndexQuestion)
        if not (question.right or self.exam):
            self._drill.bring_back(question.hand)

    def draw_waiting(self, canvas: Canvas) -> None:
        draw_note(canvas, _TITLE, self._plays.status)
