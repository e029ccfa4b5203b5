"""What the menu bar offers."""

from collections.abc import Callable
from functools import partial

from game import Rules
from game.counting.count import can_count
from game.counting.systems import SYSTEMS
from game.drills.strategy_drill import Focus
from game.store.settings import COACH_MODES
from game.tables import BUILT_IN
from scenes.core.confirm import Confirm
from scenes.core.context import Context
from scenes.core.stack import Scene
from scenes.drills.card_drill import CardDrillScene
from scenes.drills.counting_drill import CountingDrill
from scenes.drills.index_drill import IndexDrillScene
from scenes.drills.strategy_drill import StrategyDrillScene
from scenes.drills.table_drill import TableDrillScene
from scenes.planner.window import Planner
from scenes.review.round_list import Review
from scenes.shell.navigator import Navigator
from scenes.windows.about import About
from scenes.windows.counting import CountingDialog
from scenes.windows.custom_table import CustomTable
from scenes.windows.how_to_play import HowToPlay
from scenes.windows.progress import Progress
from scenes.windows.settings import SettingsDialog
from scenes.windows.statistics import StatisticsDialog
from scenes.windows.strategy_chart import StrategyChart
from sprites.widgets import Item

_STARTS_OVER = "This game ends here. The cash, the statistics and the cards start afresh."
_COUNTING_IS_ON = "The Counting menu has your choices, drills and a trip planner."


class Menus:
    def __init__(self, context: Context, navigator: Navigator) -> None:
        self._context, self._navigator, self._stack = context, navigator, context.stack
        self._planner: tuple[object, Planner] | None = None

    def titles(self) -> list[Item]:
        return [
            Item("File", items=self._file),
            Item("Statistics...", self._seated(self._statistics)),
            Item("Restart...", self._seated(self._restart)),
            Item("Table", items=self._tables),
            Item("View", items=self._view),
            Item("Coach", items=self._coach),
            *([Item("Counting", items=self._counting)] if self._context.settings.count else []),
            Item("Help", items=self._help),
        ]

    def _file(self) -> list[Item]:
        return [
            Item("Restart...", self._seated(self._restart)),
            Item("Change player...", self._seated(self._change_player)),
            Item("Exit", self._context.quit, apart=True),
        ]

    def _tables(self) -> list[Item]:
        offered, current = self._context.tables, self._navigator.seat.rules
        offered.refresh()
        tables = [
            Item(
                rules.name,
                partial(self._change_table, rules),
                checked=rules == current,
                note=offered.edge_line(rules),
                apart=place == len(BUILT_IN),
            )
            for place, rules in enumerate(offered.including(current))
        ]
        custom = partial(self._open, CustomTable, current, self._change_table)
        return [*tables, Item("Custom...", custom, apart=True)]

    def _view(self) -> list[Item]:
        context = self._context
        full = Item(
            "Full-screen", context.toggle_fullscreen, checked=context.display.fullscreen, note="F11"
        )
        return [full, Item("Settings...", partial(self._open, SettingsDialog))]

    def _coach(self) -> list[Item]:
        context, seat, shown = self._context, self._navigator.seat, self._shown_rules
        following = COACH_MODES[COACH_MODES.index(context.settings.coach) - 2]
        return [
            *(
                Item(
                    mode.title(),
                    partial(context.change, coach=mode),
                    checked=context.settings.coach == mode,
                    note="C" if mode == following else "",
                )
                for mode in COACH_MODES
            ),
            Item(
                f"{SYSTEMS[context.settings.count_system].name} count",
                self._toggle_counting,
                checked=context.settings.count,
                apart=True,
            ),
            Item("Strategy chart...", partial(self._open, StrategyChart, shown)),
            Item("Today’s Ten", self._navigator.open_daily, apart=True),
            Item("Review...", partial(self._open, Review, seat)),
            Item("Strategy drill", partial(self._open, StrategyDrillScene, seat)),
            Item("Count drill", partial(self._drill, CardDrillScene)),
            Item(
                "Progress...",
                partial(self._open, Progress, seat.name, shown, self._drill_costliest),
            ),
        ]

    def _counting(self) -> list[Item]:
        context, shown = self._context, self._shown_rules
        hidden = context.settings.hide_count
        plays = partial(self._reopen, StrategyChart, shown, 1) if can_count(shown) else None
        return [
            Item("System, plays and ramp...", partial(self._open, CountingDialog, shown)),
            Item("Hide the count", partial(context.change, hide_count=not hidden), checked=hidden),
            Item("Index plays...", plays),
            Item("Count single cards", partial(self._drill, CardDrillScene), apart=True),
            Item("Count a full table", partial(self._drill, TableDrillScene)),
            Item("Index drill", partial(self._drill, IndexDrillScene)),
            Item("Plan a trip...", self._plan, apart=True),
        ]

    def _help(self) -> list[Item]:
        return [
            Item("How to play", self.how_to_play, note="F1"),
            Item("About...", partial(self._open, About)),
        ]

    @property
    def _shown_rules(self) -> Rules:
        view = self._stack.view
        return view.rules if view else self._navigator.seat.rules

    def _open(self, kind: type[Scene], *arguments: object) -> None:
        """Open a window or a practice table, or go back to it if it is open already."""
        if already := self._stack.find(kind):
            self._stack.uncover(already)
        else:
            make: Callable[..., Scene] = kind
            self._stack.push(make(self._context, *arguments))

    def _reopen(self, kind: type[Scene], *arguments: object) -> None:
        if already := self._stack.find(kind):
            self._stack.remove(already)
        self._open(kind, *arguments)

    def _seated(self, action: Callable[[], None]) -> Callable[[], None] | None:
        """An action that needs a game in progress."""
        return action if self._navigator.session else None

    def how_to_play(self) -> None:
        self._open(HowToPlay, self._shown_rules)

    def _toggle_counting(self) -> None:
        self._context.change(count=not self._context.settings.count)
        if self._context.settings.count:
            self._context.notices.flash(_COUNTING_IS_ON)

    def _drill(self, kind: type[CountingDrill]) -> None:
        """One counting drill takes the place of another, so that Back leads to the game."""
        if (other := self._stack.find(CountingDrill)) and not isinstance(other, kind):
            other.leave()
        self._open(kind, self._navigator.seat)

    def _plan(self) -> None:
        """What was typed stays until the player, the table or the way to count changes."""
        about = self._navigator.seat.name, self._shown_rules, self._context.settings.counting
        if already := self._stack.find(Planner):
            already.close()
        if not self._planner or self._planner[0] != about:
            self._planner = about, Planner(self._context, *about[:2])
        self._stack.push(self._planner[1])

    def _drill_costliest(self) -> None:
        seat = self._navigator.seat._replace(rules=self._shown_rules)
        self._open(StrategyDrillScene, seat)
        if drill := self._stack.find(StrategyDrillScene):
            drill.choose(Focus.COSTLIEST)

    def _statistics(self) -> None:
        if session := self._navigator.session:
            self._open(StatisticsDialog, session, self._navigator.review)

    def _ask(self, title: str, warning: str, verb: str, action: Callable[[], None]) -> None:
        if earlier := self._stack.find(Confirm):
            earlier.close()
        self._stack.push(Confirm(self._context, title, warning, verb, action))

    def _restart(self) -> None:
        self._ask("Restart the game?", _STARTS_OVER, "Restart", self._navigator.restart)

    def _leave(self, title: str, action: Callable[[], None]) -> None:
        """Do something that is a restart, asking first if there is a game to lose."""
        session = self._navigator.session
        if session and session.in_progress:
            self._ask(title, _STARTS_OVER, "Change", action)
        else:
            action()

    def _change_player(self) -> None:
        self._leave("Change player?", self._navigator.change_player)

    def _change_table(self, rules: Rules) -> None:
        if rules != self._navigator.seat.rules:
            self._leave(f"Move to {rules.name}?", partial(self._navigator.move_to, rules))
