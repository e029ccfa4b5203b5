"""Moves the chips: stakes to the betting box, losses to the tray, and winnings to the cash."""

from collections.abc import Callable, Sequence

from game import View
from scenes.play.timeline import Script
from sprites.paint.pictures import Point
from sprites.paint.tween import Tween
from sprites.table.banner import box_place, cash_place
from sprites.table.chip import LARGE, MEDIUM, SMALL, Stack, in_chips
from sprites.table.flight import Flight, curve, rounded_off
from sprites.table.layout import BETTING_CIRCLE, HEADING_Y, TRAY
from sprites.table.stage import Stage

# Seconds at normal speed.
STAKE = 0.3
CARRY = 0.62
COUNT = 0.28
_APART = 0.1
_MOST_APART = 0.3
_LONGEST_TRAIN = 6
# How wide a chip is in the tray, and in the lane between the hands.
_IN_TRAY = 34
_IN_LANE = 52
_TRAY = TRAY.centerx, TRAY.top + 24
_FLOURISH = _TRAY, (1090, 520), (960, 420), (640, 462)


class Cashier:
    def __init__(self, stage: Stage, hear: Callable[[str], None]) -> None:
        self._stage, self._banner, self._hear = stage, stage.banner, hear

    def stake(self, view: View, built: Stack) -> Script:
        """A stack that the player built comes from the circle, and any other from the cash."""
        bounds, banner = self._stage.bounds, self._banner
        stack = built or in_chips(self._stage.view.cash - view.cash)
        end = banner.next_place(bounds)
        if built:
            way = rounded_off(BETTING_CIRCLE, (BETTING_CIRCLE[0], 160), (end[0] - 160, 160), end)
        else:
            way = curve(cash_place(bounds), (800, 190), end)
        widths = (LARGE, *[SMALL] * 5) if built else (SMALL, SMALL)
        yield from self._fly([Flight(stack, way, widths, Tween(STAKE))], STAKE)
        banner.stake, banner.stacks = view.stake, [*banner.stacks, stack]
        banner.count_to(view.cash, COUNT)

    def take_insurance(self, view: View) -> Script:
        banner = self._banner
        banner.stake, lost = view.stake, banner.stacks.pop(1)  # it was placed right after the bet
        yield from self._train(lost, self._to_tray(), (SMALL, _IN_LANE, _IN_LANE, _IN_TRAY))

    def pay(self, view: View, back: int, with_flourish: bool) -> Script:
        """`back` is all that the cash gains. The cash counts only when the chips have landed."""
        banner, bounds = self._banner, self._stage.bounds
        gain, staked = back - banner.stake, tuple(chip for stack in banner.stacks for chip in stack)
        home = curve(box_place(bounds), (800, 190), cash_place(bounds))
        if gain > 0:
            way, widths = self._from_tray(), (_IN_TRAY, _IN_LANE, _IN_LANE, SMALL)
            if with_flourish:
                yield from self._flourish(in_chips(gain))
                way = rounded_off(_FLOURISH[-1], (600, 170), cash_place(bounds))
                flights = [Flight(in_chips(gain), way, (MEDIUM, SMALL), Tween(STAKE))]
                seconds = STAKE
            else:
                flights, seconds = _train(in_chips(gain), way, widths)
        else:
            lost = in_chips(-gain) if back else staked
            flights, seconds = _train(lost, self._to_tray(), (SMALL, _IN_LANE, _IN_LANE, _IN_TRAY))
        if back:
            kept = staked if gain >= 0 else in_chips(back)
            flights.append(Flight(kept, home, (SMALL, SMALL), Tween(seconds)))
        banner.stake, banner.stacks = 0, []
        yield from self._fly(flights, seconds)
        banner.count_to(view.cash, COUNT)

    def _flourish(self, chips: Stack) -> Script:
        """The winnings are laid before the player, one by one."""
        flights, seconds = _train(chips, curve(*_FLOURISH), (_IN_TRAY, MEDIUM), sparkles=True)
        yield from self._fly(flights, seconds)

    def _train(self, chips: Stack, way: Sequence[Point], widths: Sequence[float]) -> Script:
        yield from self._fly(*_train(chips, way, widths))

    def _fly(self, flights: list[Flight], seconds: float) -> Script:
        self._stage.flights += flights
        yield seconds
        self._stage.flights = [each for each in self._stage.flights if each not in flights]
        self._hear("chips")

    def _lane(self) -> list[Point]:
        """From the tray to the top of the felt, between the hands, so as to cross no card."""
        x = sum(self._stage.seating(self._stage.view).lane) / 2
        return [_TRAY, (_TRAY[0], 545), (x, 530), (x, HEADING_Y + 4)]

    def _from_tray(self) -> list[Point]:
        x, y = cash_place(self._stage.bounds)
        return rounded_off(*self._lane(), (x + 120, HEADING_Y - 10), (x, y))

    def _to_tray(self) -> list[Point]:
        return rounded_off(box_place(self._stage.bounds), *self._lane()[::-1])


def _train(
    chips: Stack, way: Sequence[Point], widths: Sequence[float], sparkles: bool = False
) -> tuple[list[Flight], float]:
    """Chips in single file, and how long they take."""
    shown = chips[:_LONGEST_TRAIN]
    apart = min(_APART, _MOST_APART / max(1, len(shown) - 1))
    spare = apart * max(0, len(shown) - 1)
    seconds = CARRY + spare / 2
    flights = [
        Flight((chip,), way, widths, Tween(seconds - spare, apart * place), sparkles)
        for place, chip in enumerate(shown)
    ]
    return flights, seconds
