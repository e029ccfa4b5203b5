"""A hand and a true count: which side of the index is it on?"""

from pygame import FRect

from game import Move
from game.counting.plays import USUAL_NUMBER, how_many
from game.counting.words import count_text
from game.drills import index_drill
from game.drills.counting_words import index_answer, index_mark, index_question
from game.drills.index_drill import IndexQuestion
from game.legality import table_moves
from game.text import counted
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.drills.counting_drill import CountingDrill
from scenes.play.move_buttons import move_buttons
from sprites.paint import plates, theme
from sprites.paint.canvas import Canvas
from sprites.panels.coach_panel import draw_note
from sprites.table import layout
from sprites.widgets import Action, Button, Controls

_COUNT = FRect(1100, 562, 440, 214)


class IndexDrillScene(CountingDrill):
    purpose = "Index drill"

    def __init__(self, context: Context, current: CurrentGame) -> None:
        super().__init__(context, current)
        self.stage.has_piles = False
        self._study = context.tables.analysis(self.rules)
        self._plays = context.tables.index_plays(self.rules, self.system)
        self._drill: index_drill.IndexDrill | None = None
        self._question: IndexQuestion | None = None
        self._move: Move | None = None
        self._moves: dict[Move, Button] = {}
        self._next = Button("Next", layout.BESIDE_MOVES, self._deal, Action.CONTINUE, gold=True)
        self.controls = Controls([self.back])
        self._refresh()

    def _deal(self) -> None:
        assert self._drill
        self._question, self._move = self._drill.deal(), None
        view = self._question.view
        self.stage.deal_at_once(view, 0.3)
        self.context.play_sound("deal")
        row = table_moves(self.rules) if self._question.play.row else view.legal_moves
        self._moves = move_buttons(row, self._answer)
        self.controls = Controls([self.back, *self._moves.values(), self._next])  # Esc goes back
        self._refresh()

    def _answer(self, move: Move) -> None:
        assert self._drill and self._question
        if self._move:
            return
        self._move, right = move, move is self._question.right
        self.score(right)
        if not right:
            self._drill.bring_back(self._question)
        self.controls.focus(None)
        self._refresh()

    def _refresh(self) -> None:
        right = self._question.right if self._question and self._move else None
        for move, button in self._moves.items():
            button.gold = move is right
            button.enabled = move is right if right else move in self.view.legal_moves
        self._next.enabled = right is not None

    def advance(self, seconds: float) -> bool:
        if not self._drill and (study := self._study.result) and (plays := self._plays.result):
            number = how_many(self.context.settings.index_plays) or USUAL_NUMBER
            rng = self.context.practice_rng
            self._drill = index_drill.IndexDrill(self.rules, study.chart, plays, number, rng)
            self._deal()
        return super().advance(seconds)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.controls.draw(canvas)
        if not (self._drill and self._question):
            draw_note(canvas, "Index drill", self._plays.status)
            return
        self._draw_count(canvas, self._question, len(self._drill.plays))
        if self._move:
            ink = theme.GAIN if self._move is self._question.right else theme.LOSS
            label = index_mark(self._question, self._move)
            draw_note(canvas, label, *index_answer(self._question), ink=ink)
        else:
            words = "The count may be on either side of the index."
            draw_note(canvas, "Index drill", index_question(self._question), words)

    def _draw_count(self, canvas: Canvas, question: IndexQuestion, plays: int) -> None:
        plates.draw_plate(canvas, _COUNT, plates.PANEL)
        x, top = _COUNT.midtop
        canvas.text(f"{self.system.name} true count", theme.LABEL, (x, top + 32))
        canvas.text(count_text(question.true_count), theme.HEADLINE.sized(104), (x, top + 106))
        canvas.text(f"From the top {counted(plays, 'index play')}", theme.NOTE, (x, top + 182))
