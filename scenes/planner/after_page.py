"""This module has the planner's page that ranks a real trip's result among all such trips."""

from pygame import FRect

from game.planner import words
from game.planner.terms import check_result, parse_hours, parse_result
from game.planner.trip import Trip
from scenes.planner import steps
from scenes.planner.page import PlannerPage
from scenes.planner.planning import FieldReader, Planning
from scenes.planner.pricing import Pricer
from sprites.paint import theme
from sprites.paint.canvas import CENTRE, LEFT, RIGHT, Canvas
from sprites.widgets import Chooser, TextField, Widget

_HOURS = FRect(476, 322, 150, 50)
_WAY = FRect(666, 322, 200, 50)
_AMOUNT = FRect(882, 322, 242, 50)
#: This bar stands for all trips, from the worst at the left to the best at the right.
_ALL_TRIPS = FRect(300, 676, 1000, 26)
_LOST = -1
_WON = 1
_ASK = "Say how long you played, and what you won or lost."


class AfterPage(PlannerPage):
    """This page takes the hours and the result of a trip that was played by the open plan."""

    def __init__(self, planning: Planning) -> None:
        super().__init__(planning)
        self._hours = TextField(
            _HOURS, f"{planning.plan.hours:g}", 18, self._read, name="Hours played"
        )
        self._way = Chooser(
            _WAY, {_LOST: "I lost", _WON: "I won"}, _LOST, self._read, name="Won or lost"
        )
        self._amount = TextField(_AMOUNT, "", 18, self._follow_a_typed_sign, name="Amount")
        self._amount.prefix = "$"
        self._hours.step_through(steps.HOURS)
        self._amount.step_through(steps.RESULTS)
        self._pricer = Pricer[Trip](self.context, lambda trip: trip)
        self._read()

    @property
    def widgets(self) -> list[Widget]:
        return [self._hours, self._way, self._amount]

    def _follow_a_typed_sign(self) -> None:
        """Let "-1200" mean a loss and "+1200" a win, whichever the chooser had."""
        typed = self._amount.text.lstrip("$ ")
        if typed[:1] and not (typed[0].isdecimal() or typed[0] == "."):
            sign = FieldReader().read("", self._amount, parse_result, 0)
            self._way.value = _LOST if sign < 0 else _WON if sign else self._way.value
        self._read()

    def _parse_result(self, text: str) -> int:
        cents = self._way.value * abs(parse_result(text))
        check_result(self.planning.plan.bankroll, cents)
        return cents

    def _read(self) -> None:
        reader = FieldReader()
        self._length = reader.read("Hours", self._hours, parse_hours, self.planning.plan.hours)
        #: The cents won, or None until some are typed.
        self._result: int | None = None
        if self._amount.text:
            self._result = reader.read("Result", self._amount, self._parse_result, None)
        self._fault = reader.fault

    def refresh(self) -> None:
        planning = self.planning
        terms = planning.plan.terms(counts=planning.counts)._replace(hours=self._length)
        self._pricer.update(planning.rules, planning.in_use, terms)

    def draw(self, canvas: Canvas) -> None:
        planning, trip = self.planning, self._pricer.figures
        for caption, box in {"Hours played": _HOURS, "Result": _WAY}.items():
            canvas.text(caption, theme.BODY.sized(20), (box.left + 1, box.top - 18), LEFT)
        terms = planning.plan.terms(counts=planning.counts)
        canvas.text(
            f"{planning.rules.name}. {words.terms_words(terms)}", theme.NOTE, (116, 832), LEFT, 820
        )
        if self._fault:
            canvas.paragraph(self._fault, theme.BODY.tinted(theme.LOSS), (800, 500), 1100, CENTRE)
        elif self._result is None or not trip:
            canvas.text(
                _ASK if self._result is None else self._pricer.status, theme.ASIDE, (800, 500)
            )
        else:
            _draw_answer(canvas, trip, self._result)


def _draw_answer(canvas: Canvas, trip: Trip, result: int) -> None:
    luck, rank, average = words.looking_back(trip, result)
    canvas.text(luck, theme.TITLE, (800, 460), width=1300)
    canvas.text(rank, theme.HEADING, (800, 520), width=1300)
    canvas.text(average, theme.NOTE.sized(21), (800, 564), width=1300)
    bar, share = _ALL_TRIPS, trip.share_at_or_below(result)
    canvas.fill("#2C3B50", bar)
    canvas.fill("#7F93AD", bar.move_to(width=bar.width * share))
    x = bar.left + bar.width * share
    canvas.fill(theme.BRASS_LIGHT, FRect(x - 2, bar.top - 14, 4, bar.height + 20))
    canvas.text("Your trip", theme.STRONG.tinted(theme.BRASS_LIGHT), (x, bar.top - 32))
    for label, at, align in (
        ("The worst trips", bar.left, LEFT),
        ("A typical trip", bar.centerx, CENTRE),
        ("The best trips", bar.right, RIGHT),
    ):
        canvas.text(label, theme.NOTE, (at, bar.bottom + 26), align)
