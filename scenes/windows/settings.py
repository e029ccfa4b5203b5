"""This module has the window for the player's preferences, and the folder that keeps them."""

from functools import partial
from typing import Any

from pygame import FRect

from game.store.desktop import open_outside
from game.store.home import home
from game.store.settings import SPEEDS
from game.text import printable
from scenes.core.confirm import Confirm
from scenes.core.context import Context
from scenes.core.dialog import Dialog, centred
from scenes.core.jobs import Lane
from scenes.journal.round_log import RoundLog
from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.widgets import Chooser, Controls, QuietWindowButton

_BOX = centred(900, 660)
_ROWS = [FRect(_BOX.left + 250, _BOX.top + 112 + 66 * row, 400, 50) for row in range(4)]
_ERASE = FRect(_ROWS[3].right + 16, _ROWS[3].top + 3, 174, 44)
_FOLDER = FRect(_BOX.left + 60, _BOX.top + 446, 590, 96)
_OPEN = _ERASE.move_to(centery=_FOLDER.centery)
_VOLUMES = {0: "Mute", 30: "Low", 60: "Medium", 100: "High"}
_PATH = theme.BODY.sized(19)


class SettingsDialog(Dialog):
    """This window edits the settings. A change takes effect at once."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, "Settings", _BOX)
        now = context.settings
        volume = 0 if now.mute else now.volume
        volumes = dict(sorted(({volume: f"{volume}%"} | _VOLUMES).items()))
        speeds = {speed: speed.title() for speed in SPEEDS} | {"instant": "Instant: no motion"}
        rows: list[tuple[str, str, dict[Any, str], Any]] = [
            ("Speed", "speed", speeds, now.speed),
            ("Volume", "volume", volumes, volume),
            ("Deck", "four_colour", {False: "Two colours", True: "Four colours"}, now.four_colour),
            ("Journal", "journal", {True: "Keep my rounds", False: "Keep no rounds"}, now.journal),
        ]
        self._labels = [label for label, *_ in rows]
        self._choosers = {
            key: Chooser(box, options, value, partial(self._change, key))
            for (_, key, options, value), box in zip(rows, _ROWS, strict=True)
        }
        self._folder = home()
        erase = QuietWindowButton("Erase...", _ERASE, self._ask_to_erase)
        show = QuietWindowButton("Open folder", _OPEN, self._open_folder)
        self.controls = Controls([*self._choosers.values(), erase, show, self.close_button()])

    def _change(self, key: str) -> None:
        value = self._choosers[key].value
        if key != "volume":
            self.context.change(**{key: value})
        elif value:
            self.context.change(volume=value, mute=False)
            self.context.play_sound("chips")
        else:
            self.context.change(mute=True)

    def _ask_to_erase(self) -> None:
        context = self.context
        warning = "Every player’s past rounds and progress are deleted. This cannot be undone."
        erase = partial(context.service(RoundLog).erase, context.notices.flash)
        context.stack.push(
            Confirm(context, "Erase the journal?", warning, "Erase", erase, loses_data=True)
        )

    def _open_folder(self) -> None:
        self.context.jobs.submit(
            Lane.QUICK,
            "Opening your folder",
            partial(open_outside, self._folder, self.context.notices.flash),
        )

    def draw_content(self, canvas: Canvas) -> None:
        left = _FOLDER.left
        for label, box in zip(self._labels, _ROWS, strict=True):
            canvas.text(label, theme.BODY.sized(24), (left, box.centery), LEFT)
        about = "The journal keeps your past rounds, for Review, Progress and Statistics."
        canvas.text(about, theme.NOTE, (_ROWS[3].left, _ROWS[3].bottom + 22), LEFT)
        canvas.text("Your folder", theme.LABEL, (left, _FOLDER.top - 18), LEFT)
        plates.draw_plate(canvas, _FOLDER, plates.WELL)
        lines = _broken(canvas, printable(str(self._folder)), _FOLDER.width - 36)
        for row, line in enumerate(lines):
            y = _FOLDER.centery + 25 * (row - (len(lines) - 1) / 2)
            canvas.text(line, _PATH, (left + 18, y), LEFT, _FOLDER.width - 36)


def _broken(canvas: Canvas, path: str, width: float) -> list[str]:
    """Return a path broken into up to three lines, at any letter, since it may have no spaces."""
    lines = [""]
    for char in path:
        if len(lines) < 3 and canvas.measure(lines[-1] + char, _PATH) > width:
            lines.append("")
        lines[-1] += char
    return lines
