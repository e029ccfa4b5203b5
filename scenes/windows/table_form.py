"""This module has the fields in which a table's rules are set, and keeps them in step."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game import BadInput, BadTable
from game.kinds import DOLLARS, LIMIT, TEXT
from game.money import DOLLAR, parse_money
from game.rules import KINDS, Rules
from game.tables import fields_of, from_shorthand, rules_from, shorthand_of
from game.tables.labels import (
    CUT_OFF,
    decks_cut_off,
    groups,
    idle_keys,
    in_labels,
    label_of,
    options,
    parse_cut_off,
)
from game.tables.shorthand import INCOMPLETE
from sprites.paint import theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.paint.plates import draw_heading
from sprites.table import layout
from sprites.widgets import Button, Chooser, TextField, Widget, steppers
from sprites.widgets.stepping import next_of

_LABEL = theme.BODY.sized(21)
_LABEL_WIDTH = 188
_COLUMN_GAP = 34
#: The height of the first row, which has the two ways to fill in every other field at once.
_FIRST_ROW = 44
#: The headings are in a gap of this height below the first row.
_HEADING_ROOM = 56
#: A field between two arrow buttons is narrower by this much.
_STEPPER_ROOM = 108
_TEXT_LENGTH = 28
_SHORTHAND_LENGTH = 100
_ROUND_SUMS = sorted({step * 10**power for step in (1, 2, 5, 25) for power in range(9)})
#: The arrows change the decks that are cut off by this much.
_CUT_STEP = 0.25


class TableForm:
    """A table form has a field for each rule, under a table to start from and a line of shorthand.

    `starts` gives each table to start from the name to suggest for it, and `first` is one of them.
    `on_change` is called after each edit.
    """

    def __init__(
        self, box: FRect, starts: dict[Rules, str], first: Rules, on_change: Callable[[], None]
    ) -> None:
        self._starts, self._on_change = starts, on_change
        #: The table that the fields describe, or None if `error` says why there is none.
        self.rules: Rules | None = None
        self.error = ""
        #: What the player should know about how the shorthand was read, or "".
        self.note = ""
        #: The table as it was before any shorthand was typed, which that shorthand changes.
        self._before_shorthand = first
        self._suggested_name = starts[first]
        self._choosers: dict[str, Chooser[Any]] = {}
        self._fields: dict[str, TextField] = {}
        #: The arrow buttons beside the typed fields, for someone who has only a mouse.
        self.steppers: list[Button] = []

        columns = layout.row(box, len(groups()), _COLUMN_GAP)
        start, rest = (FRect(each.topleft, (each.width, _FIRST_ROW)) for each in columns[:2])
        rest.width = box.right - rest.left
        names = {rules: rules.name for rules in starts}
        self._start = Chooser(
            _after_label(start), names, first, self._start_again, name="Start from"
        )
        self._shorthand = TextField(
            _after_label(rest), "", _SHORTHAND_LENGTH, self._read_shorthand, name="Shorthand"
        )
        self._shorthand.placeholder = "Such as 6D H17 DAS LS 5/6"
        #: Each label and the widget beside it, in Tab order.
        self._rows: dict[str, Widget] = {each.name: each for each in (self._start, self._shorthand)}

        top = box.top + _FIRST_ROW + _HEADING_ROOM
        step = (box.bottom - top) / max(map(len, groups().values()))
        self._headings = [column.move_to(top=top) for column in columns]
        for keys, column in zip(groups().values(), columns, strict=True):
            for place, key in enumerate(keys):
                row = FRect(column.left, top + step * place, column.width, step * 0.82)
                self._rows[label_of(key)] = self._add_input(key, _after_label(row))
        self.name = self._fields["name"]
        self.name.offer(self._suggested_name)
        self._fill(fields_of(first))
        self._read_fields()

    @property
    def widgets(self) -> list[Widget]:
        """Return the widgets in Tab order, without the `steppers`."""
        return list(self._rows.values())

    def _add_input(self, key: str, box: FRect) -> Widget:
        """Make and return the widget for one key, with no value in it yet."""
        between_arrows, name = box.inflate(-_STEPPER_ROOM, 0), label_of(key)
        if key == CUT_OFF:
            field = TextField(between_arrows, "", _TEXT_LENGTH, self._read_cut_off, name=name)
            field.on_step = self._step_cut_off
        elif KINDS[key] in (DOLLARS, LIMIT):
            field = TextField(between_arrows, "", _TEXT_LENGTH, self._edited, name=name)
            field.prefix, field.placeholder = "$", "No limit" if KINDS[key] is LIMIT else ""
            field.on_step = partial(self._step_dollars, field)
        elif KINDS[key] is TEXT:
            field = TextField(box, "", _TEXT_LENGTH, self._edited, name=name)
        else:
            self._choosers[key] = Chooser(box, {}, None, self._edited, name=name)
            return self._choosers[key]
        if field.can_step:
            self.steppers += steppers(field.box, name, field.step)
        self._fields[key] = field
        return field

    def _fill(self, values: dict[str, Any]) -> None:
        """Show these values of a table's keys. The name is left as it is."""
        for key, value in values.items():
            if chooser := self._choosers.get(key):
                chooser.offer(options(key, value), value)
            elif key != "name":
                self._fields[key].offer(f"{value:,}" if value else "")

    def _values(self) -> dict[str, Any]:
        """Return what the fields hold, as a table file would."""
        values = {key: chooser.value for key, chooser in self._choosers.items()}
        for key, field in self._fields.items():
            if key != CUT_OFF:
                values[key] = field.text or (0 if KINDS[key] is LIMIT else "")
        return values

    def _read_fields(self, *, typed_in: TextField | None = None) -> None:
        """Work out the table, and update the fields that restate it, except one being typed in."""
        values = self._values()
        idle = idle_keys(values)
        for key, chooser in self._choosers.items():
            chooser.enabled = key not in idle
        if typed_in is not self._fields[CUT_OFF]:
            cut = decks_cut_off(values["penetration"], values["decks"])
            self._fields[CUT_OFF].offer(f"{cut:g}")
        try:
            self.rules, self.error = rules_from(values), ""
        except BadTable as error:
            self.rules, self.error = None, in_labels(str(error))
        if typed_in is not self._shorthand:
            shorthand = shorthand_of(self.rules) if self.rules else ""
            self._shorthand.offer("" if shorthand.endswith(INCOMPLETE) else shorthand)
            self._before_shorthand, self.note = self.rules or self._before_shorthand, ""

    def _edited(self, *, typed_in: TextField | None = None) -> None:
        self._read_fields(typed_in=typed_in)
        self._on_change()

    def _refuse(self, error: BadInput) -> None:
        self.rules, self.error = None, in_labels(str(error))
        self._on_change()

    def _start_again(self) -> None:
        """Fill the fields from the chosen table. A name that the player has typed is kept."""
        start = self._start.value
        if self.name.text == self._suggested_name:
            self.name.offer(self._starts[start])
        self._suggested_name = self._starts[start]
        self._fill(fields_of(start))
        self._edited()

    def _read_shorthand(self) -> None:
        notes: list[str] = []
        try:
            rules = from_shorthand(self._shorthand.text, self._before_shorthand, notes.append)
        except BadTable as error:
            self._refuse(error)
        else:
            self.note = " ".join(notes)
            self._fill(fields_of(rules))
            self._edited(typed_in=self._shorthand)

    def _read_cut_off(self) -> None:
        field = self._fields[CUT_OFF]
        try:
            self._fill({"penetration": parse_cut_off(field.text, self._choosers["decks"].value)})
        except BadInput as error:
            self._refuse(error)
        else:
            self._edited(typed_in=field)

    def _step_cut_off(self, way: int) -> None:
        """Go to the next quarter of a deck, up with 1 or down with -1."""
        decks = self._choosers["decks"].value
        cuts = [step * _CUT_STEP for step in range(round(decks / _CUT_STEP) + 1)]
        now = decks_cut_off(self._choosers["penetration"].value, decks)
        self._fields[CUT_OFF].offer(f"{next_of(cuts, now, way):g}")
        self._read_cut_off()

    def _step_dollars(self, field: TextField, way: int) -> None:
        """Go to the next round sum, up with 1 or down with -1."""
        try:
            now = parse_money(field.text) / DOLLAR
        except BadInput:
            now = 0
        amount = next_of([0, *_ROUND_SUMS] if field.placeholder else _ROUND_SUMS, now, way)
        field.offer(f"{amount:,}" if amount else "")
        self._edited()

    def draw_labels(self, canvas: Canvas) -> None:
        """Draw the headings and the labels. The window's controls draw the widgets."""
        for title, column in zip(groups(), self._headings, strict=True):
            at = column.centerx, column.top - 24
            with canvas.transcript.set_aside():
                draw_heading(canvas, title, at, column.width, theme.LABEL)
        for label, widget in self._rows.items():
            column = next(each for each in self._headings[::-1] if each.left < widget.box.left)
            style = _LABEL if widget.enabled else _LABEL.tinted(theme.FADED)
            canvas.text(label, style, (column.left, widget.box.centery), LEFT, _LABEL_WIDTH - 8)


def _after_label(row: FRect) -> FRect:
    """Return what is left of a row after its label."""
    return FRect(row.left + _LABEL_WIDTH, row.top, row.width - _LABEL_WIDTH, row.height)
