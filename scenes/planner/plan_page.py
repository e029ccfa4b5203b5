"""This module has the planner's first page: the plan at the left, and its figures at the right."""

from functools import partial

from pygame import FRect

from game import BadInput, Rules
from game.counting.bet_words import ramp_words
from game.counting.ramp import Ramp
from game.counting.steps import with_usual_steps
from game.money import bare
from game.planner import words
from game.planner.terms import check_bets, parse_hours, parse_stake
from game.planner.trip import ENOUGH_RECORDED, MistakeRate, Trip
from game.simulation.tally import NO_ROUNDS, Tally
from game.store.queries import Rounds
from game.tables.words import summary
from scenes.journal.query import JournalQuery
from scenes.planner import steps
from scenes.planner.bet_rows import BetRows
from scenes.planner.fan import Fan, draw_fan
from scenes.planner.figures import draw_figures, note_under_pointer
from scenes.planner.how_i_count import HowICount
from scenes.planner.page import PlannerPage
from scenes.planner.planning import FieldReader, Planning
from scenes.planner.pricing import Pricer
from scenes.planner.suggestion import Suggestion
from sprites.paint import plates, theme
from sprites.paint.canvas import CENTRE, LEFT, RIGHT, Canvas
from sprites.widgets import Chooser, QuietWindowButton, TextField, Widget

_TABLE = FRect(116, 300, 254, 46)
_BANKROLL = FRect(386, 300, 174, 46)
_HOURS = FRect(576, 300, 110, 46)
_CHANGE = FRect(116, 812, 124, 42)
_WELL = FRect(740, 482, 744, 300)
#: The level of the line under the bets, and of the one under the figures.
_BETS_NOTE_Y = 792
_FIGURES_NOTE_Y = 424
_UNPRICED = f"Play {ENOUGH_RECORDED} rounds at this table to see here what your mistakes cost."


class PlanPage(PlannerPage):
    """This page edits the plan, saving each change, and prices it as the rounds come in."""

    def __init__(self, planning: Planning) -> None:
        super().__init__(planning)
        tables = {each: each.name for each in self.context.tables.including(planning.rules)}
        self._table: Chooser[Rules] = Chooser(
            _TABLE, tables, planning.rules, self._change_table, name="Table"
        )
        self._bankroll = TextField(_BANKROLL, "", 18, self._edited, name="Bankroll")
        self._bankroll.prefix = "$"
        self._hours = TextField(_HOURS, "", 18, self._edited, name="Hours")
        self._bankroll.step_through(steps.BANKROLLS)
        self._hours.step_through(steps.HOURS)
        self._change = QuietWindowButton("Change...", _CHANGE, self._open_how_i_count)
        self._pricer = Pricer(self.context, Fan.of)
        self._open_table()

    def _change_table(self) -> None:
        self._suggestion.forget()
        self.planning.rules = self._table.value
        self._open_table()

    def _open_table(self) -> None:
        planning = self.planning
        read_rate = partial(Rounds(planning.player).mistake_rate, rules=planning.rules)
        self._mistakes = JournalQuery(self.context, read_rate, MistakeRate())
        self._suggestion = Suggestion(planning, self._edited, self._take_suggestion)
        self._fill_in()

    def _open_how_i_count(self) -> None:
        self.context.stack.push(HowICount(self.context, self.planning.player, self.planning.rules))

    def _fill_in(self) -> None:
        """Set every field from the saved plan."""
        planning, (system, _, ramp) = self.planning, self.planning.in_use
        #: The plan that the fields were set from. A field that cannot be used falls back on it.
        self._filled_from = planning.plan
        #: The plan and whether it counts, as the fields last had them.
        self._shown = planning.plan, planning.counts
        self._steps = with_usual_steps(ramp, planning.rules, system) if planning.counts else ramp
        self._rows = BetRows(self._steps, planning.rules, self._edited)
        self._bankroll.offer(bare(planning.plan.bankroll))
        self._hours.offer(f"{planning.plan.hours:g}")
        self._suggestion.forget()
        self._fault = self._fault_in_terms()

    def _edited(self) -> None:
        """Save what the fields hold."""
        planning, old, reader = self.planning, self._filled_from, FieldReader()
        plan = old._replace(
            bankroll=reader.read("Bankroll", self._bankroll, parse_stake, old.bankroll),
            hours=reader.read("Hours", self._hours, parse_hours, old.hours),
            risk=self._suggestion.risk.value,
        )
        self._steps = ramp = self._rows.read(reader)
        planning.plan = (
            plan.with_ramp(ramp) if planning.counts else plan._replace(flat_bet=ramp.smallest)
        )
        self._shown = planning.plan, planning.counts
        self._fault = reader.fault or self._fault_in_terms()
        self._suggestion.forget()

    def _fault_in_terms(self) -> str:
        try:
            check_bets(self.planning.rules, self.planning.plan.bankroll, self._steps)
        except BadInput as error:
            return str(error)
        return ""

    def _take_suggestion(self, ramp: Ramp) -> None:
        self.planning.plan = self.planning.plan.with_ramp(ramp)
        self._fill_in()

    @property
    def widgets(self) -> list[Widget]:
        suggestion = self._suggestion.widgets if self.planning.counts else []
        return [
            self._table,
            self._bankroll,
            self._hours,
            *self._rows.widgets,
            *suggestion,
            self._change,
        ]

    def refresh(self) -> None:
        planning = self.planning
        if self._shown != (planning.plan, planning.counts):  # another window has changed it
            self._fill_in()
        self._mistakes.update()
        self._pricer.update(
            planning.rules, planning.in_use, planning.plan.terms(counts=planning.counts)
        )
        if self._pricer.simulation:
            self._suggestion.update(self._steps, self._pricer.simulation)

    def draw(self, canvas: Canvas) -> None:
        simulation = self._pricer.simulation
        tally = simulation.tally if simulation else NO_ROUNDS
        for caption, box in {"Table": _TABLE, "Bankroll": _BANKROLL, "Hours": _HOURS}.items():
            canvas.text(caption, theme.BODY.sized(20), (box.left + 1, box.top - 18), LEFT)
        self._draw_bets(canvas, tally)
        setup = simulation.setup if simulation else None
        about = words.about_plan(self.planning.plan.pace, setup if self.planning.counts else None)
        canvas.text(about, theme.NOTE, (_CHANGE.right + 14, _CHANGE.centery), LEFT, 640)
        is_done = bool(simulation and simulation.done)
        with canvas.transcript.quietly():
            y, basis = _WELL.top - 18, words.basis(tally.rounds, done=is_done)
            canvas.text("Your bankroll over the trip", theme.LABEL, (_WELL.left, y), LEFT)
            canvas.text(basis, theme.NOTE.sized(17), (_WELL.right, y), RIGHT)
        plates.draw_plate(canvas, _WELL, plates.WELL)
        if (fan := self._pricer.figures) and not self._fault:
            with canvas.transcript.quietly(is_quiet=not is_done):  # until then they keep changing
                draw_figures(canvas, fan.trip)
                self._draw_note_on_figures(canvas, fan.trip)
                draw_fan(canvas, _WELL, fan)
        else:
            style = theme.BODY.tinted(theme.LOSS) if self._fault else theme.ASIDE
            canvas.paragraph(self._fault or self._pricer.status, style, _WELL.center, 680, CENTRE)

    def _draw_bets(self, canvas: Canvas, tally: Tally) -> None:
        planning, suggestion = self.planning, self._suggestion
        self._rows.draw(canvas, planning.in_use.system.count_name, tally)
        if planning.counts:
            suggestion.draw(canvas)
            if suggestion.message and not suggestion.is_refused:
                canvas.transcript.add(f"Your plan is {ramp_words(planning.in_use.ramp)}")
            note = suggestion.message or self._rows.note(canvas, tally)
            ink = theme.LOSS if suggestion.is_refused else theme.BRASS_LIGHT
            canvas.text(
                note, theme.NOTE.sized(18).tinted(ink), (_TABLE.left, _BETS_NOTE_Y), LEFT, 700
            )
        else:
            edge = self.context.tables.edge_line(planning.rules)()
            y = 500 + canvas.paragraph(
                summary(planning.rules), theme.NOTE.sized(20), (_TABLE.left, 500), 570
            )
            canvas.text(edge and f"{edge}.", theme.BODY.sized(20), (_TABLE.left, y + 12), LEFT, 570)

    def _draw_note_on_figures(self, canvas: Canvas, trip: Trip) -> None:
        """Draw the most pressing of: the figure pointed at, the player's mistakes and a warning."""
        rate, warning = self._mistakes.found, words.warning(trip)
        priced = (
            " ".join(words.with_mistakes(trip, rate, "your")) if rate and rate.are_enough else ""
        )
        pointed = note_under_pointer(canvas, trip)
        lines = [
            (pointed or priced or _UNPRICED, theme.BRASS_LIGHT if pointed or priced else theme.MIST)
        ]
        lines += [(warning, theme.LOSS)] if warning else []
        for row, (text, ink) in enumerate(lines):
            y = _FIGURES_NOTE_Y + 21 * (row - (len(lines) - 1) / 2)
            canvas.text(
                text, theme.NOTE.sized(18).tinted(ink), (_WELL.centerx, y), width=_WELL.width
            )
