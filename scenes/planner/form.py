"""This module has the planner's form: the bankroll, the hours, the count and the bets."""

from collections.abc import Callable
from typing import TypeVar

from pygame import FRect

from game import BadInput, Rules
from game.counting.choices import Counting
from game.counting.count import can_count
from game.counting.plays import how_many
from game.counting.ramp import USUAL, is_flat, units_at
from game.counting.systems import HI_LO, SYSTEMS, System
from game.counting.words import count_label, plays_choices
from game.kinds import MAX_DOLLARS
from game.legality import nearest_bet
from game.money import DOLLAR, bare, dollars, parse_money
from game.planner.trip import HOURS, PACE, Terms, check_bets, parse_hours, parse_pace, parse_stake
from game.planner.words import edge_at
from game.simulation.tally import Tally
from game.store.settings import LONGEST_RAMP, Settings
from sprites.paint import theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.widgets import Chooser, TextField, Widget

Value = TypeVar("Value")

_FIELDS = {
    "Bankroll": FRect(116, 302, 172, 46),
    "Hours": FRect(300, 302, 126, 46),
    "Rounds an hour": FRect(438, 302, 138, 46),
}
_SYSTEM = FRect(116, 395, 236, 46)
_PLAYS = FRect(364, 395, 212, 46)
_BETS = FRect(116, 504, 460, 297)
_BET_WIDTH = 136
_TALLEST = 55
#: A bankroll to start from, as a number of the largest bet.
_TOP_BETS = 25
_CAPTION = theme.BODY.sized(20)


def _read(label: str, parse: Callable[[str], Value], text: str) -> Value:
    if not text.strip():
        raise BadInput(f"{label}: there is no figure yet.")
    try:
        return parse(text)
    except BadInput as error:
        raise BadInput(f"{label}: {error}") from None


class TripForm:
    """This form starts from the player's own way of counting, and never changes those settings."""

    def __init__(self, rules: Rules, settings: Settings) -> None:
        self._rules = rules
        #: It is called after each edit. The window that shows the form sets it.
        self.on_change: Callable[[], None] = lambda: None
        counts = can_count(rules) and (settings.index_plays != 0 or not is_flat(settings.ramp))
        systems: dict[System | None, str] = {None: "Not counting"}
        systems |= {system: system.name for system in SYSTEMS.values() if can_count(rules)}
        self._system = Chooser(_SYSTEM, systems, settings.system if counts else None, self._recount)
        self._plays = Chooser(
            _PLAYS, plays_choices(settings.index_plays), settings.index_plays, self._changed
        )
        bets = [units * rules.min_bet * DOLLAR for units in (settings.ramp if counts else (1,))]
        bankroll = max(
            rules.starting_cash * DOLLAR, min(_TOP_BETS * max(bets), MAX_DOLLARS * DOLLAR)
        )
        texts = bare(bankroll), str(HOURS), str(PACE)
        self._fields = [
            TextField(box, text, 18, self._changed)
            for box, text in zip(_FIELDS.values(), texts, strict=True)
        ]
        self._fields[0].prefix = "$"
        self._lay_out([nearest_bet(rules, bankroll, bet) for bet in bets])

    def _changed(self) -> None:
        self.on_change()

    @property
    def widgets(self) -> list[Widget]:
        choosers = [self._system, self._plays] if self._system.value else [self._system]
        return [*self._fields, *(choosers if can_count(self._rules) else []), *self._bets]

    @property
    def counting(self) -> Counting:
        """Return the way of counting to simulate. Any bets can be priced from that."""
        system = self._system.value
        return Counting(system, how_many(self._plays.value)) if system else Counting()

    @property
    def _scale(self) -> int:
        """Return how many of this system's true counts make one of Hi-Lo's: 1 or 2."""
        return round(self.counting.system.tag_sd / HI_LO.tag_sd)

    def _lay_out(self, bets: list[int]) -> None:
        usual = min(LONGEST_RAMP, len(USUAL) * self._scale)
        rows = max(usual, len(bets)) if self._system.value else 1
        self._pitch = min(_TALLEST, _BETS.height / rows)
        self._bets = []
        for row in range(rows):
            box = FRect(298, 0, _BET_WIDTH, min(42, self._pitch - 3))
            box.centery = _BETS.top + self._pitch * (row + 0.5)
            field = TextField(box, bare(units_at(tuple(bets), row)), 18, self._changed)
            field.prefix = "$"
            self._bets.append(field)

    def _recount(self) -> None:
        """Fill in the usual bets for a newly chosen system, starting from the lowest bet."""
        try:
            bankroll, lowest = (parse_stake(each.text) for each in (self._fields[0], self._bets[0]))
        except BadInput:
            bankroll, lowest = self._rules.starting_cash * DOLLAR, self._rules.min_bet * DOLLAR
        steps = range((len(USUAL) - 1) * self._scale + 1)
        ramp = [units_at(USUAL, step // self._scale) for step in steps]
        self._lay_out([nearest_bet(self._rules, bankroll, units * lowest) for units in ramp])
        self._changed()

    def terms(self) -> Terms:
        """Return the trip as typed. A figure that cannot be used raises BadInput."""
        (bankroll, hours, pace), labels = self._fields, list(_FIELDS)
        cash = _read(labels[0], parse_stake, bankroll.text)
        length = _read(labels[1], parse_hours, hours.text), _read(labels[2], parse_pace, pace.text)

        last, least = len(self._bets) - 1, self._rules.min_bet * DOLLAR

        def parse_bet(text: str) -> int:
            if (cents := parse_money(text)) < least:
                raise BadInput(f"{dollars(cents)} is below this table’s minimum, {dollars(least)}.")
            return parse_stake(text)

        bets = tuple(
            _read(
                f"Your bet at {count_label(row, last)}" if last else "Your bet", parse_bet, bet.text
            )
            for row, bet in enumerate(self._bets)
        )
        check_bets(self._rules, cash, bets)
        return Terms(cash, bets, *length)

    def draw(self, canvas: Canvas, tally: Tally) -> None:
        """Draw the captions, and the edge at each count in `tally`. The window draws the rest."""
        captions = {"Count": self._system, "Index plays": self._plays}
        boxes = _FIELDS | {
            name: each.box for name, each in captions.items() if each in self.widgets
        }
        for caption, box in boxes.items():
            canvas.text(caption, _CAPTION, (box.left + 1, box.top - 18), LEFT)
        heads = (
            ("True count" if self._system.value else "When", _BETS.left, LEFT),
            ("Your bet", 300, LEFT),
        )
        for head, x, align in (*heads, ("Your edge", _BETS.right, RIGHT)):
            canvas.text(head, theme.LABEL, (x, _BETS.top - 20), align)
        last = len(self._bets) - 1
        for row in range(last + 2):
            canvas.fill(
                theme.DIVIDER, FRect(_BETS.left, _BETS.top + self._pitch * row, _BETS.width, 1)
            )
        for row, field in enumerate(self._bets):
            y = field.box.centery
            canvas.text(count_label(row, last), theme.BODY.sized(21), (_BETS.left, y), LEFT)
            edge = edge_at(tally.on_step(row, len(self._bets)))
            figure = "..." if edge is None else str(edge)
            ink = theme.gain_or_loss(edge.percent if edge else 0)
            canvas.text(figure, theme.HEADING.sized(24).tinted(ink), (_BETS.right, y), RIGHT)
