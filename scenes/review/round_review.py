"""This module lays a past round on the table, one decision at a time."""

from dataclasses import replace
from functools import partial

from pygame import Event

from game import Move, View
from game.coach import words
from game.coach.advice import Advice
from game.record import Round
from game.result_words import headline, reason
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.play.coaching import Coaching
from scenes.play.move_buttons import HIT, STAND
from scenes.play.side_table import SideTable
from scenes.review.retry import Retry
from sprites.paint.canvas import Canvas
from sprites.panels.coach_panel import draw_advice, draw_note
from sprites.table import layout
from sprites.widgets import Action, Button, Controls, means


class RoundReview(SideTable):
    """This table steps through `played` from the decision `step`, with a verdict on each move.

    `stored` is the advice that the journal has already.
    """

    def __init__(
        self,
        context: Context,
        current: CurrentGame,
        played: Round,
        stored: dict[View, Advice],
        step: int = 0,
    ) -> None:
        self._steps = played.steps()[1:]  # the first is the bet
        super().__init__(context, current, "Review", self._steps[0][0])
        self._round, self._stored = played, stored
        self._coaching = Coaching(context.jobs, lambda: context.settings.counting)
        boxes = layout.row(HIT.union(STAND), 3, 18)
        self._previous = Button("Previous", boxes[0], partial(self._move, -1), Action.LEFT)
        self._next = Button("Next", boxes[1], partial(self._move, 1), Action.RIGHT)
        self._previous.repeats = self._next.repeats = True
        again = Button("Try it again", boxes[2], self._try_again, Action.TRY_AGAIN)
        self.controls = Controls([self._previous, self._next, again, self.back])
        self._step = step
        self._advice: Advice | None = None
        self._move(0)

    def _move(self, way: int) -> None:
        last = len(self._steps) - 1
        self._step = max(0, min(last, self._step + way))
        self.stage.lay(self._steps[self._step][0])
        self._previous.enabled, self._next.enabled = self._step > 0, self._step < last
        self.update(0)

    def _try_again(self) -> None:
        Retry(self.context, self.current, self._round).begin()

    def handle(self, event: Event) -> None:
        if means(event, Action.LEFT, Action.RIGHT):
            self._move(-1 if means(event, Action.LEFT) else 1)
        else:
            super().handle(event)

    def update(self, seconds: float) -> bool:
        view, move = self._steps[self._step]
        self._advice = stored = self._stored.get(view)
        # What is stored has no word on the count, and for an old round lacks the facts.
        will_do = stored and stored.odds.chances and not self.context.settings.count
        if move and not will_do and (fresh := self._coaching.advice(view).result):
            # An index play stays right, even if the player has since changed system.
            then = stored.index_moves if stored else frozenset()
            self._advice = replace(fresh, index_moves=fresh.index_moves | then)
        return super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_count(canvas)
        self.controls.draw(canvas)
        view, move = self._steps[self._step]
        step = f"{self._step + 1} of {len(self._steps)}"
        if not isinstance(move, Move):
            draw_note(canvas, f"{step} · The result", headline(view), reason(view))
        elif advice := self._advice:
            draw_advice(canvas, advice, f"{step} · {words.verdict(advice, move)}", move)
        else:
            draw_note(canvas, step, self._coaching.advice(view).status)
