"""This module has the field for a small number, such as a count, which is typed or stepped."""

import re

import pygame
from pygame import Event, FRect

from sprites.widgets.actions import Action
from sprites.widgets.button import steppers
from sprites.widgets.directions import arrow_of
from sprites.widgets.field import TextField

_NUMBER = r"[+-]?(\d{1,3}\.?\d*|\.\d+)"
_LARGEST = 999
_PLAIN = str.maketrans({"−": "-", "–": "-", ",": ".", "½": ".5"})


class NumberField(TextField):
    """A number field takes a typed number, which Up, Down and its `steppers` change by `step`.

    It starts empty, so that no answer is given away. Letters do not reach it.
    """

    def __init__(self, box: FRect, step: float = 1, *, name: str, signed: bool = True) -> None:
        super().__init__(box, limit=6, name=name)
        self.placeholder, self._step, self._signed = "?", step, signed
        #: The number that an empty field steps from.
        self.start = 0.0
        self.on_step = self._step_by
        self.steppers = steppers(box, name, self._step_by)

    @property
    def number(self) -> float | None:
        """Return the number in the field, or None if its text is not a number."""
        text = self.text.translate(_PLAIN).replace(" ", "")
        return float(text) if re.fullmatch(_NUMBER, text) else None

    def _step_by(self, way: int) -> None:
        number = self.start if self.number is None else self.number
        number = max(-_LARGEST, min(_LARGEST, (round(number / self._step) + way) * self._step))
        self.offer(f"{number:+g}" if self._signed and number else f"{max(0, number):g}")

    def handle(self, event: Event) -> bool:
        if (arrow := arrow_of(event)) in (Action.UP, Action.DOWN):
            self._step_by(1 if arrow is Action.UP else -1)
            return True
        is_word = event.type == pygame.TEXTINPUT and any(map(str.isalpha, event.text))
        return is_word or super().handle(event)
