"""Setting a table's fields, and saving it under a name."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game import BadInput, BadTable
from game.kinds import DOLLARS, LIMIT, TEXT
from game.money import DOLLAR, parse_money
from game.odds.analysis import TableAnalysis
from game.rules import KINDS, Rules
from game.store.tables import Catalogue
from game.tables import fields_of, rules_from
from game.tables.labels import groups, in_labels, label_of, options
from game.tables.words import edge_words, felt_lettering
from scenes.core.confirm import Confirm
from scenes.core.context import Context
from scenes.core.dialog import Dialog, centred
from scenes.core.jobs import Job
from sprites.paint import theme
from sprites.paint.canvas import CENTRE, LEFT, Canvas
from sprites.paint.plates import draw_heading
from sprites.table import layout
from sprites.widgets import (
    Action,
    Button,
    Chooser,
    Controls,
    QuietWindowButton,
    TextField,
    steppers,
)

_BOX = centred(1480, 720)
#: Each group of fields has a column of this, and the fields fill it however many they are.
_FORM = FRect(_BOX.left + 46, _BOX.top + 142, 1388, 399)
_LABEL_WIDTH = 188
_BUTTONS = FRect(520, _BOX.bottom - 82, 560, 52)
_DELETE = FRect(_BOX.left + 60, _BUTTONS.top + 4, 190, 44)
_NAME_LENGTH = 28
_ROUND_SUMS = sorted({step * 10**power for step in (1, 2, 5, 25) for power in range(9)})


class CustomTable(Dialog):
    """It opens with the fields of the table in use."""

    def __init__(self, context: Context, rules: Rules, on_play: Callable[[Rules], None]) -> None:
        super().__init__(context, "A table of your own", _BOX)
        self._on_play = on_play
        values = fields_of(rules)
        if context.tables.catalogue.is_built_in(rules):
            values["name"] = f"My {rules.name}"
        self._analysis: Job[TableAnalysis] | None = None
        context.tables.refresh()
        self._steppers: list[Button] = []
        self._inputs: dict[str, TextField | Chooser[Any]] = {}
        self._columns = dict(zip(groups(), layout.row(_FORM, len(groups()), 34), strict=True))
        step = _FORM.height / max(map(len, groups().values()))
        for keys, column in zip(groups().values(), self._columns.values(), strict=True):
            for row, key in enumerate(keys):
                corner = column.left + _LABEL_WIDTH, column.top + step * row
                box = FRect(corner, (column.width - _LABEL_WIDTH, step * 0.8))
                self._inputs[key] = self._input(key, values[key], box)
        left, right = layout.row(_BUTTONS, 2, 16)
        self._save = Button("Save and play", left, self._ask_to_save, Action.CONFIRM, gold=True)
        cancel = Button("Cancel", right, self.close, Action.BACK)
        self._delete = QuietWindowButton("Delete table...", _DELETE, self._ask_to_delete)
        self.controls = Controls(
            [*self._inputs.values(), self._save, cancel, self._delete, *self._steppers]
        )
        self.controls.focus(self._inputs["name"])
        self._check()
        self.refresh()

    def _input(self, key: str, value: Any, box: FRect) -> TextField | Chooser[Any]:
        if KINDS[key] not in (TEXT, DOLLARS, LIMIT):
            return Chooser(box, options(key, value), value, self._check)
        if KINDS[key] is TEXT:
            return TextField(box, value, _NAME_LENGTH, self._check)
        field = TextField(box.inflate(-108, 0), str(value or ""), _NAME_LENGTH, self._check)
        field.prefix, field.placeholder = "$", "No limit" if KINDS[key] is LIMIT else ""
        self._steppers += steppers(field.box, partial(self._step, field))
        return field

    def _step(self, field: TextField, way: int) -> None:
        """To the next round sum, for someone who has only a mouse."""
        try:
            now = parse_money(field.text) / DOLLAR
        except BadInput:
            now = 0
        sums = ([0, *_ROUND_SUMS] if field.placeholder else _ROUND_SUMS)[::way]
        field.offer(str(next((each for each in sums if (each - now) * way > 0), sums[-1]) or ""))
        self._check()

    def _check(self) -> None:
        values = {
            key: each.text if isinstance(each, TextField) else each.value
            for key, each in self._inputs.items()
        }
        values |= {key: values[key] or 0 for key in values if KINDS[key] is LIMIT}
        self._rules: Rules | None = None
        if self._analysis:
            self._analysis.cancel()
        try:
            self._rules, self._error = rules_from(values), ""
            self._analysis = self.context.tables.analysis(self._rules)
        except BadTable as error:
            self._error = in_labels(str(error))
        self._save.enabled = self._rules is not None

    def _ask_to_save(self) -> None:
        assert self._rules
        catalogue, save = self.context.tables.catalogue, partial(self._start_saving, self._rules)
        path = catalogue.path_of(self._rules.name)
        if path and catalogue.saved[path] == self._rules:
            self._play(self._rules)
        elif path:
            warning = "A saved table has this name. Its rules will be replaced by these."
            title = f"Replace {catalogue.saved[path].name}?"
            question = Confirm(self.context, title, warning, "Replace", save, loses_data=True)
            self.context.stack.push(question)
        else:
            save()

    def _start_saving(self, rules: Rules) -> None:
        self._change_folder(lambda catalogue: catalogue.save(rules), partial(self._play, rules))

    def _change_folder(self, edit: Callable[[Catalogue], None], then: Callable[[], None]) -> None:
        """Save or delete a table. Call `then` if that works while this window is still open."""

        def finish(error: str) -> None:
            self._error = error
            if not error and self.context.stack.find(CustomTable) is self:
                then()

        self.context.tables.change(edit, finish)

    def _saved_name(self) -> str:
        """Of the saved table that the name field means, if there is one."""
        catalogue, field = self.context.tables.catalogue, self._inputs["name"]
        path = catalogue.path_of(field.text) if isinstance(field, TextField) else None
        return catalogue.saved[path].name if path else ""

    def _ask_to_delete(self) -> None:
        name, context = self._saved_name(), self.context

        def delete() -> None:
            say_so = partial(context.notices.flash, f"{name} is deleted.")
            self._change_folder(lambda catalogue: catalogue.delete(name), say_so)

        warning = "Its file is deleted. The rounds that were played at it stay in the journal."
        context.stack.push(
            Confirm(context, f"Delete {name}?", warning, "Delete", delete, loses_data=True)
        )

    def refresh(self) -> None:
        self._delete.shown = self._delete.enabled = bool(self._saved_name())

    def _play(self, rules: Rules) -> None:
        self.close()
        self._on_play(rules)

    def draw_content(self, canvas: Canvas) -> None:
        for (title, keys), column in zip(groups().items(), self._columns.values(), strict=True):
            draw_heading(
                canvas, title, (column.centerx, column.top - 26), column.width, theme.LABEL
            )
            for key in keys:
                at = column.left, self._inputs[key].box.centery
                canvas.text(label_of(key), theme.BODY.sized(21), at, LEFT, _LABEL_WIDTH - 8)
        at, room = (800, self.box.bottom - 154), self.box.width - 120
        if self._error:
            canvas.paragraph(self._error, theme.STRONG.tinted(theme.LOSS), at, room, CENTRE)
        elif self._rules and self._analysis:
            canvas.text(felt_lettering(self._rules), theme.LABEL.sized(18), at, width=room)
            analysis = self._analysis.result
            line = edge_words(self._rules, analysis.edge) if analysis else self._analysis.status
            canvas.text(line, theme.HEADING, (800, at[1] + 36))
