"""This table's rules in plain words, and the keys."""

from pygame import FRect

from game import Rules
from game.legality import table_moves
from game.tables.words import how_to_play
from scenes.core.context import Context
from scenes.core.dialog import Dialog, centred
from scenes.play.move_buttons import KEY_CAPS
from sprites.paint import theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.widgets import Controls

_TEXT_WIDTH = 790
_KEYS = theme.STRONG.tinted(theme.BRASS_LIGHT).sized(20)


class HowToPlay(Dialog):
    def __init__(self, context: Context, rules: Rules) -> None:
        super().__init__(context, f"How to play: {rules.name}", centred(1440, 720))
        self._topics = how_to_play(rules)
        self._keys = [
            ("0–9, Enter", "Type a bet, place it"),
            *((KEY_CAPS[move], move.title()) for move in table_moves(rules)),
            *([("Y, N", "Take insurance, decline it")] if rules.insurance else []),
            ("Y, N", "Play again, exit"),
            *([] if rules.together else [("B", "The same bet again")]),
            ("?", "A hint for this move"),
            ("C", "Coach: advise, check, off"),
            ("Space", "Hurry the cards"),
            ("Tab, arrows", "Move the focus"),
            ("Esc", "Close a menu or window"),
            ("F1, F10", "Help, menus"),
            ("F11", "Full-screen"),
        ]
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
        for row, (keys, meaning) in enumerate(self._keys):
            y = top + row * min(44, 510 / len(self._keys))
            canvas.text(keys, _KEYS, (left + 1164, y), RIGHT)
            canvas.text(meaning, style.sized(20), (left + 1182, y), LEFT, 226)
