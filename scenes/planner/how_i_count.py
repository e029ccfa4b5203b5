"""This module has the window for the rest of a plan: the system, index plays, bets and pace."""

from pygame import FRect

from game import BadInput, Rules
from game.cards import DECK
from game.counting.at_table import CANNOT_COUNT, can_count
from game.counting.bet_words import ramp_words
from game.counting.ramp import Ramp
from game.counting.ramp_text import parse_ramp, spell_ramp
from game.counting.systems import SYSTEMS, System
from game.counting.words import count_definition, count_text, tags_words
from game.money import DOLLAR, plain
from game.planner.terms import parse_bet, parse_pace, parse_spread
from game.store.settings import LONGEST_RAMP
from game.text import counted
from scenes.core.context import Context
from scenes.core.dialog import Dialog, centred
from scenes.planner import steps
from scenes.planner.own_plays import OwnPlays
from scenes.planner.planning import FieldReader, Planning
from sprites.paint import theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.table.small_card import small_card
from sprites.widgets import Action, Button, Chooser, Switch, TextField, Widget
from sprites.widgets.pad import worded

_BOX = centred(1240, 720)
_LEFT = _BOX.left + 60
_CONTROL = FRect(_BOX.left + 250, 0, 300, 46)
_ROOM = _BOX.right - 60 - _CONTROL.left
_PACE = _CONTROL.move_to(top=286, width=120)
_SWITCH = FRect(_CONTROL.right + 30, 293, 260, 32)
_SYSTEM = _CONTROL.move_to(top=360)
_PLAYS = _CONTROL.move_to(top=470)
_RAMP = _CONTROL.move_to(top=540, width=_ROOM)
_SPREAD = _CONTROL.move_to(top=662, width=120)
_DISPLAY = _CONTROL.move_to(top=730)
_ABOUT_PLAYS = "Moves that change with the count. The coach checks yours."
_ABOUT_SPREAD = "Suggest bets keeps the largest bet within this many times the smallest."
_ABOUT_HIDING = "If it is hidden, you keep it yourself, and the dealer asks for it."
_HOW_TO_TYPE = (
    "To bet by the count, type bets for 0 or less, +1, +2 and so on, such as $20,$40,$80."
)
_HOW_TO_STEP = "To bet by the count, set your bets in Learn > Plan a trip."


class HowICount(Dialog):
    """This window edits a player's plan for the table `rules`. A change is saved at once."""

    def __init__(self, context: Context, player: str, rules: Rules) -> None:
        super().__init__(context, "How I count", _BOX)
        self._planning = planning = Planning(context, player, rules)
        plan = planning.plan
        self._pace = TextField(_PACE, str(plan.pace), 12, self._edited, name="Rounds an hour")
        self._switch = Switch(
            "I count cards",
            _SWITCH,
            lambda: context.settings.count,
            lambda on: context.change(count=on),
        )
        systems = {system: system.name for system in SYSTEMS.values()}
        self._system: Chooser[System] = Chooser(
            _SYSTEM, systems, plan.counting.system, self._change_system, name="System"
        )
        self._plays = Button("", _PLAYS, lambda: context.stack.push(OwnPlays(planning)))
        self._ramp = TextField(_RAMP, "", 160, self._edited, name="Bets")
        self._spread = TextField(_SPREAD, str(plan.spread), 12, self._edited, name="Largest spread")
        self._pace.step_through(steps.PACES)
        self._spread.step_through(steps.SPREADS)
        self._display: Chooser[bool] = Chooser(
            _DISPLAY,
            {False: "Shown", True: "Hidden"},
            context.settings.hide_count,
            lambda: context.change(hide_count=self._display.value),
            name="The count",
        )
        self._close = self.close_button()
        self._close.shortcuts = (Action.BACK, Action.CONFIRM)
        #: The plan that each choice of system starts from, so that going round them loses nothing.
        self._before_system = plan
        self._fill_in()
        self.refresh()

    def _fill_in(self) -> None:
        planning = self._planning
        #: The plan as this window last had it, and the one that a bad field falls back on.
        self._shown = self._filled_from = plan = planning.plan
        self._ramp.offer(spell_ramp(plan.counting.ramp.merged()))
        self._all_plays = self.context.tables.index_plays(planning.rules, plan.counting.system)
        self._fault = ""

    def _change_system(self) -> None:
        self._planning.plan = self._before_system.with_system(
            self._system.value, self._planning.rules
        )
        self._fill_in()

    def _parse_ramp(self, text: str) -> Ramp:
        """Return typed bets in cents. A last comma means that more are to come."""
        rules = self._planning.rules
        ramp = parse_ramp(text.rstrip(",;- ")).in_money(rules.min_bet * DOLLAR)
        if len(ramp.wagers) > LONGEST_RAMP:
            raise BadInput(f"a plan has room for {LONGEST_RAMP} of them.")
        return ramp.with_bets(lambda cents: parse_bet(rules, plain(cents)))

    def _edited(self) -> None:
        old, reader = self._filled_from, FieldReader()
        plan = old._replace(
            pace=reader.read("Rounds an hour", self._pace, parse_pace, old.pace),
            spread=reader.read("Largest spread", self._spread, parse_spread, old.spread),
        )
        ramp = reader.read("Bets", self._ramp, self._parse_ramp, old.counting.ramp)
        if ramp.merged() != old.counting.ramp.merged():
            plan = plan.with_ramp(ramp)
        self._shown = self._before_system = self._planning.plan = plan
        self._fault = reader.fault

    def refresh(self) -> None:
        planning = self._planning
        if planning.plan != self._shown:  # the index plays have been changed
            self._before_system = planning.plan
            self._fill_in()
        plays = self._all_plays.result
        chosen = planning.plan.counting.plays.of(plays or ())
        self._plays.label = f"{counted(len(chosen), 'play')}: choose..." if plays else "Choose..."
        self.title = "How I count" if self.context.settings.count else "How I play"
        widgets: list[Widget] = [self._pace, self._switch]
        if self.context.settings.count:
            guides = [self._plays, self._ramp, self._spread] if can_count(planning.rules) else []
            widgets += [self._system, *guides, self._display]
        if [*widgets, self._close] != self.controls.widgets:
            self.controls = self.controls.with_widgets([*widgets, self._close])

    def draw_content(self, canvas: Canvas) -> None:
        planning = self._planning
        whose = f"{planning.player}’s plan for {planning.rules.name}"
        canvas.text(whose, theme.NOTE, (800, _BOX.top + 96), width=_BOX.width - 120)
        rows: dict[Widget, tuple[str, str]] = {
            self._pace: ("Rounds an hour", ""),
            self._system: ("System", ""),
            self._plays: ("Index plays", _ABOUT_PLAYS),
            self._ramp: ("Bets", ""),
            self._spread: ("Largest spread", _ABOUT_SPREAD),
            self._display: ("The count", _ABOUT_HIDING),
        }
        for widget in (each for each in self.controls.widgets if each in rows):
            (label, note), box = rows[widget], widget.box
            canvas.text(label, theme.BODY.sized(24), (_LEFT, box.centery), LEFT)
            canvas.text(note, theme.NOTE, (box.right + 24, box.centery), LEFT)
        if self.context.settings.count:
            self._draw_system(canvas)
        style = theme.NOTE.tinted(theme.LOSS) if self._fault else theme.NOTE
        canvas.paragraph(
            self._fault or self._about_bets(),
            style.sized(18),
            (_RAMP.left, _RAMP.bottom + 18),
            _ROOM,
        )

    def _draw_system(self, canvas: Canvas) -> None:
        system, before = self._system.value, self._before_system.counting
        with canvas.transcript.read_as(tags_words(system)):
            for place, card in enumerate((*DECK[1:10], DECK[0])):
                x, tag = _SYSTEM.right + 46 + 52 * place, system.tag(card)
                canvas.put(small_card(card, 36, four_colour=False), (x, _SYSTEM.top + 10))
                style = theme.STRONG.sized(19).tinted(theme.gain_or_loss(tag))
                canvas.text(count_text(tag), style, (x, _SYSTEM.top + 50))
        note, style = count_definition(system, self._planning.rules.decks), theme.NOTE.sized(18)
        if system != before.system and not before.ramp.is_flat:
            note = f"Your bets have moved from {before.system.name}’s counts to {system.name}’s."
            style = style.tinted(theme.BRASS_LIGHT)
        if system != before.system and before.plays.own_indices:
            note += f" The indices that you changed were {before.system.name}’s, and are dropped."
        canvas.text(note, style, (_SYSTEM.left, _SYSTEM.bottom + 34), LEFT, _ROOM)

    def _about_bets(self) -> str:
        if not self.context.settings.count:
            return ""
        if not self._planning.counts:
            return CANNOT_COUNT
        system, _, ramp = self._planning.plan.counting
        if ramp.is_flat:
            return f"Now it is {ramp_words(ramp)}. {worded(_HOW_TO_TYPE, _HOW_TO_STEP)}"
        return f"By the {system.count_name}: {ramp_words(ramp)}."
