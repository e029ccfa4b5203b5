"""This module lays a past round on the table, one decision at a time."""

from collections.abc import Mapping
from functools import partial

from pygame import Event

from game import Bet, Move, View
from game.coach.advice import Advice
from game.coach.standard import Standard
from game.coach.words import explain_bet
from game.company.party import Party
from game.record import Round
from game.result_words import headline, reason
from game.review.ledger import Valuation, value_round
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.core.jobs import Lane
from scenes.journal.plans import Plans
from scenes.play.move_buttons import HIT, STAND
from scenes.play.numbers_switch import numbers_switch
from scenes.play.side_table import back_button, set_apart
from scenes.play.table_scene import TableScene
from scenes.review.retry import Retry
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.panels.coach_panel import draw_advice, draw_explanation, draw_note
from sprites.table import layout
from sprites.table.full.stage import stage_for
from sprites.widgets import Action, Button, Controls, means


class RoundReview(TableScene):
    """This table steps through `played` from the decision `step`, with the verdict on each.

    The round is judged by `standard`, except where `known` has an earlier release's advice.
    """

    def __init__(
        self,
        context: Context,
        current: CurrentGame,
        played: Round,
        standard: Standard,
        known: Mapping[View, Advice],
        step: int = 0,
    ) -> None:
        judges_bet = standard.counting and standard.counting.guides_bets(played.rules)
        self._steps = played.steps()[0 if judges_bet else 1 :]
        party = Party.of_past_round(current.name, played)
        super().__init__(
            context, stage_for(current.name, self._steps[0][0], party.seats, party.people)
        )
        set_apart(self.stage, current, "Review")
        self._current, self._round = current, played
        counting_now = context.service(Plans).counting(current.name, played.rules)
        self._counting = counting_now and (standard.counting or counting_now)
        work = partial(value_round, played, standard, known)
        self._valuation = context.jobs.submit(Lane.QUICK, "Working out the odds", work)
        boxes = layout.row(HIT.union(STAND), 3, 18)
        self._previous = Button("Previous", boxes[0], partial(self._move, -1), Action.LEFT)
        self._next = Button("Next", boxes[1], partial(self._move, 1), Action.RIGHT)
        self._previous.shortcuts += (Action.PREVIOUS_PAGE,)
        self._next.shortcuts += (Action.NEXT_PAGE,)
        self._previous.repeats = self._next.repeats = True
        again = Button("Try it again", boxes[2], self._try_again, Action.TRY_AGAIN)
        self._switch = numbers_switch(context)
        self.controls = Controls(
            [self._previous, self._next, again, self._switch, back_button(self.stage, self.leave)]
        )
        self._step = step
        self._move(0)

    def _move(self, way: int) -> None:
        last = len(self._steps) - 1
        self._step = max(0, min(last, self._step + way))
        view, move = self._steps[self._step]
        self.stage.lay(view)
        self._previous.enabled, self._next.enabled = self._step > 0, self._step < last
        self._switch.shown = self._switch.enabled = isinstance(move, Move)

    def _try_again(self) -> None:
        Retry(self.context, self._current, self._round).begin()

    def handle(self, event: Event) -> None:
        if means(event, Action.LEFT, Action.RIGHT):
            self._move(-1 if means(event, Action.LEFT) else 1)
        else:
            super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_count(canvas, self._counting)
        self.controls.draw(canvas)
        view, move = self._steps[self._step]
        step = f"{self._step + 1} of {len(self._steps)}"
        if move is None:
            draw_note(canvas, f"{step} · The result", headline(view), reason(view))
        elif valuation := self._valuation.result:
            self._draw_verdict(canvas, valuation, move, f"{step} · ")
        else:
            draw_note(canvas, step, self._valuation.status)

    def _draw_verdict(
        self, canvas: Canvas, valuation: Valuation, move: Move | Bet, prefix: str
    ) -> None:
        if isinstance(move, Move):
            advice, _ = valuation.moves[self._step - bool(valuation.bet)]
            numbers = self.context.settings.show_numbers
            draw_advice(canvas, advice, move, numbers=numbers, prefix=prefix)
        elif valuation.bet:
            is_right = valuation.verdicts[0].is_right
            label = f"{prefix}The bet was {'right' if is_right else 'off your plan'}"
            ink = theme.GAIN if is_right else theme.LOSS
            draw_explanation(canvas, layout.COACH, label, explain_bet(*valuation.bet), ink=ink)
