"""This module has the window in which a player makes, saves and deletes their own tables."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.odds.analysis import TableAnalysis
from game.rules import Rules
from game.store.tables import Catalogue
from game.tables.words import edge_words, felt_lettering
from scenes.core.confirm import Confirm
from scenes.core.context import Context
from scenes.core.dialog import Dialog, centred
from scenes.core.jobs import Job
from scenes.windows.table_form import TableForm
from sprites.paint import theme
from sprites.paint.canvas import CENTRE, Canvas
from sprites.table import layout
from sprites.widgets import Action, Button, Controls, QuietWindowButton

_BOX = centred(1480, 720)
_FORM = FRect(_BOX.left + 46, _BOX.top + 100, 1388, 457)
#: The first of the two lines that sum up the table, or say what is wrong, is centred here.
_SUMMARY = (_BOX.centerx, _BOX.bottom - 146)
_BUTTONS = FRect(520, _BOX.bottom - 82, 560, 52)
_DELETE = FRect(_BOX.left + 46, _BUTTONS.top + 4, 190, 44)


class CustomTable(Dialog):
    """This window starts from `rules`, and calls `on_play` with the table once it is saved."""

    def __init__(self, context: Context, rules: Rules, on_play: Callable[[Rules], None]) -> None:
        super().__init__(context, "A table of your own", _BOX)
        self._on_play = on_play
        self._analysis: Job[TableAnalysis] | None = None
        catalogue = context.tables.catalogue
        starts = {
            each: f"My {each.name}" if catalogue.is_built_in(each) else each.name
            for each in context.tables.including(rules)
        }
        context.tables.refresh()
        self._form = form = TableForm(_FORM, starts, rules, self._follow_form)
        left, right = layout.row(_BUTTONS, 2, 16)
        self._save = Button("Save and play", left, self._ask_to_save, Action.CONFIRM, gold=True)
        cancel = Button("Cancel", right, self.close, Action.BACK)
        self._delete = QuietWindowButton("Delete table...", _DELETE, self._ask_to_delete)
        self.controls = Controls([*form.widgets, self._save, cancel, self._delete, *form.steppers])
        self.controls.focus(form.name)
        self._follow_form()
        self.refresh()

    def _follow_form(self) -> None:
        """Take up the form's table or its error, and start to work out the table's edge."""
        if self._analysis:
            self._analysis.cancel()
        self._rules, self._error = self._form.rules, self._form.error
        self._analysis = self.context.tables.analysis(self._rules) if self._rules else None
        self._save.enabled = self._rules is not None

    def _ask_to_save(self) -> None:
        """Save the table and play at it, but ask first if it would replace other rules."""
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
        """Return the name of the saved table that the name field means, or "" if there is none."""
        catalogue = self.context.tables.catalogue
        path = catalogue.path_of(self._form.name.text)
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
        self._form.draw_labels(canvas)
        at, room = _SUMMARY, self.box.width - 120
        if self._error:
            canvas.paragraph(self._error, theme.STRONG.tinted(theme.LOSS), at, room, CENTRE)
        elif self._rules and self._analysis:
            if self._form.note:
                canvas.text(self._form.note, theme.NOTE, at, width=room)
            else:
                canvas.text(felt_lettering(self._rules), theme.LABEL.sized(18), at, width=room)
            analysis = self._analysis.result
            line = edge_words(self._rules, analysis.edge) if analysis else self._analysis.status
            canvas.text(line, theme.HEADING, (at[0], at[1] + 33))
