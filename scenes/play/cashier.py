"""This module moves chips: stakes to the betting box, losses to the tray, winnings to the cash."""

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

#: The seconds that a stake takes to reach the betting box. All times are at normal speed.
STAKE = 0.3
#: The seconds that a chip takes between the tray and the banner.
CARRY = 0.62
#: The seconds that the cash figure takes to count to a new amount.
COUNT = 0.28
#: The seconds between one chip of a file setting off and the next.
_CHIP_INTERVAL = 0.1
#: The most seconds between the first chip of a file setting off and the last.
_MAX_STAGGER = 0.3
_MAX_CHIPS_IN_FILE = 6
#: A chip's width in table units in the tray, and in the lane between the hands.
_WIDTH_IN_TRAY = 34
_WIDTH_IN_LANE = 52
#: The widths that a chip passes through from the betting box to the tray.
_WIDTHS_TO_TRAY = SMALL, _WIDTH_IN_LANE, _WIDTH_IN_LANE, _WIDTH_IN_TRAY
#: Where chips enter and leave the dealer's tray.
_TRAY_POINT = TRAY.centerx, TRAY.top + 24
#: The control points of the curve from the tray to the felt in front of the player.
_FLOURISH_CURVE = _TRAY_POINT, (1090, 520), (960, 420), (640, 462)


class Cashier:
    """A cashier makes the scripts that move chips on a stage, and that update its banner.

    It calls `queue_sound` with a sound's name when chips land.
    """

    def __init__(self, stage: Stage, queue_sound: Callable[[str], None]) -> None:
        self._stage = stage
        self._banner = stage.banner
        self._queue_sound = queue_sound

    def stake(self, view: View, seat: int, built: Stack) -> Script:
        """Fly a seat's new stake to the betting box, and count the cash down to that of `view`.

        `built` is the stack that the player made in the betting circle, and it flies from there. If
        it is empty, the chips come from the cash.
        """
        bounds, banner = self._stage.bounds, self._banner
        stack = built or in_chips(self._stage.view.cash - view.cash)
        end = banner.next_place(bounds)
        if built:
            way = rounded_off(BETTING_CIRCLE, (BETTING_CIRCLE[0], 160), (end[0] - 160, 160), end)
        else:
            way = curve(cash_place(bounds), (800, 190), end)
        widths = (LARGE, *[SMALL] * 5) if built else (SMALL, SMALL)
        yield from self._fly([Flight(stack, way, widths, Tween(STAKE))], STAKE)
        banner.stake = view.stake
        banner.stacks = [*banner.stacks, stack]
        banner.count_to(view.cash, COUNT)

    def take_insurance(self, view: View, seat: int) -> Script:
        """Carry a seat's lost insurance stake from the betting box to the dealer's tray."""
        banner = self._banner
        banner.stake = view.stake
        lost = banner.stacks.pop(1)  # it was placed right after the bet
        yield from self._fly(*_single_file(lost, self._to_tray(), _WIDTHS_TO_TRAY))

    def pay(self, view: View, returned: int, with_flourish: bool) -> Script:
        """Settle a round: winnings and kept stakes fly to the cash, and losses to the tray.

        `returned` is all that the cash gains in cents, stakes included. `with_flourish` first lays
        the winnings in front of the player. The cash counts up only when the chips have landed.
        """
        banner, bounds = self._banner, self._stage.bounds
        gain = returned - banner.stake
        staked = tuple(chip for stack in banner.stacks for chip in stack)
        to_cash = curve(box_place(bounds), (800, 190), cash_place(bounds))
        if gain > 0 and with_flourish:
            yield from self._flourish(in_chips(gain))
            way = rounded_off(_FLOURISH_CURVE[-1], (600, 170), cash_place(bounds))
            flights = [Flight(in_chips(gain), way, (MEDIUM, SMALL), Tween(STAKE))]
            seconds = STAKE
        elif gain > 0:
            flights, seconds = _single_file(
                in_chips(gain), self._from_tray(), _WIDTHS_TO_TRAY[::-1]
            )
        else:
            lost = in_chips(-gain) if returned else staked
            flights, seconds = _single_file(lost, self._to_tray(), _WIDTHS_TO_TRAY)
        if returned:
            kept = staked if gain >= 0 else in_chips(returned)
            flights.append(Flight(kept, to_cash, (SMALL, SMALL), Tween(seconds)))
        banner.stake, banner.stacks = 0, []
        yield from self._fly(flights, seconds)
        banner.count_to(view.cash, COUNT)

    def _flourish(self, chips: Stack) -> Script:
        """Send winnings one by one, sparkling, from the tray to the felt before the player."""
        flights, seconds = _single_file(
            chips, curve(*_FLOURISH_CURVE), (_WIDTH_IN_TRAY, MEDIUM), sparkles=True
        )
        yield from self._fly(flights, seconds)

    def _fly(self, flights: list[Flight], seconds: float) -> Script:
        """Show `flights` on the stage for `seconds`, and then remove them with a chip sound."""
        self._stage.flights += flights
        yield seconds
        self._stage.flights = [each for each in self._stage.flights if each not in flights]
        self._queue_sound("chips")

    def _lane(self) -> list[Point]:
        """Return points from the tray to the top of the felt that pass between the hands.

        Chips that follow them cross no card.
        """
        x = sum(self._stage.seating(self._stage.view).lane) / 2
        return [_TRAY_POINT, (_TRAY_POINT[0], 545), (x, 530), (x, HEADING_Y + 4)]

    def _from_tray(self) -> list[Point]:
        """Return the path of winnings, from the tray to the cash figure."""
        x, y = cash_place(self._stage.bounds)
        return rounded_off(*self._lane(), (x + 120, HEADING_Y - 10), (x, y))

    def _to_tray(self) -> list[Point]:
        """Return the path of losses, from the betting box to the tray."""
        return rounded_off(box_place(self._stage.bounds), *self._lane()[::-1])


def _single_file(
    chips: Stack, way: Sequence[Point], widths: Sequence[float], sparkles: bool = False
) -> tuple[list[Flight], float]:
    """Return flights that send up to six chips along `way` one by one, and their total seconds."""
    shown = chips[:_MAX_CHIPS_IN_FILE]
    interval = min(_CHIP_INTERVAL, _MAX_STAGGER / max(1, len(shown) - 1))
    stagger = interval * max(0, len(shown) - 1)
    seconds = CARRY + stagger / 2
    flights = [
        Flight((chip,), way, widths, Tween(seconds - stagger, interval * place), sparkles)
        for place, chip in enumerate(shown)
    ]
    return flights, seconds
