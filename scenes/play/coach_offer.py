"""This module offers the coach, once, to a new player who keeps making clear blunders."""

from collections.abc import Callable

from pygame import FRect

from game.coach.words import Explanation
from scenes.core.context import Context
from scenes.play.coach_mode import choose_coach_mode
from scenes.play.session import Session
from sprites.paint.canvas import Canvas
from sprites.panels.coach_panel import draw_explanation
from sprites.widgets import Button, QuietWindowButton

#: The coach is offered after this many clear blunders.
_BLUNDERS = 3
#: Someone who has played a game of this many rounds at the table is not a new player.
_SEASONED_ROUNDS = 100
_WORDS = Explanation(
    "Would you like a coach?",
    "A few of your hands had a better move. The coach can tell you after a mistake, and why.",
)


def is_offer_due(context: Context, session: Session) -> bool:
    """Return whether the coach should be offered now."""
    settings = context.settings
    is_new = not settings.knows_coach and session.person.records.longest_game < _SEASONED_ROUNDS
    return is_new and settings.coach == "off" and session.person.story.blunders >= _BLUNDERS


class CoachOffer:
    """This is the offer in `box`. It takes no keys, and going on to the next round declines it."""

    def __init__(self, context: Context, box: FRect, close: Callable[[], None]) -> None:
        self._box = box
        context.change(knows_coach=True)

        def accept() -> None:
            choose_coach_mode(context, "check")
            close()

        yes = FRect(box.left + 22, box.bottom - 64, 220, 46)
        no = yes.move_to(left=yes.right + 12, width=170)
        self.buttons = [
            Button("Yes, coach me", yes, accept),
            QuietWindowButton("No thanks", no, close),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_explanation(canvas, self._box, "Coach", _WORDS)
