"""This module shows what the coach has to say of a round that is being played or has just ended."""

from collections.abc import Sequence

from pygame import FRect

from game import Rules
from game.coach.words import Explanation
from game.tables.built_ins import is_house_game
from scenes.core.context import Context
from scenes.play.lesson_link import LessonLink
from scenes.play.numbers_switch import BESIDE_PANEL, numbers_switch
from scenes.play.session import Session
from sprites.paint.canvas import Canvas
from sprites.panels.coach_panel import NARROW_BOX, WIDE_BOX, draw_explanation, draw_several
from sprites.table import layout
from sprites.widgets import QuietWindowButton

_LESSON = FRect(470, 722, 210, 42)
#: A list of several remarks fills the panel, so the button goes beside its label.
_LESSON_OVER_A_LIST = FRect(866, 563, 196, 32)


def box_after_the_moves(rules: Rules) -> FRect:
    """Return the place for the coach's panel that leaves this table's result in sight."""
    return NARROW_BOX if is_house_game(rules) else WIDE_BOX


class Remarks:
    """This is the coach's panel in `box`, with every mistake of the round. It never stops play.

    The scene puts `switch` among its controls, and calls `refresh` in each frame. In the wide box,
    there is room for the button `lesson` too.
    """

    def __init__(self, context: Context, session: Session, box: FRect) -> None:
        self._context, self._session, self.box = context, session, box
        inside = BESIDE_PANEL.move_to(left=box.left + (22 if box == NARROW_BOX else 32), top=728)
        self.switch = numbers_switch(context, BESIDE_PANEL if box == layout.COACH else inside)
        self.lesson = QuietWindowButton("Read the lesson", _LESSON, self._read_the_lesson)
        self.refresh()

    def refresh(self, notes: Sequence[Explanation] = ()) -> None:
        """Take up the mistakes that have been found. `notes` are other things to say."""
        self._mistakes, self._notes = self._session.mistakes, notes
        is_alone = len(self._mistakes) == 1 and not notes
        has_numbers = is_alone and self._mistakes[0].advice and not self._session.hides_count
        self.switch.shown = self.switch.enabled = bool(has_numbers)
        self.lesson.shown = self.lesson.enabled = bool(self._mistakes) and self.box == WIDE_BOX
        self.lesson.box = _LESSON if is_alone else _LESSON_OVER_A_LIST

    def _read_the_lesson(self) -> None:
        mistake = self._mistakes[0]
        whose = self._session.people[self._session.party.seats[mistake.seat].player]
        self._context.service(LessonLink).open(self._session.game_of(whose), mistake)

    @property
    def is_shown(self) -> bool:
        return bool(self._mistakes or self._notes)

    def draw(self, canvas: Canvas) -> None:
        items = [*self._notes, *(mistake.explanation for mistake in self._mistakes)]
        label = "Coach · For next time" if self._mistakes else "Coach"
        if len(items) > 1:
            draw_several(canvas, self.box, label, items)
        elif items:
            wanted = self.switch.shown and self._context.settings.show_numbers
            numbers = self._mistakes[0].advice if wanted else None
            draw_explanation(canvas, self.box, label, items[0], numbers=numbers)
