"""This module has the usual window that ends a quiz: the score, and what was missed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from scenes.core.context import Context
from scenes.core.dialog import Dialog, centred
from scenes.quiz.misses import MissList
from scenes.quiz.question import Question
from sprites.paint import theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.panels.medal import draw_medal
from sprites.table.layout import row
from sprites.widgets import Action, Button, Controls

_WINDOW = centred(1280, 660)
_MEDAL = (380, 480)
_TEXT = FRect(590, 320, 790, 100)
_MISSES = FRect(590, 448, 790, 300)
_BUTTON_WIDTH = 370
_BUTTONS_TOP = 766


class Way(NamedTuple):
    """A way is a button that leads on from a summary."""

    label: str
    take: Callable[[], object]


class QuizSummary(Dialog):
    """This window shows the score for the questions `asked`, a verdict, and each miss's recap.

    `verdict` is a headline and a sentence. Enter takes the first of `ways`, and Esc the last.
    """

    # The Enter that ends a quiz must not start the next as well.
    opens_by_itself = True

    def __init__(
        self,
        context: Context,
        title: str,
        asked: Sequence[Question],
        verdict: tuple[str, str],
        ways: Sequence[Way],
    ) -> None:
        super().__init__(context, title, _WINDOW)
        self._marks, self._verdict = [question.right for question in asked], verdict
        recaps = dict.fromkeys(each.recap for each in asked if each.recap and not each.right)
        self._misses = MissList(context.canvas, _MISSES, list(recaps))
        span = FRect(0, _BUTTONS_TOP, _BUTTON_WIDTH * len(ways), 54).move_to(centerx=800)
        boxes = row(span, len(ways), 16)
        buttons = [Button(label, box, take) for (label, take), box in zip(ways, boxes, strict=True)]
        buttons[0].gold, buttons[0].shortcuts = True, (Action.CONFIRM,)
        buttons[-1].shortcuts += (Action.BACK,)
        self.controls = Controls([*buttons, *self._misses.buttons])

    def draw_content(self, canvas: Canvas) -> None:
        (headline, sentence), (left, y) = self._verdict, _TEXT.topleft
        draw_medal(canvas, self._marks, _MEDAL)
        canvas.text(headline, theme.HEADLINE.sized(52), (left, y + 10), LEFT, _TEXT.width)
        canvas.paragraph(sentence, theme.BODY.sized(23), (left, y + 64), _TEXT.width)
        self._misses.draw(canvas)
