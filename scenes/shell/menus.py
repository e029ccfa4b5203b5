"""This module says what the menu bar offers, and opens it."""

from collections.abc import Callable
from functools import partial

from game import Rules
from game.tables import BUILT_IN
from scenes.core.confirm import Confirm
from scenes.core.context import Context
from scenes.play.coach_mode import MODE_NAMES, choose_coach_mode, next_coach_mode
from scenes.shell.navigator import Navigator
from scenes.shell.screens import QuizKind, Screen
from sprites.widgets import Action, MenuItem
from sprites.widgets.actions import cap_of

_STARTS_OVER = "This game ends here. The cash, the statistics and the cards start afresh."
_COUNTING_IS_ON = (
    "The count is now on the table. Coach > How I count has your system and your bets."
)
_EXACT_IS_ON = (
    "The coach now goes by every card that has been dealt, which no player can at a casino."
)
#: The counting drills, in the order in which they are best learned.
_COUNTING_DRILLS = {
    QuizKind.SINGLE_CARDS: "Count single cards",
    QuizKind.WHOLE_DECK: "Count a whole deck",
    QuizKind.TRAY: "Judge the tray",
    QuizKind.TRUE_COUNT: "Find the true count",
    QuizKind.FULL_TABLE: "Count a full table",
    QuizKind.BETS: "Bet by the count",
    QuizKind.INDEX_PLAYS: "Index drill",
}


class Menus:
    """This makes the menus afresh each time that one opens, so they show the present state."""

    def __init__(
        self, context: Context, navigator: Navigator, open_glossary: Callable[[], None]
    ) -> None:
        self._glossary = open_glossary
        self._context, self._navigator, self._stack = context, navigator, context.stack

    def titles(self) -> list[MenuItem]:
        """Return the items of the bar itself."""
        return [
            MenuItem("File", items=self._file),
            MenuItem("Statistics...", self._statistics),
            MenuItem("Restart...", self._seated(self._restart)),
            MenuItem("Table", items=self._tables),
            MenuItem("Coach", items=self._coach),
            MenuItem("Learn", items=self._learn),
            MenuItem("View", items=self._view),
            MenuItem("Help", items=self._help),
        ]

    def _file(self) -> list[MenuItem]:
        return [
            MenuItem("Home", self._go_home),
            MenuItem("Restart...", self._seated(self._restart)),
            MenuItem("Exit", self._exit, divider_above=True),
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
        ask_first = partial(self._leave, "Change the players?", "Change")
        return [
            *tables,
            MenuItem("Custom...", custom, divider_above=True),
            MenuItem("Players...", partial(self._navigator.choose_players, ask_first)),
            MenuItem("Tournament...", self._unless_tested(self._navigator.open_tour)),
        ]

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
        context, name, shown = self._context, self._navigator.current.name, self._shown_rules
        settings = context.settings
        modes = [
            MenuItem(
                label,
                partial(choose_coach_mode, context, mode),
                checked=settings.coach == mode,
                note=cap_of(Action.CYCLE_COACH) if mode == next_coach_mode(settings.coach) else "",
            )
            for mode, label in MODE_NAMES.items()
        ]
        choices = self._help_with(Screen.COUNTING, name, shown) if settings.count else None
        return [
            *modes,
            MenuItem(
                "Strategy chart...",
                self._help_with(Screen.STRATEGY_CHART, name, shown),
                divider_above=True,
            ),
            MenuItem("Review past rounds...", self._unless_tested(self._review)),
            MenuItem(
                "Count cards", self._toggle_counting, checked=settings.count, divider_above=True
            ),
            MenuItem("How I count...", choices),
            MenuItem(
                "Judge by the exact cards left", self._toggle_exact, checked=settings.exact_cards
            ),
        ]

    def _learn(self) -> list[MenuItem]:
        name, shown = self._navigator.current.name, self._shown_rules
        progress = self._help_with(Screen.PROGRESS, name, shown, self._drill_weakest)
        return [
            MenuItem("The course", self._unless_tested(self._navigator.open_course)),
            MenuItem("Today’s Ten", self._unless_tested(self._navigator.open_daily)),
            MenuItem("Strategy drill", self._drill(QuizKind.STRATEGY), divider_above=True),
            *(MenuItem(label, self._drill(kind)) for kind, label in _COUNTING_DRILLS.items()),
            MenuItem("Progress...", progress, divider_above=True),
            MenuItem("Look up a hand...", self._help_with(Screen.LOOK_UP, name, shown)),
            MenuItem("Plan a trip...", self._unless_tested(self._plan)),
        ]

    def _help(self) -> list[MenuItem]:
        is_open = not self._stack.has_test
        return [
            MenuItem(
                "How to play", self.how_to_play if is_open else None, note=cap_of(Action.HELP)
            ),
            MenuItem("Glossary", self._glossary if is_open else None, note=cap_of(Action.GLOSSARY)),
            MenuItem("About...", partial(self._open, Screen.ABOUT)),
        ]

    @property
    def _shown_rules(self) -> Rules:
        """Return the rules of the table on the screen, which in a review is not the game's."""
        view = self._stack.view
        return view.rules if view else self._navigator.current.rules

    def _open(self, screen: Screen, *arguments: object) -> None:
        screen.open(self._context, *arguments)

    def _help_with(self, screen: Screen, *arguments: object) -> Callable[[], None] | None:
        """Return what opens a window that shows right moves, or None while a quiz forbids that."""
        return self._unless_tested(partial(self._open, screen, *arguments))

    def _unless_tested(self, action: Callable[[], None]) -> Callable[[], None] | None:
        """Return `action`, or None, which dims its item, while help is closed."""
        return action if self._stack.allows_help else None

    def _seated(self, action: Callable[[], None]) -> Callable[[], None] | None:
        """Return `action` if a game is in progress, and otherwise None, which dims its item."""
        return action if self._navigator.session else None

    def how_to_play(self) -> None:
        self._open(Screen.HOW_TO_PLAY, self._shown_rules)

    def _toggle_counting(self) -> None:
        self._context.change(count=not self._context.settings.count)
        if self._context.settings.count:
            self._context.notices.flash(_COUNTING_IS_ON)

    def _toggle_exact(self) -> None:
        self._context.change(exact_cards=not self._context.settings.exact_cards)
        if self._context.settings.exact_cards:
            self._context.notices.flash(_EXACT_IS_ON)

    def _drill(self, kind: QuizKind) -> Callable[[], None] | None:
        return self._unless_tested(lambda: kind.open(self._context, self._navigator.current))

    def _review(self) -> None:
        session = self._navigator.session
        self._open(Screen.REVIEW, self._navigator.current, session.everyone if session else ())

    def _plan(self) -> None:
        Screen.PLANNER.reopen(self._context, self._navigator.current.name, self._shown_rules)

    def _drill_weakest(self) -> None:
        current = self._navigator.current._replace(rules=self._shown_rules)
        QuizKind.STRATEGY.open(self._context, current, weakest=True)

    def _statistics(self) -> None:
        navigator = self._navigator
        self._open(Screen.STATISTICS, navigator.current, navigator.session, navigator.review)

    def _ask(self, title: str, warning: str, verb: str, action: Callable[[], None]) -> None:
        if earlier := self._stack.find(Confirm):
            earlier.close()
        self._stack.push(Confirm(self._context, title, warning, verb, action))

    def _restart(self) -> None:
        ask = partial(self._ask, "Restart the game?", _STARTS_OVER, "Restart")
        self._navigator.tournaments.ask_first(partial(ask, self._navigator.restart))

    def _exit(self) -> None:
        self._navigator.tournaments.ask_first(self._context.quit)

    def _leave(self, title: str, verb: str, action: Callable[[], None]) -> None:
        """Do something that ends the game, asking first if there is a game to lose."""
        session = self._navigator.session
        if session and session.in_progress:
            action = partial(self._ask, title, _STARTS_OVER, verb, action)
        self._navigator.tournaments.ask_first(action)

    def _go_home(self) -> None:
        self._leave("Leave this game?", "Leave", self._navigator.go_home)

    def _change_table(self, rules: Rules) -> None:
        if rules != self._navigator.current.rules:
            self._leave(f"Move to {rules.name}?", "Change", partial(self._navigator.move_to, rules))
