"""This module has the window that gives a table's rules in plain words, and the keys."""

from pygame import FRect

from game import Rules
from game.legality import INSURANCE_MOVES, table_moves
from game.tables.words import how_to_play
from scenes.core.context import Context
from scenes.core.dialog import Dialog, centred
from scenes.play.move_buttons import MOVES_WITH_BUTTONS, action_of
from sprites.paint import theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.widgets import Action, Controls
from sprites.widgets.help_rows import help_rows

_TEXT_WIDTH = 790
_KEYS = theme.STRONG.tinted(theme.BRASS_LIGHT).sized(20)


def _unused_actions(rules: Rules) -> set[Action]:
    """Return the actions of a round that this table has no use for."""
    moves = {*table_moves(rules), *(INSURANCE_MOVES if rules.insurance else ())}
    unused = {action_of(move) for move in MOVES_WITH_BUTTONS if move not in moves}
    return unused | ({Action.SAME_BET} if rules.together else set())


class HowToPlay(Dialog):
    """This window has only the rules and the keys that apply at one table."""

    def __init__(self, context: Context, rules: Rules) -> None:
        super().__init__(context, f"How to play: {rules.name}", centred(1440, 720))
        self._topics = how_to_play(rules)
        self._unused = _unused_actions(rules)
        if not context.stack.allows_help:
            self._unused |= {Action.HINT, Action.CYCLE_COACH}
        self.controls = Controls([self.close_button()])

    def draw_content(self, canvas: Canvas) -> None:
        left, top = self.box.left, self.box.top + 122
        style = theme.BODY.sized(21 if len(self._topics) < 10 else 20)
        lines = sum(len(canvas.wrap(text, style, _TEXT_WIDTH)) for _, text in self._topics)
        gap = min(34, (510 - lines * 26) / len(self._topics))
        y = top
        for topic, text in self._topics:
            canvas.text(topic, theme.LABEL, (left + 196, y), RIGHT, 160)
            y += canvas.paragraph(text, style, (left + 218, y), _TEXT_WIDTH) + gap
        canvas.fill(theme.BRASS_DARK, FRect(left + 1036, top - 12, 1.2, 500))
        rows = help_rows(self._unused)
        for row, (keys, meaning) in enumerate(rows):
            y = top + row * min(44, 510 / len(rows))
            canvas.text(keys, _KEYS, (left + 1164, y), RIGHT)
            canvas.text(meaning, style.sized(20), (left + 1182, y), LEFT, 226)
