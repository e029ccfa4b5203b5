"""Hands to play, one decision each, answered at once."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.coach import drills
from game.coach.advice import Advice
from game.legality import table_moves
from game.moves import Move
from game.rules import Rules
from game.store.queries import Rounds
from game.table import Table
from game.words import advice as words
from scenes.coaching import Coaching
from scenes.move_buttons import move_buttons
from scenes.practice.side_table import SideTable
from sprites import layout
from sprites.canvas import Canvas
from sprites.coach_panel import draw_advice, draw_note
from sprites.widgets.button import Button
from sprites.widgets.controls import ENTER, Controls

if TYPE_CHECKING:
    from scenes.app import App


class StrategyDrill(SideTable):
    def __init__(self, app: App) -> None:
        rules = app.host.rules
        super().__init__(app, "Practice", Table(rules).view)
        self._making = app.studies.ask(partial(self._make_drill, rules))
        self._coaching = Coaching(app.answers)
        self._buttons = move_buttons(table_moves(rules), self._answer)
        keys = (*ENTER, pygame.K_SPACE)
        self._next = Button("Next", layout.NEXT, self._deal, "Enter", keys, gold=True)
        self.controls = Controls([*self._buttons.values(), self._next, self.back])
        self._move: Move | None = None
        self._advice: Advice | None = None
        self._right = self._asked = 0
        self._refresh()

    def _make_drill(self, rules: Rules) -> drills.StrategyDrill:
        books = self.app.books
        habits = books.journal.read(partial(Rounds(self.name).habits, rules=rules))
        return drills.StrategyDrill(rules, habits or {}, self.app.practice_rng)

    def _deal(self) -> None:
        assert self._making.answer
        self._move = self._advice = None
        self._coaching.new_round()
        self.stage.spread(self._making.answer.deal(), 0.3)
        self._coaching.advice(self.view)  # to be ready before the player is
        self.app.play_sound("deal")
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
        self.app.play_sound("loss" if wrong else "win")

    def update(self, seconds: float) -> bool:
        if self._making.answer and not self.view.hands:
            self._deal()
        self._refresh()
        return super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._refresh()
        super().draw(canvas)
        self.controls.draw(canvas)
        if self._advice and self._move:
            draw_advice(canvas, self._advice, words.mark(self._advice, self._move), self._move)
        elif self.view.hands and not self._move:
            question = f"What do you do with {words.situation(self.view)}?"
            draw_note(
                canvas, "Strategy drill", question, "The shoe is fresh, and no cash is at stake."
            )
        else:
            draw_note(canvas, "Strategy drill", "Working out the odds...")
