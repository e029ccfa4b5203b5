"""This module has the window in which a counter picks a system, index plays and bets."""

from functools import partial
from typing import Any

from pygame import FRect

from game import BadInput, Rules
from game.cards import DECK
from game.counting.count import CANNOT_COUNT, can_count
from game.counting.ramp import parse_ramp, spell_ramp
from game.counting.systems import SYSTEMS
from game.counting.words import count_text, plays_choices, ramp_words
from game.store.settings import LONGEST_RAMP
from scenes.core.context import Context
from scenes.core.dialog import Dialog, centred
from sprites.paint import theme
from sprites.paint.canvas import CENTRE, LEFT, Canvas
from sprites.table.small_card import small_card
from sprites.widgets import Chooser, Controls, TextField

_BOX = centred(1000, 720)
_LEFT = _BOX.left + 60
_CONTROL = _BOX.left + 250
_ROOM = 690
_SYSTEM, _PLAYS, _RAMP, _DISPLAY = (FRect(_CONTROL, y, 400, 48) for y in (266, 440, 544, 672))
_TAGS_Y = 356
_HELD = "These are moves that change with the count. The coach tells you when you miss one."
_HIDDEN = "While it is hidden you keep the count yourself, and the dealer asks for it now and then."


class CountingDialog(Dialog):
    """This window edits the counting settings. A change takes effect at once."""

    def __init__(self, context: Context, rules: Rules) -> None:
        super().__init__(context, "How I count", _BOX)
        self._rules, now = rules, context.settings
        choices: list[tuple[str, FRect, dict[Any, str]]] = [
            ("count_system", _SYSTEM, {key: system.name for key, system in SYSTEMS.items()}),
            ("index_plays", _PLAYS, plays_choices(now.index_plays)),
            ("hide_count", _DISPLAY, {False: "Shown", True: "Hidden"}),
        ]
        self._choosers = {
            key: Chooser(box, options, getattr(now, key), partial(self._change, key))
            for key, box, options in choices
        }
        self._ramp = TextField(_RAMP, spell_ramp(now.ramp), 44, self._read_ramp)
        self._fault, self._ramp_before = "", now.ramp
        system, plays, display = self._choosers.values()
        self.controls = Controls([system, plays, self._ramp, display, self.close_button()])

    def _change(self, key: str) -> None:
        self.context.change(**{key: self._choosers[key].value})

    def _read_ramp(self) -> None:
        """Save the ramp in the field if it is valid. A last comma means that more is to come."""
        try:
            ramp = parse_ramp(self._ramp.text.rstrip(",;- "))
        except BadInput:
            ramp = ()
        if 0 < len(ramp) <= LONGEST_RAMP:
            self._fault = ""
            self.context.change(ramp=ramp)
        else:
            self.context.change(ramp=self._ramp_before)
            self._fault = (
                f"Give up to {LONGEST_RAMP} bets in whole units, such as 1,2,4,8,12. "
                f"Until then the ramp is {spell_ramp(self._ramp_before)}."
            )

    def draw_content(self, canvas: Canvas) -> None:
        settings = self.context.settings
        rows = {"System": _SYSTEM, "Index plays": _PLAYS, "Bet ramp": _RAMP, "The count": _DISPLAY}
        for label, box in rows.items():
            canvas.text(label, theme.BODY.sized(24), (_LEFT, box.centery), LEFT)
        for place, card in enumerate((*DECK[1:10], DECK[0])):
            x, tag = _CONTROL + 20 + 52 * place, settings.system.tag(card)
            canvas.put(small_card(card, 40, four_colour=False), (x, _TAGS_Y))
            style = theme.STRONG.sized(20).tinted(theme.gain_or_loss(tag))
            canvas.text(count_text(tag), style, (x, _TAGS_Y + 47), CENTRE)
        counts = can_count(self._rules)
        ramp = self._fault or (ramp_words(settings.ramp, self._rules) if counts else CANNOT_COUNT)
        for words, box in ((_HELD, _PLAYS), (ramp, _RAMP), (_HIDDEN, _DISPLAY)):
            style = theme.NOTE.tinted(theme.LOSS) if words == self._fault else theme.NOTE
            canvas.paragraph(words, style, (_CONTROL, box.bottom + 22), _ROOM)
