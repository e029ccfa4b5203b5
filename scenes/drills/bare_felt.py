"""This module has the bases of the drills and questions that lie on bare felt, with no hands."""

from collections.abc import Sequence

from pygame import FRect

from game import Card, Rules
from game.coach.phrases import Remark
from game.counting.systems import System
from game.counting.words import count_text
from game.narration import card_name
from scenes.core.context import Context
from scenes.drills.counting_drill import CountingQuiz
from scenes.quiz.question import Question
from sprites.paint import plates, theme
from sprites.paint.canvas import Canvas
from sprites.panels.coach_panel import draw_large_note
from sprites.table import layout
from sprites.table.card import card_picture, deck_for
from sprites.table.faces import Deck
from sprites.table.felt import draw_felt
from sprites.table.stage import Stage
from sprites.widgets import Action, Button, NumberField, Widget

#: The boxes of the gold button, of the controls beside it, and of the panel under them.
GO = FRect(960, 562, 260, 68)
BESIDE_GO = FRect(380, 566, 400, 60)
PANEL = FRect(300, 640, 1000, 146)
_ANSWER = FRect(515, 566, 130, 60)


def draw_bare_felt(canvas: Canvas, stage: Stage, title: str) -> None:
    """Draw the felt and the banner, with `title` as the only heading."""
    draw_felt(canvas)
    plates.draw_heading(canvas, title, (800, layout.HEADING_Y), 840)
    stage.banner.draw(canvas)


def draw_figure(canvas: Canvas, box: FRect, label: str, figure: str) -> None:
    """Draw a panel with one large figure, under its label."""
    plates.draw_plate(canvas, box, plates.PANEL)
    canvas.text(label, theme.LABEL, (box.centerx, box.top + 32), width=box.width - 24)
    at = box.centerx, box.centery + 16
    canvas.text(figure, theme.HEADLINE.sized(104), at, width=box.width - 24)


def draw_card_row(
    canvas: Canvas, cards: Sequence[Card], deck: Deck, system: System | None, size: float = 0.62
) -> None:
    """Draw cards in a row. With a `system`, each is above what it adds to the count."""
    width = layout.CARD_WIDTH * size
    pitch = min(width + 16, 1368 / len(cards))
    for place, card in enumerate(cards):
        canvas.transcript.add(f"{card_name(card)}{':' if system else '.'}")
        x = 800 + pitch * (place - (len(cards) - 1) / 2)
        canvas.put(card_picture(card, deck, size, layout.tilt(card)), (x, 330))
        if system:  # under the part of the card that shows
            at = x - max(0, width - pitch) / 2, 362 + layout.CARD_HEIGHT * size / 2
            canvas.text(count_text(system.tag(card)), theme.HEADING, at)


class BareFeltQuestion(Question):
    """This question draws its own felt, so that any quiz can ask it. `note` fills its panel."""

    def __init__(self, context: Context, rules: Rules, title: str, note: Remark) -> None:
        self.context, self.rules, self._title, self.note = context, rules, title, note

    @property
    def deck(self) -> Deck:
        """Return how the cards look."""
        return deck_for(self.rules, self.context.settings.four_colour)

    @property
    def next_box(self) -> FRect:
        return GO

    def begin(self, stage: Stage) -> None:
        self._stage = stage

    def draw(self, canvas: Canvas) -> None:
        draw_bare_felt(canvas, self._stage, self._title)
        self.draw_subject(canvas)
        label, ink = {
            None: (self._title, theme.BRASS_LIGHT),
            True: ("Well done", theme.GAIN),
            False: ("A miss", theme.LOSS),
        }[self.right]
        draw_large_note(canvas, PANEL, label, *self.note, ink)

    def draw_subject(self, canvas: Canvas) -> None:
        """Draw what the question is about, between the heading and the controls."""
        raise NotImplementedError


class NumberQuestion(BareFeltQuestion):
    """This question is answered with a number, which the arrows step from `start` by `step`."""

    #: The words over the field.
    asked_for = "Running count"
    is_signed = True

    def __init__(
        self, context: Context, rules: Rules, title: str, note: Remark, start: float, step: float
    ) -> None:
        super().__init__(context, rules, title, note)
        self._answer = NumberField(_ANSWER, step, name=self.asked_for, signed=self.is_signed)
        self._answer.start = start
        self._check = Button("Check", GO, self._take_answer, Action.CONFIRM, gold=True)
        #: Whether the time has come to answer. Until then, cards are still going by.
        self.is_open = True

    def mark(self, said: float) -> tuple[bool, Remark]:
        """Return whether an answer is right, and the reply to it."""
        raise NotImplementedError

    @property
    def widgets(self) -> list[Widget]:
        is_asking = self.is_open and self.right is None
        return [self._answer, self._check, *self._answer.steppers] if is_asking else []

    def _take_answer(self) -> None:
        if (said := self._answer.number) is None:
            example = "−2" if self.is_signed else "0.5"
            self.note = self.note._replace(call=f"Give your answer as a number, such as {example}")
        else:
            self.right, self.note = self.mark(said)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.is_open and self.right is None:
            canvas.text(self.asked_for, theme.LABEL.tinted(theme.IVORY), (_ANSWER.centerx, 542))


class BareFeltQuiz(CountingQuiz):
    """This drill's questions draw their own felt."""

    def next_button(self, question: Question | None) -> tuple[str, FRect]:
        return super().next_button(question)[0], GO

    def draw_table(self, canvas: Canvas, question: Question | None) -> None:
        if not question:
            draw_bare_felt(canvas, self.stage, self.title)
