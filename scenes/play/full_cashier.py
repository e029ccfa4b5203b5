"""This module moves chips at a table with several seats, where bets lie on the felt."""

from collections.abc import Callable

from game import View
from scenes.play.cashier import CARRY, COUNT, STAKE, Cashier
from scenes.play.timeline import Script
from sprites.paint.pictures import Point
from sprites.paint.tween import Tween
from sprites.table.banner import cash_place
from sprites.table.chip import LARGE, SMALL, TINY, Stack, in_chips
from sprites.table.flight import Flight, curve
from sprites.table.full.stage import RACK, FullStage
from sprites.table.layout import TAG_Y
from sprites.table.stage import Stage

#: The seconds that a computer player's stake takes to land.
_BRISK_STAKE = 0.12


class FullCashier(Cashier):
    """This cashier carries chips between the seats, the banner and the dealer's rack."""

    def __init__(self, stage: FullStage, queue_sound: Callable[[str], None]) -> None:
        super().__init__(stage, queue_sound)
        self._full = stage

    def _foot_of(self, seat: int) -> Point:
        return self._full.seat_box(seat).centerx, TAG_Y

    def stake(self, view: View, seat: int, built: Stack) -> Script:
        stage, is_shown = self._full, seat == view.seat
        staked = view.for_seat(seat).stake - stage.view.for_seat(seat).stake
        if built:
            start, width = stage.betting_circle.center, LARGE
        elif is_shown:
            start, width = cash_place(stage.bounds), SMALL
        else:
            start, width = stage.seat_box(seat).midtop, TINY
        seconds = STAKE if is_shown else _BRISK_STAKE
        way = [start, self._foot_of(seat)]
        yield from self._fly(
            [Flight(built or in_chips(staked), way, (width, TINY), Tween(seconds))], seconds
        )
        stage.show_money(view, COUNT)

    def take_insurance(self, view: View, seat: int) -> Script:
        # This runs beside later events, so the banner may have moved on from `view`.
        self._full.show_money(self._full.view, COUNT)
        yield from self._fly([self._settlement(seat, view.seats[seat].insurance_net)], CARRY)

    def pay(self, view: View, returned: int, with_flourish: bool) -> Script:
        nets = {seat: view.for_seat(seat).net for seat in range(len(view.seats))}
        yield from self._fly([self._settlement(*each) for each in nets.items() if each[1]], CARRY)
        self._full.show_money(self._full.view, COUNT)

    def _settlement(self, seat: int, net: int) -> Flight:
        """Return the flight of a seat's winnings from the rack, or of its loss to the rack."""
        x, y = self._foot_of(seat)
        way = curve(RACK.center, (RACK.left - 40, y + 90), (x, y + 70), (x, y))
        return Flight(in_chips(abs(net)), way if net > 0 else way[::-1], (TINY, TINY), Tween(CARRY))


def cashier_for(stage: Stage, queue_sound: Callable[[str], None]) -> Cashier:
    """Return the cashier that suits a stage."""
    if isinstance(stage, FullStage):
        return FullCashier(stage, queue_sound)
    return Cashier(stage, queue_sound)
