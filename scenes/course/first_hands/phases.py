"""This module has the scenes of a guided hand, in which a guide's panel explains each moment."""

from collections.abc import Callable
from dataclasses import replace

from pygame import Event, FRect

from game import Move, Status, View
from game.course.first_hands import guide_words
from game.course.first_hands.guide_words import GuideLine
from game.course.first_hands.hands import guided_move
from game.legality import table_moves
from game.money import DOLLAR
from scenes.betting import Betting
from scenes.core.context import Context
from scenes.play.move_buttons import action_of, move_buttons
from scenes.play.phase import PhaseScene
from scenes.play.round_dialog import RoundDialog
from scenes.play.session import Session
from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.panels.coach_panel import WIDE_BOX
from sprites.widgets import Action, Button, Controls, means

#: The guide's panel lies here at the bet, and here while the move buttons are out.
_BESIDE_THE_CIRCLE = FRect(390, 248, 590, 208)
_UNDER_THE_MOVES = FRect(60, 646, 1016, 132)
_PLAY_ON = FRect(844, 714, 200, 48)


def _draw_guide(canvas: Canvas, box: FRect, view: View, line: GuideLine) -> None:
    """Draw the guide's panel in `box`, for the hand that `view` shows."""
    is_paid = bool(view.hands and view.hands[0].outcome)
    label = guide_words.label(view.statistics.played - is_paid)
    # The lines close up in the low panel.
    rows, size = ((20, 49, 82), 30) if box == _UNDER_THE_MOVES else ((30, 68, 110), 36)
    left, width = box.left + 32, box.width - 64
    plates.draw_plate(canvas, box, plates.COACH)
    canvas.text(label, theme.LABEL, (left, box.top + rows[0]), LEFT)
    canvas.text(line.call, theme.TITLE.sized(size), (left, box.top + rows[1]), LEFT, width)
    canvas.paragraph(line.more, theme.BODY, (left, box.top + rows[2]), width)


def _play_on(go_on: Callable[[], object]) -> Button:
    return Button("Play on", _PLAY_ON, go_on, Action.CONFIRM, gold=True)


class GuidedBet(Betting):
    """This is the usual betting scene, with the guide in place of its greeting."""

    def draw_welcome(self, canvas: Canvas) -> None:
        view = self.session.view
        _draw_guide(
            canvas, _BESIDE_THE_CIRCLE, view, guide_words.at_the_bet(view, self.amount or 0)
        )

    def prompt(self) -> str:
        return ""

    def place(self) -> None:
        view = self.session.view
        # A student who lost everything could not finish.
        if view.rules.min_bet * DOLLAR < view.cash == self.amount:
            self.refuse(guide_words.NOT_ALL_IN)
        else:
            super().place()


class GuidedTurn(PhaseScene):
    """This scene offers Hit and Stand. It makes the guide's move, and explains any other."""

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self._buttons = move_buttons((Move.HIT, Move.STAND), self._choose)
        self.controls = Controls([*self._buttons.values(), *session.exits])
        #: The decision that the guide is speaking of.
        self._asked = session.view
        self._line, self._box = guide_words.at_a_decision(self._asked), _UNDER_THE_MOVES
        self.refresh()

    def refresh(self) -> None:
        view, is_still = self.session.view, not self.director.busy
        if is_still and view != self._asked:
            self._asked, self._line = view, guide_words.at_a_decision(view)
        for move, button in self._buttons.items():
            button.enabled, button.gold = is_still, move is guided_move(self._asked)

    def take(self, event: Event) -> None:
        self.refresh()
        moves = table_moves(self._asked.rules) if self._box == _UNDER_THE_MOVES else ()
        if pressed := [move for move in moves if means(event, action_of(move))]:
            self._choose(pressed[0])
        else:
            super().take(event)

    def _choose(self, move: Move) -> None:
        if move is not guided_move(self._asked):
            self._line = guide_words.instead_of(move, self._asked)
        elif move is Move.HIT:
            self.session.make(move)
        else:
            self._wait_for_play_on()

    def _wait_for_play_on(self) -> None:
        """Show the hand as stood. The table is told later, because the dealer would not wait."""
        view, stage = self._asked, self.session.stage

        def stand() -> None:
            self._asked = stage.view = view
            self.session.make(Move.STAND)

        stood = replace(view.hands[0], status=Status.STOOD)
        self._asked = stage.view = replace(view, hands=(stood,), legal_moves=())
        self._line, self._box = guide_words.before_the_dealer(view), WIDE_BOX
        self.controls = Controls([_play_on(stand), *self.session.exits])

    def draw(self, canvas: Canvas) -> None:
        _draw_guide(canvas, self._box, self._asked, self._line)
        self.controls.draw(canvas)


class GuidedDealer(PhaseScene):
    """This scene says what the dealer must do, card by card."""

    def draw(self, canvas: Canvas) -> None:
        view = self.session.view
        _draw_guide(canvas, WIDE_BOX, view, guide_words.while_the_dealer_plays(view))


class GuidedResult(RoundDialog):
    """This scene explains how a hand ended, and calls `go_on` when the student has read it."""

    def __init__(self, context: Context, session: Session, go_on: Callable[[], object]) -> None:
        super().__init__(context, session, "")
        self._paid = session.view
        self.controls = Controls([_play_on(go_on), *session.exits])

    def draw(self, canvas: Canvas) -> None:
        _draw_guide(canvas, WIDE_BOX, self._paid, guide_words.at_the_result(self._paid))
        self.controls.draw(canvas)
