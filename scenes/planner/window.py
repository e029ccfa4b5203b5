"""This module has the planner's window: what a trip wins, and its risk of going broke."""

from functools import partial

from pygame import FRect

from game import BadInput, Rules
from game.planner import words
from game.planner.trip import ENOUGH_RECORDED, MistakeRate, Trip
from game.simulation.tally import NO_ROUNDS
from game.store.queries import Rounds
from scenes.core.context import Context
from scenes.core.dialog import Dialog
from scenes.core.jobs import Job, Lane
from scenes.journal.query import JournalQuery
from scenes.planner.fan import Fan, draw_fan, draw_fan_key
from scenes.planner.memory import BackgroundSimulation, PlannerMemory
from sprites.paint import plates, theme
from sprites.paint.canvas import CENTRE, LEFT, Canvas
from sprites.table.layout import row
from sprites.widgets import Action, Controls

_BOX = FRect(52, 160, 1496, 720)
_WELL = FRect(632, 302, 852, 306)
_ANSWERS = FRect(632, 622, 852, 154)
_FOOT = 826
_UNPRICED = f"Play {ENOUGH_RECORDED} rounds at this table to see here what your mistakes cost."


class Planner(Dialog):
    """This window prices a trip to one table, and sharpens its figures while it is open."""

    def __init__(self, context: Context, name: str, rules: Rules) -> None:
        super().__init__(context, f"Plan a trip: {rules.name}", _BOX)
        self._rules = rules
        self._memory = context.service(PlannerMemory)
        self._form = self._memory.form(name, rules)
        self._form.on_change = self._changed
        self._mistakes = JournalQuery(
            context, partial(Rounds(name).mistake_rate, rules=rules), MistakeRate()
        )
        self._close = self.close_button(x=_WELL.right - 100)
        # Enter, after typing a figure, must not throw the plan away.
        self._close.shortcuts = (Action.BACK,)
        self._pricing: Job[Fan] | None = None
        self._tally, self._fault = NO_ROUNDS, ""
        self._fan: Fan | None = None
        self._changed()
        self.controls.focus(self.controls.widgets[0])

    @property
    def _simulation(self) -> BackgroundSimulation:
        system, plays, _ = self._form.counting
        return self._memory.simulation(self._rules, system, plays)

    def _changed(self) -> None:
        if (widgets := [*self._form.widgets, self._close]) != self.controls.widgets:
            focused, self.controls = self.controls.focused, Controls(widgets)
            self.controls.focus(focused)
        if self._pricing:
            self._pricing.cancel()
        self._tally, self._pricing, self._fault = self._simulation.tally, None, ""
        try:
            terms = self._form.terms()
        except BadInput as error:
            self._fan, self._fault = None, str(error)
            return
        if (tally := self._tally).rounds and (setup := self._simulation.setup):
            self._pricing = self.context.jobs.submit(
                Lane.QUICK, "Pricing the trip", lambda: Fan.of(Trip.of(terms, setup, tally))
            )
        else:
            self._fan = None

    def refresh(self) -> None:
        self._mistakes.update()
        if self._pricing and self._pricing.done:
            self._fan = self._pricing.result
        self._simulation.play_on()
        if self._simulation.tally is not self._tally and (not self._pricing or self._pricing.done):
            self._changed()

    def draw_content(self, canvas: Canvas) -> None:
        self._form.draw(canvas, self._tally)
        basis = words.basis(self._rules, self._tally.rounds, self._simulation.done)
        canvas.text(basis, theme.NOTE, (116, _FOOT), LEFT, 490)
        canvas.text("Your bankroll over the trip", theme.LABEL, (_WELL.left, _WELL.top - 18), LEFT)
        draw_fan_key(canvas, _WELL.right, _WELL.top - 18)
        plates.draw_plate(canvas, _WELL, plates.WELL)
        if self._fan:
            draw_fan(canvas, _WELL, self._fan)
            self._draw_answers(canvas, self._fan)
            self._draw_foot(canvas, self._fan)
        else:
            style = theme.BODY.tinted(theme.LOSS) if self._fault else theme.ASIDE
            status = (self._pricing or self._simulation.batch).status
            canvas.paragraph(self._fault or status, style, _WELL.center, 760, CENTRE)

    def _draw_answers(self, canvas: Canvas, fan: Fan) -> None:
        answers = words.hourly(fan.trip), words.ahead(fan.trip), words.broke(fan.trip)
        for place, (answer, box) in enumerate(zip(answers, row(_ANSWERS, 3, 0), strict=True)):
            x, room = box.centerx, box.width - 18
            big = theme.HEADLINE.sized(58)
            canvas.text(answer.lead, theme.STRONG, (x, 632), width=room)
            canvas.text(
                answer.figure,
                big.tinted(theme.LOSS) if answer.is_loss else big,
                (x, 676),
                width=room,
            )
            canvas.text(answer.rest, theme.BODY.sized(20), (x, 721), width=room)
            canvas.paragraph(answer.note, theme.NOTE.sized(17), (x, 747), room, CENTRE)
            if place:
                canvas.fill(theme.DIVIDER, FRect(box.left, box.top, 1, box.height))
        canvas.fill(theme.DIVIDER, FRect(_WELL.left, 786, _WELL.width, 1))

    def _draw_foot(self, canvas: Canvas, fan: Fan) -> None:
        room, y = self._close.box.left - _WELL.left - 14, _FOOT
        if fan.trip.is_rough:
            canvas.text(words.ROUGH, theme.NOTE.sized(18), (_WELL.left, y + 14), LEFT, room)
            y -= 14
        mistakes = self._mistakes.found
        if mistakes and mistakes.are_enough:
            lead, end = words.with_mistakes(fan.trip, mistakes, "your")
            taken = canvas.text(lead, theme.BODY.sized(21), (_WELL.left, y), LEFT, room / 2) + 8
            style = theme.HEADING.sized(23).tinted(theme.BRASS_LIGHT)
            canvas.text(end, style, (_WELL.left + taken, y), LEFT, room - taken)
        else:
            canvas.text(_UNPRICED, theme.NOTE, (_WELL.left, y), LEFT, room)
