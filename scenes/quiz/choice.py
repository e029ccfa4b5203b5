"""This module has the kind of question that is answered by choosing one of up to four answers."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from scenes.quiz.marked_answer import draw_marked_plate
from scenes.quiz.question import Question
from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.table.felt import draw_felt
from sprites.table.stage import Stage
from sprites.widgets import Button, Widget
from sprites.widgets.actions import CHOICES
from sprites.widgets.pad import worded

_ASKED_AT = 800, 226
_PICTURE = FRect(190, 268, 400, 282)
#: The first answer's place. The answers stand above the quiz's Next button.
_ANSWER = FRect(620, 278, 762, 58)
_ANSWER_PITCH = 68
_VERDICT = FRect(218, 660, 1164, 112)
_PROMPT = "Click an answer, or press its number."
_PAD_PROMPT = "Move to an answer, and press A."


class AnswerButton(Button):
    """This button has its key at the left, then an answer, and in the end a tick or a cross."""

    #: Whether it is marked right or wrong, or None if it has no mark.
    is_right: bool | None = None

    def draw(self, canvas: Canvas) -> None:
        if self.is_right is None:
            super().draw(canvas)
            return
        ink = draw_marked_plate(canvas, self.box, is_right=self.is_right)
        self.draw_label(canvas, self.box, ink, ink)

    def draw_label(self, canvas: Canvas, box: FRect, ink: str, trim: str) -> None:
        key_at = box.left + 36, box.centery
        if self.cap:
            canvas.put(plates.outline_box(30, 30, 5, trim), key_at, opacity=0.7)
            canvas.text(self.cap, theme.STRONG.sized(20).tinted(trim), key_at)
        style = theme.HEADING.tinted(ink)
        canvas.text(self.label, style, (box.left + 70, box.centery), LEFT, box.width - 130)


class ChoiceQuestion(Question):
    """This question is `asked` on bare felt, beside a picture that `illustrate` draws in a box.

    `answers` are shown in order, and `right_answer` is one of them. `why` explains it afterwards.
    """

    def __init__(
        self,
        asked: str,
        answers: Sequence[str],
        right_answer: str,
        why: str,
        illustrate: Callable[[Canvas, FRect], None],
    ) -> None:
        self.asked, self.right_answer, self._why = asked, right_answer, why
        self._illustrate = illustrate
        self._stage: Stage | None = None
        self._buttons = [
            AnswerButton(
                answer,
                _ANSWER.move(0, _ANSWER_PITCH * place),
                partial(self._choose, answer),
                CHOICES[place],
            )
            for place, answer in enumerate(answers)
        ]

    @property
    def recap(self) -> str:
        return self._why

    def begin(self, stage: Stage) -> None:
        self._stage = stage

    @property
    def widgets(self) -> list[Widget]:
        return list(self._buttons)

    def _choose(self, answer: str) -> None:
        self.right = answer == self.right_answer
        for button in self._buttons:
            button.enabled = False
            if button.label in (answer, self.right_answer):
                button.is_right = button.label == self.right_answer

    def draw(self, canvas: Canvas) -> None:
        assert self._stage
        draw_felt(canvas)  # over the places for cards, which this question has no use for
        self._stage.banner.draw(canvas)
        canvas.text(self.asked, theme.TITLE, _ASKED_AT, width=1440)
        self._illustrate(canvas, _PICTURE)
        if self.right is None:
            prompt = worded(_PROMPT, _PAD_PROMPT)
            canvas.text(prompt, theme.ASIDE.tinted(theme.MIST), (_ANSWER.centerx, 580))
            return
        plates.draw_plate(canvas, _VERDICT, plates.COACH)
        left, room = _VERDICT.left + 32, _VERDICT.width - 64
        verdict, ink = ("Right", theme.GAIN) if self.right else ("Not quite", theme.LOSS)
        canvas.text(verdict, theme.LABEL.tinted(ink), (left, _VERDICT.top + 32), LEFT)
        canvas.text(self._why, theme.BODY.sized(30), (left, _VERDICT.top + 72), LEFT, room)
