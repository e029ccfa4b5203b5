"""This module says what the menu bar offers, and opens it."""

from collections.abc import Callable
from functools import partial

from game import Rules
from game.counting.count import can_count
from game.counting.systems import SYSTEMS
from game.store.settings import COACH_MODES
from game.tables import BUILT_IN
from scenes.core.confirm import Confirm
from scenes.core.context import Context
from scenes.play.coach_mode import next_coach_mode
from scenes.shell.navigator import Navigator
from scenes.shell.screens import QuizKind, Screen
from sprites.widgets import Action, MenuItem
from sprites.widgets.actions import cap_of

_STARTS_OVER = "This game ends here. The cash, the statistics and the cards start afresh."
_COUNTING_IS_ON = "The Counting menu has your choices, drills and a trip planner."


class Menus:
    """This makes the menus afresh each time that one opens, so they show the present state."""

    def __init__(self, context: Context, navigator: Navigator) -> None:
        self._context, self._navigator, self._stack = context, navigator, context.stack

    def titles(self) -> list[MenuItem]:
        """Return the items of the bar itself."""
        return [
            MenuItem("File", items=self._file),
            MenuItem("Statistics...", self._seated(self._statistics)),
            MenuItem("Restart...", self._seated(self._restart)),
            MenuItem("Table", items=self._tables),
            MenuItem("View", items=self._view),
            MenuItem("Coach", items=self._coach),
            *([MenuItem("Counting", items=self._counting)] if self._context.settings.count else []),
            MenuItem("Help", items=self._help),
        ]

    def _file(self) -> list[MenuItem]:
        return [
            MenuItem("Restart...", self._seated(self._restart)),
            MenuItem("Change player...", self._seated(self._change_player)),
            MenuItem("Exit", self._context.quit, divider_above=True),
        ]

    def _tables(self) -> list[MenuItem]:
        offered, current = self._context.tables, self._navigator.current.rules
        offered.refresh()
        tables = [
            MenuItem(
                rules.name,
                partial(self._change_table, rules),
                checked=rules == current,
                note=offered.edge_line(rules),
                divider_above=place == len(BUILT_IN),
            )
            for place, rules in enumerate(offered.including(current))
        ]
        custom = partial(self._open, Screen.CUSTOM_TABLE, current, self._change_table)
        return [*tables, MenuItem("Custom...", custom, divider_above=True)]

    def _view(self) -> list[MenuItem]:
        context = self._context
        full = MenuItem(
            "Full-screen",
            context.toggle_fullscreen,
            checked=context.display.fullscreen,
            note=cap_of(Action.FULLSCREEN),
        )
        return [full, MenuItem("Settings...", partial(self._open, Screen.SETTINGS))]

    def _coach(self) -> list[MenuItem]:
        context, current, shown = self._context, self._navigator.current, self._shown_rules
        following = next_coach_mode(context.settings.coach)
        return [
            *(
                MenuItem(
                    mode.title(),
                    partial(context.change, coach=mode),
                    checked=context.settings.coach == mode,
                    note=cap_of(Action.CYCLE_COACH) if mode == following else "",
                )
                for mode in COACH_MODES
            ),
            MenuItem(
                f"{SYSTEMS[context.settings.count_system].name} count",
                self._toggle_counting,
                checked=context.settings.count,
                divider_above=True,
            ),
            MenuItem("Strategy chart...", partial(self._open, Screen.STRATEGY_CHART, shown)),
            MenuItem("Today’s Ten", self._navigator.open_daily, divider_above=True),
            MenuItem("Review...", partial(self._open, Screen.REVIEW, current)),
            MenuItem("Strategy drill", partial(self._drill, QuizKind.STRATEGY)),
            MenuItem("Count drill", partial(self._drill, QuizKind.SINGLE_CARDS)),
            MenuItem(
                "Progress...",
                partial(self._open, Screen.PROGRESS, current.name, shown, self._drill_costliest),
            ),
        ]

    def _counting(self) -> list[MenuItem]:
        context, shown = self._context, self._shown_rules
        hidden = context.settings.hide_count
        plays = (
            partial(Screen.STRATEGY_CHART.reopen, context, shown, 1) if can_count(shown) else None
        )
        return [
            MenuItem("System, plays and ramp...", partial(self._open, Screen.COUNTING, shown)),
            MenuItem(
                "Hide the count", partial(context.change, hide_count=not hidden), checked=hidden
            ),
            MenuItem("Index plays...", plays),
            MenuItem(
                "Count single cards",
                partial(self._drill, QuizKind.SINGLE_CARDS),
                divider_above=True,
            ),
            MenuItem("Count a full table", partial(self._drill, QuizKind.FULL_TABLE)),
            MenuItem("Index drill", partial(self._drill, QuizKind.INDEX_PLAYS)),
            MenuItem("Plan a trip...", self._plan, divider_above=True),
        ]

    def _help(self) -> list[MenuItem]:
        return [
            MenuItem("How to play", self.how_to_play, note=cap_of(Action.HELP)),
            MenuItem("About...", partial(self._open, Screen.ABOUT)),
        ]

    @property
    def _shown_rules(self) -> Rules:
        """Return the rules of the table on the screen, which in a review is not the game's."""
        view = self._stack.view
        return view.rules if view else self._navigator.current.rules

    def _open(self, screen: Screen, *arguments: object) -> None:
        screen.open(self._context, *arguments)

    def _seated(self, action: Callable[[], None]) -> Callable[[], None] | None:
        """Return `action` if a game is in progress, and otherwise None, which dims its item."""
        return action if self._navigator.session else None

    def how_to_play(self) -> None:
        self._open(Screen.HOW_TO_PLAY, self._shown_rules)

    def _toggle_counting(self) -> None:
        self._context.change(count=not self._context.settings.count)
        if self._context.settings.count:
            self._context.notices.flash(_COUNTING_IS_ON)

    def _drill(self, kind: QuizKind) -> None:
        kind.open(self._context, self._navigator.current)

    def _plan(self) -> None:
        Screen.PLANNER.reopen(self._context, self._navigator.current.name, self._shown_rules)

    def _drill_costliest(self) -> None:
        current = self._navigator.current._replace(rules=self._shown_rules)
        QuizKind.STRATEGY.open(self._context, current, costliest=True)

    def _statistics(self) -> None:
        if session := self._navigator.session:
            self._open(Screen.STATISTICS, session, self._navigator.review)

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
        if rules != self._navigator.current.rules:
            self._leave(f"Move to {rules.name}?", partial(self._navigator.move_to, rules))
