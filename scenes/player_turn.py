"""This module has the scene in which the player chooses a move."""

from pygame import Event, FRect

from game import Move, View
from game.coach.advice import Advice
from game.coach.words import explain
from game.legality import table_moves
from game.result_words import insurance_label, insurance_offer
from scenes.core.context import Context
from scenes.core.jobs import Job
from scenes.play.move_buttons import HIT, move_buttons
from scenes.play.phase import PhaseScene
from scenes.play.remarks import Remarks
from scenes.play.session import Session
from sprites.paint import theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.paint.lettering import specimen
from sprites.paint.pictures import Picture
from sprites.panels.coach_panel import draw_explanation, draw_note
from sprites.table import layout
from sprites.widgets import Action, Button, Controls, QuietButton, means

_HINT = FRect(390, 652, 180, 50)
#: While the coach's panel covers its usual place, Hint lies here.
_HINT_ASIDE = layout.BESIDE_MOVES.inflate(0, -26)


class PlayerTurn(PhaseScene):
    """This scene has a button for each move that the table has, and the coach's advice."""

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self._buttons: dict[Move, Button] = {}
        self._hint = QuietButton("Hint", _HINT, self._ask_for_hint, Action.HINT)
        #: The decision for which the player has asked for a hint.
        self._hinted: View | None = None
        self._advising = False
        self._advice: Job[Advice] | None = None
        self._remarks = Remarks(context, session, layout.COACH)
        self.refresh()

    def refresh(self) -> None:
        session, view, busy = self.session, self.session.view, self.director.busy
        if view.legal_moves or not self._buttons:
            row = view.legal_moves if Move.INSURE in view.legal_moves else table_moves(view.rules)
            if set(row) != set(self._buttons):
                self._lay_out(row)
        busy = busy or not view.legal_moves  # a computer player may be waiting for the chart
        self._advising = session.coach_mode == "advise" or (self._hinted == view and not busy)
        self._advice = session.coaching.advice(view) if self._advising and not busy else None
        self._hint.shown = not (self._advising or session.is_unaided)
        self._hint.enabled = self._hint.shown and not busy
        advice = self._advice.result if self._advice else None
        self._remarks.refresh()
        self._hint.box = _HINT_ASIDE if self._remarks.is_shown else _HINT
        if self._advising:
            switch = self._remarks.switch
            switch.shown = switch.enabled = not session.hides_count
        for move, button in self._buttons.items():
            button.enabled = not busy and move in view.legal_moves
            button.gold = advice is not None and move is advice.advised

    def _lay_out(self, moves: tuple[Move, ...]) -> None:
        self._buttons = move_buttons(moves, self.session.make)
        if Move.INSURE in moves:
            self._buttons[Move.INSURE].label = insurance_label(self.session.view)
        self.controls = Controls(
            [*self._buttons.values(), self._hint, self._remarks.switch, *self.session.exits]
        )

    def _ask_for_hint(self) -> None:
        self._hinted = self.session.view
        self.controls.focus(None)

    def take(self, event: Event) -> None:
        self.refresh()
        if self.session.is_unaided and means(event, Action.BACK):
            self.session.leave()  # in a test or a contest, Esc never answers the insurance question
        else:
            super().take(event)

    def draw(self, canvas: Canvas) -> None:
        self.controls.draw(canvas)
        if Move.INSURE in self._buttons:
            question, terms = insurance_offer(self.session.view)
            canvas.text(question, theme.HEADING, (HIT.left, HIT.top + 20), LEFT, HIT.width)
            canvas.text(terms, theme.BODY.sized(20), (HIT.left, HIT.top + 55), LEFT, HIT.width)
        if advice := self._advice and self._advice.result:
            explanation = explain(advice, hide_count=self.session.hides_count)
            has_numbers = self._remarks.switch.shown and self.context.settings.show_numbers
            numbers = advice if has_numbers else None
            draw_explanation(canvas, layout.COACH, "Coach", explanation, numbers=numbers)
        elif self._advising:
            draw_note(canvas, "Coach", self._advice.status if self._advice else "")
        else:
            self._remarks.draw(canvas)


def pictures() -> list[Picture]:
    """Return the pictures that the buttons and tags need, to be painted before the first turn."""
    return [*(specimen(theme.HEADING.sized(size)) for size in (31, 26, 22)), specimen(theme.TAG)]
