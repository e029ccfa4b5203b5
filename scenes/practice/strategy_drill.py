"""Hands to play, one decision each, answered at once."""

from functools import partial

import pygame

from game import Move, Rules, Table
from game.coach import drills
from game.coach.advice import Advice
from game.legality import table_moves
from game.store.queries import Rounds
from game.words import advice as words
from scenes.core.context import Context
from scenes.play.coaching import Coaching
from scenes.play.move_buttons import move_buttons
from scenes.practice.side_table import Seat, SideTable
from sprites.paint.canvas import Canvas
from sprites.panels.coach_panel import draw_advice, draw_note
from sprites.table import layout
from sprites.widgets import ENTER, Button, Controls


class StrategyDrill(SideTable):
    def __init__(self, context: Context, seat: Seat, costliest: bool = False) -> None:
        rules = seat.rules
        super().__init__(context, seat, "Practice", Table(rules).view)
        self._making = context.workers.slow.ask(partial(self._make_drill, rules))
        self._coaching = Coaching(context.workers.quick)
        self._buttons = move_buttons(table_moves(rules), self._answer)
        keys = (*ENTER, pygame.K_SPACE)
        self._next = Button("Next", layout.BESIDE_MOVES, self._deal, "Enter", keys, gold=True)
        self.controls = Controls([*self._buttons.values(), self._next, self.back])
        self._move: Move | None = None
        self._advice: Advice | None = None
        self._right = self._asked = 0
        self._refresh()

    def _make_drill(self, rules: Rules) -> drills.StrategyDrill:
        journal = self.context.log.journal
        habits = journal.read(partial(Rounds(self.seat.name).habits, rules=rules))
        return drills.StrategyDrill(rules, habits or {}, self.context.practice_rng)

    def _deal(self) -> None:
        assert self._making.answer
        self._move = self._advice = None
        self._coaching.new_round()
        self.stage.spread(self._making.answer.deal(), 0.3)
        self._coaching.advice(self.view)  # to be ready before the player is
        self.context.play_sound("deal")
        self.controls.focus(None)
        self._refresh()

    def _answer(self, move: Move) -> None:
        self._move = self._move or move
        self.controls.focus(None)
        self._refresh()

    def _refresh(self) -> None:
        if self._move and not self._advice and (advice := self._coaching.advice(self.view)):
            self._mark(advice, self._move)
        for move, button in self._buttons.items():
            best = self._advice is not None and move is self._advice.best
            button.gold = best
            button.enabled = best or (move in self.view.legal_moves and self._move is None)
        self._next.enabled = self._advice is not None
        self.stage.banner.score = "Right", f"{self._right} of {self._asked}"

    def _mark(self, advice: Advice, move: Move) -> None:
        assert self._making.answer
        self._advice, wrong = advice, advice.is_mistake(move)
        self._asked += 1
        self._right += not wrong
        if wrong:
            self._making.answer.missed(self.view)
        self.context.play_sound("loss" if wrong else "win")

    def update(self, seconds: float) -> bool:
        if self._making.answer and not self.view.hands:
            self._deal()
        self._refresh()
        return super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.controls.draw(canvas)
        if self._advice and self._move:
            draw_advice(canvas, self._advice, words.mark(self._advice, self._move), self._move)
        elif self.view.hands and not self._move:
            question = f"What do you do with {words.situation(self.view)}?"
            setting = "The shoe is fresh, and no cash is at stake."
            draw_note(canvas, "Strategy drill", question, setting)
        else:
            draw_note(canvas, "Strategy drill", "Working out the odds...")
