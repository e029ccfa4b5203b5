"""What the menu bar offers. Windows are imported when a menu opens, to keep the launch quick."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.rules import Rules
from game.store.settings import COACH_MODES, SPEEDS
from game.tables import BUILT_IN
from sprites.widgets.menu import Item

if TYPE_CHECKING:
    from scenes.app import App

_VOLUMES = {"Low": 30, "Medium": 60, "High": 100}
_STARTS_OVER = "This game ends here. The cash, the statistics and the cards start afresh."


class Menus:
    def __init__(self, app: App) -> None:
        self._app = app

    def titles(self) -> list[Item]:
        return [
            Item("File", items=self._file),
            Item("Statistics...", self._seated(self._statistics)),
            Item("Restart...", self._seated(self._restart)),
            Item("Table", items=self._tables),
            Item("View", items=self._view),
            Item("Coach", items=self._coach),
            Item("Help", items=self._help),
        ]

    def _file(self) -> list[Item]:
        return [
            Item("Restart...", self._seated(self._restart)),
            Item("Change player...", self._seated(self._change_player)),
            Item("Exit", self._app.quit, apart=True),
        ]

    def _tables(self) -> list[Item]:
        from scenes.windows.custom_table import CustomTable

        host = self._app.host
        tables = [
            Item(
                rules.name,
                partial(self.change_table, rules),
                checked=rules == host.rules,
                note=partial(host.edge_line, rules),
                apart=place == len(BUILT_IN),
            )
            for place, rules in enumerate(host.tables(host.rules))
        ]
        return [*tables, Item("Custom...", partial(self._app.open, CustomTable), apart=True)]

    def _view(self) -> list[Item]:
        app, settings = self._app, self._app.settings
        return [
            Item("Full-screen", app.toggle_fullscreen, checked=app.display.fullscreen, note="F11"),
            self._switch("Four-colour deck", "four_colour"),
            *(
                Item(
                    f"{speed.title()} speed",
                    partial(app.change, speed=speed),
                    checked=settings.speed == speed,
                    note="no motion" * (speed == "instant"),
                    apart=speed == SPEEDS[0],
                )
                for speed in SPEEDS
            ),
            self._switch("Mute", "mute", apart=True),
            *(
                Item(
                    f"{label} volume",
                    partial(self._set_volume, volume),
                    checked=settings.volume == volume and not settings.mute,
                )
                for label, volume in _VOLUMES.items()
            ),
        ]

    def _coach(self) -> list[Item]:
        from scenes.practice.count_drill import CountDrill
        from scenes.practice.strategy_drill import StrategyDrill
        from scenes.windows.progress import Progress
        from scenes.windows.review import Review
        from scenes.windows.strategy_chart import StrategyChart

        app = self._app
        following = COACH_MODES[COACH_MODES.index(app.settings.coach) - 2]
        return [
            *(
                Item(
                    mode.title(),
                    partial(app.change, coach=mode),
                    checked=app.settings.coach == mode,
                    note="C" * (mode == following),
                )
                for mode in COACH_MODES
            ),
            self._switch("Hi-Lo count", "count", apart=True),
            Item("Strategy chart...", partial(app.open, StrategyChart)),
            Item("Review...", partial(app.open, Review), apart=True),
            Item("Strategy drill", partial(app.open, StrategyDrill)),
            Item("Count drill", partial(app.open, CountDrill)),
            Item("Progress...", partial(app.open, Progress)),
            self._switch("Keep a journal", "journal", apart=True),
            Item("Erase the journal...", self._ask_to_erase),
        ]

    def _help(self) -> list[Item]:
        from scenes.windows.about import About

        return [
            Item("How to play", self.how_to_play, note="F1"),
            Item("About...", partial(self._app.open, About)),
        ]

    def _seated(self, action: Callable[[], None]) -> Callable[[], None] | None:
        """An action that needs a game in progress."""
        return action if self._app.host.sitting else None

    def _switch(self, label: str, setting: str, apart: bool = False) -> Item:
        on = getattr(self._app.settings, setting)
        return Item(label, partial(self._app.change, **{setting: not on}), checked=on, apart=apart)

    def how_to_play(self) -> None:
        from scenes.windows.how_to_play import HowToPlay

        self._app.open(HowToPlay)

    def _statistics(self) -> None:
        from scenes.windows.statistics import Statistics

        self._app.open(Statistics)

    def _set_volume(self, volume: int) -> None:
        self._app.change(volume=volume, mute=False)
        self._app.play_sound("chips")

    def _ask(
        self, title: str, warning: str, verb: str, action: Callable[[], None], lossy: bool = False
    ) -> None:
        from scenes.windows.confirm import Confirm

        stack = self._app.stack
        if earlier := stack.find(Confirm):
            earlier.close()
        stack.push(Confirm(self._app, title, warning, verb, action, lossy))

    def _restart(self) -> None:
        self._ask("Restart the game?", _STARTS_OVER, "Restart", self._app.host.restart)

    def _leave(self, title: str, action: Callable[[], None]) -> None:
        """Do something that is a restart, asking first if there is a game to lose."""
        sitting = self._app.host.sitting
        if sitting and sitting.in_progress:
            self._ask(title, _STARTS_OVER, "Change", action)
        else:
            action()

    def _change_player(self) -> None:
        self._leave("Change player?", self._app.host.change_player)

    def change_table(self, rules: Rules) -> None:
        if rules != self._app.host.rules:
            self._leave(f"Move to {rules.name}?", partial(self._app.host.move_to, rules))

    def _ask_to_erase(self) -> None:
        warning = "Every player’s past rounds and progress are deleted. This cannot be undone."
        self._ask("Erase the journal?", warning, "Erase", self._erase, lossy=True)

    def _erase(self) -> None:
        erased = self._app.books.erase()
        news = "The journal is erased." if erased else "The journal could not be erased."
        self._app.notices.flash(news, self._app.now)
