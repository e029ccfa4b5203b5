"""Sets of hands to play, one decision each, answered at once."""

from pygame import FRect

from game import Move, Table
from game.coach import words
from game.coach.advice import cell_of
from game.drills import strategy_drill as drills
from game.drills.drill_set import Attempt, DrillSet
from game.drills.learning import Learning
from game.drills.strategy_drill import Focus
from game.drills.strategy_words import FOCUS_TITLES
from game.legality import table_moves
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.drills.focus_buttons import focus_buttons
from scenes.drills.memory import DrillMemory
from scenes.drills.set_panel import draw_set_so_far
from scenes.drills.summary import DrillSummary
from scenes.play.coaching import Coaching
from scenes.play.move_buttons import move_buttons
from scenes.play.side_table import SideTable
from sprites.paint.canvas import Canvas
from sprites.panels.coach_panel import draw_advice, draw_note
from sprites.table import layout
from sprites.widgets import Action, Button, Controls

_SET = FRect(1100, 562, 440, 214)


class StrategyDrillScene(SideTable):
    def __init__(self, context: Context, current: CurrentGame, *, costliest: bool = False) -> None:
        rules = current.rules
        super().__init__(context, current, "Practice", Table(rules).view)
        self.stage.has_piles = False
        self._memory = DrillMemory(context, current)
        self._coaching = Coaching(context.jobs)
        self._moves = move_buttons(table_moves(rules), self._answer)
        self._focuses = focus_buttons(rules, self.choose)
        self._next = Button("Next", layout.BESIDE_MOVES, self._go_on, Action.CONTINUE, gold=True)
        self.controls = Controls(
            [*self._moves.values(), self._next, *self._focuses.values(), self.back]
        )
        self._focus = Focus.COSTLIEST if costliest else Focus.ALL
        self._drill: drills.StrategyDrill | None = None
        self._set = DrillSet(Learning())
        self._move: Move | None = None
        self._attempt: Attempt | None = None
        self._refresh()

    def choose(self, focus: Focus) -> None:
        """The set goes on. A hand that is outside the focus, and not yet answered, is replaced."""
        self._focus = focus
        self.controls.focus(None)
        if self._drill and not self._move and not self._drill.covers(focus, cell_of(self.view)):
            self._deal()
        self._refresh()

    def _start_set(self) -> None:
        assert self._drill
        self._set = DrillSet(self._drill.learning)
        self._deal()

    def _deal(self) -> None:
        assert self._drill
        self._move = self._attempt = None
        self._coaching.new_round()
        self.stage.deal_at_once(self._drill.deal(self._focus), 0.3)
        self._coaching.advice(self.view)  # to be ready before the player is
        self.context.play_sound("deal")
        self.controls.focus(None)
        self._refresh()

    def _go_on(self) -> None:
        if self._set.finished:
            unkept = self._memory.why_not_kept
            summary = DrillSummary(self.context, self._set, unkept, self._start_set, self.leave)
            self.context.stack.push(summary)
        else:
            self._deal()

    def _answer(self, move: Move) -> None:
        self._move = self._move or move
        self.controls.focus(None)
        self._refresh()

    def _mark(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self._set.add(attempt)
        self._memory.keep(attempt.answer)
        self.context.play_sound("win" if attempt.right else "loss")

    def _refresh(self) -> None:
        if self._move and not self._attempt and (advice := self._coaching.advice(self.view).result):
            self._mark(Attempt(advice, self._move))
        for move, button in self._moves.items():
            best = self._attempt is not None and move is self._attempt.advice.best
            button.gold = best
            button.enabled = best or (move in self.view.legal_moves and self._move is None)
        for focus, choice in self._focuses.items():
            choice.chosen = focus is self._focus
        self._next.enabled = self._attempt is not None
        self._next.label = "Score" if self._set.finished else "Next"
        marks = self._set.marks
        self.stage.banner.score = "Right", f"{sum(marks)} of {len(marks)}"

    def update(self, seconds: float) -> bool:
        if (drill := self._memory.drill()) is not self._drill:
            self._drill = drill
            self._start_set()
        self._refresh()
        return super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_set_so_far(canvas, _SET, self._set, asking=self._attempt is None)
        self.controls.draw(canvas)
        label = f"Strategy drill · {FOCUS_TITLES[self._focus]}"
        if self._attempt:
            advice, move = self._attempt
            draw_advice(canvas, advice, words.mark(advice, move), move)
        elif self._drill and not self._move:
            question = f"What do you do with {words.situation(self.view)}?"
            draw_note(canvas, label, question, self._setting(self._drill))
        else:
            draw_note(canvas, label, self._memory.hands.status)

    def _setting(self, drill: drills.StrategyDrill) -> str:
        """Why this hand was dealt."""
        if drill.is_return:
            return "You have missed this cell before. Right twice running, and it is learned."
        if self._focus is not Focus.COSTLIEST:
            return "The shoe is fresh, and no cash is at stake."
        if cell_of(self.view) in drill.costliest:
            return "Mistakes on this cell have cost you money at this table."
        if drill.costliest:
            return "Between your own costly cells come others that are likely to cost you."
        return "No cell has cost you money at this table yet, so these are the likeliest to."
