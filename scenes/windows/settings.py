"""This module has the window for the player's preferences, and the folder that keeps them."""

import io
from collections.abc import Callable
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.store.applications_menu import (
    HAS_MENU,
    ICON_SIZE,
    MenuEntry,
    add_to_menu,
    menu_entry,
    remove_from_menu,
)
from game.store.desktop import open_outside
from game.store.home import home
from game.store.settings import OWN_BACK, SPEEDS
from game.tables.built_ins import built_in
from game.text import printable
from scenes.core.confirm import Confirm
from scenes.core.context import Context
from scenes.core.dialog import Dialog, centred
from scenes.core.display import icon
from scenes.core.jobs import Lane
from scenes.journal.placing_log import PlacingLog
from scenes.journal.round_log import RoundLog
from scenes.name_entry import NameEntry
from scenes.play.table_scene import TableScene
from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.table.card import card_picture, deck_for
from sprites.widgets import Chooser, Controls, QuietWindowButton
from sprites.widgets.switch import Switch

_BOX = centred(900, 716 if HAS_MENU else 676)
_ROWS = [FRect(_BOX.left + 250, _BOX.top + 102 + 58 * row, 400, 50) for row in range(5)]
_BESIDE_BACK = _ROWS[3].move_to(left=_ROWS[3].right + 16, width=174)
_ERASE = FRect(_ROWS[4].right + 16, _ROWS[4].top + 3, 174, 44)
_MENU = FRect(_ROWS[4].left, _ROWS[4].bottom + 44, 400, 40)
_FOLDER = FRect(_BOX.left + 60, _BOX.bottom - 188, 590, 88)
_OPEN = _ERASE.move_to(centery=_FOLDER.centery)
_VOLUMES = {0: "Mute", 30: "Low", 60: "Medium", 100: "High"}
_OWN = {OWN_BACK: "Each table’s own"}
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
            ("Card back", "card_back", _OWN, OWN_BACK),
            ("Journal", "journal", {True: "Keep my rounds", False: "Keep no rounds"}, now.journal),
        ]
        self._choosers = {
            key: Chooser(box, options, value, partial(self._change, key), name=label)
            for (label, key, options, value), box in zip(rows, _ROWS, strict=True)
        }
        self._folder = home()
        erase = QuietWindowButton("Erase...", _ERASE, self._ask_to_erase)
        show = QuietWindowButton("Open folder", _OPEN, self._open_folder)
        menu = [self._menu_switch()] if HAS_MENU else []
        self.controls = Controls(
            [*self._choosers.values(), erase, *menu, show, self.close_button()]
        )
        self.refresh()

    def refresh(self) -> None:
        """Offer the backs that the player has earned. Erasing the journal takes them away."""
        earned = self.context.service(PlacingLog).cabinet(_player(self.context)).backs
        backs = _OWN | {key: f"{built_in(key).name} prize" for key in earned}
        chooser, chosen = self._choosers["card_back"], self.context.settings.card_back
        chooser.offer(backs, chosen if chosen in backs else OWN_BACK)
        chooser.enabled = bool(earned)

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

    def _menu_switch(self) -> Switch:
        """Return the switch for the applications menu, and start to find out how it stands."""
        self._asked_for_entry = False
        self._entry = self.context.jobs.submit(
            Lane.FILES, "Reading the applications menu", menu_entry
        )
        return Switch("Show in the applications menu", _MENU, self._is_in_menu, self._set_in_menu)

    def _is_in_menu(self) -> bool:
        """Return whether the menu starts this copy, or, until that is known, what was asked for."""
        entry = self._entry
        return entry.result is MenuEntry.THIS_COPY if entry.done else self._asked_for_entry

    def _set_in_menu(self, wanted: bool) -> None:
        self._asked_for_entry = wanted
        change = partial(_change_menu, self.context.notices.flash, wanted=wanted)
        self._entry = self.context.jobs.submit(Lane.FILES, "Changing the applications menu", change)

    def _open_folder(self) -> None:
        self.context.jobs.submit(
            Lane.QUICK,
            "Opening your folder",
            partial(open_outside, self._folder, self.context.notices.flash),
        )

    def draw_content(self, canvas: Canvas) -> None:
        left = _FOLDER.left
        for chooser in self._choosers.values():
            canvas.text(chooser.name, theme.BODY.sized(24), (left, chooser.box.centery), LEFT)
        about = "The journal keeps your past rounds, for Review, Progress and Statistics."
        canvas.text(about, theme.NOTE, (_ROWS[4].left, _ROWS[4].bottom + 22), LEFT)
        self._draw_back(canvas)
        if HAS_MENU:
            self._draw_menu_row(canvas)
        canvas.text("Your folder", theme.LABEL, (left, _FOLDER.top - 18), LEFT)
        plates.draw_plate(canvas, _FOLDER, plates.WELL)
        lines = _broken(canvas, printable(str(self._folder)), _FOLDER.width - 36)
        for row, line in enumerate(lines):
            y = _FOLDER.centery + 25 * (row - (len(lines) - 1) / 2)
            canvas.text(line, _PATH, (left + 18, y), LEFT, _FOLDER.width - 36)

    def _draw_menu_row(self, canvas: Canvas) -> None:
        canvas.text("Desktop", theme.BODY.sized(24), (_FOLDER.left, _MENU.centery), LEFT)
        if self._entry.result is MenuEntry.OTHER_COPY:
            note = "The menu starts another copy. Switch on to start this one instead."
            canvas.text(note, theme.NOTE, (_MENU.left, _MENU.bottom + 14), LEFT)

    def _draw_back(self, canvas: Canvas) -> None:
        """Draw the chosen prize back, or say how to earn one."""
        chooser, (left, y) = self._choosers["card_back"], _BESIDE_BACK.midleft
        if not chooser.enabled:
            canvas.paragraph("Gold cups on the Tour earn more.", theme.NOTE, (left, y - 12), 174)
        elif chooser.value != OWN_BACK:
            deck = deck_for(built_in(chooser.value), four_colour=False, prize=chooser.value)
            canvas.put(card_picture(None, deck, 0.6, 0), (_BESIDE_BACK.centerx, y - 50))


def _change_menu(tell: Callable[[str], None], *, wanted: bool) -> MenuEntry:
    """Add the game to the applications menu or take it out, and return what the menu then has."""
    if wanted:
        png = io.BytesIO()
        pygame.image.save(icon(ICON_SIZE), png, "png")
        add_to_menu(png.getvalue(), tell)
    else:
        remove_from_menu(tell)
    return menu_entry()


def _player(context: Context) -> str:
    """Return the name that is on the banner, or in the welcome screen's field."""
    if table := context.stack.find(TableScene):
        return table.stage.banner.name
    welcome = context.stack.find(NameEntry)
    return welcome.name if welcome else context.settings.name


def _broken(canvas: Canvas, path: str, width: float) -> list[str]:
    """Return a path broken into up to three lines, at any letter, since it may have no spaces."""
    lines = [""]
    for char in path:
        if len(lines) < 3 and canvas.measure(lines[-1] + char, _PATH) > width:
            lines.append("")
        lines[-1] += char
    return lines
