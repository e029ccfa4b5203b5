"""Plays the engine's events as motion and sound, one after another."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from math import inf

from pygame import FRect

from game import Event, Happened, Phase, View
from sprites.paint.pictures import Point
from sprites.table import layout
from sprites.table.banner import box_place, cash_place
from sprites.table.chip import ChipFlight
from sprites.table.stage import Stage

# Seconds at normal speed.
DEAL, FLIP, CHIPS, COUNT, SWEEP, LOOK = 0.27, 0.3, 0.3, 0.28, 0.42, 0.22

#: Starts things moving, and yields how long to wait before it goes on.
Script = Iterator[float]
Place = Callable[[FRect], Point]


def _dealer_place(_: FRect) -> Point:
    return layout.DEALER_CHIPS


class Director:
    def __init__(
        self, stage: Stage, sound: Callable[[str], None], cue: Callable[[Event], None]
    ) -> None:
        self._stage, self._sound, self._cue = stage, sound, cue
        self._events: deque[Event] = deque()
        self._script: Script | None = None
        self._wait = 0.0
        self._heard: list[str] = []

    @property
    def busy(self) -> bool:
        return self._script is not None

    def play(self, events: Iterable[Event]) -> None:
        self._events.extend(events)
        self._script = self._script or self._perform()

    def finish(self) -> None:
        self.advance(inf)

    def advance(self, seconds: float) -> bool:
        """Let time pass. However much it is, no step is lost. Returns whether anything moves."""
        while self._script and seconds >= self._wait:
            self._stage.advance(self._wait)
            seconds -= self._wait
            self._wait = next(self._script, 0.0)
        self._stage.advance(seconds)
        if self._script:
            self._wait -= seconds
        if self._heard:  # of steps that were passed in one go, only the last is heard
            self._sound(self._heard[-1])
            self._heard.clear()
        return self.busy or not self._stage.banner.count.done

    def _perform(self) -> Script:
        while self._events:
            event = self._events.popleft()
            self._cue(event)
            yield from self._act(event)
            self._stage.settle(event.view)
        self._script = None

    def _act(self, event: Event) -> Script:
        stage, view = self._stage, event.view
        match event.what:
            case Happened.DEALT:
                self._heard.append("deal")
                stage.deal(view, event.hand, DEAL)
                yield DEAL
                if view.phase is Phase.DEALER_TURN:  # time to read each new total
                    stage.settle(view)
                    yield LOOK
            case Happened.HOLE_TURNED:
                self._heard.append("flip")
                stage.arrange(view, FLIP)
                yield FLIP
                stage.settle(view)
                yield LOOK
            case Happened.STAKED | Happened.SPLIT:
                stage.arrange(view, CHIPS)
                yield from self._carry(stage.view.cash - view.cash, cash_place, box_place)
                stage.banner.stake = view.stake
                stage.banner.count_to(view.cash, COUNT)
            case Happened.INSURANCE_LOST:
                yield 2 * LOOK  # the dealer looks
                stage.banner.stake = view.stake
                yield from self._carry(-view.insurance_net, box_place, _dealer_place)
            case Happened.PAID:
                yield from self._pay(view)
            case Happened.SWEPT:
                self._heard.append("sweep")
                stage.sweep(SWEEP)
                yield SWEEP
            case Happened.SHUFFLED:
                self._heard.append("shuffle")
                steps = (stage.cut, 0.25), (stage.riffle, 0.55), (stage.square_up, 0.2)
                for step, seconds in steps:
                    step(seconds)
                    yield seconds

    def _pay(self, view: View) -> Script:
        """The dealer adds to the betting box or takes from it, and what is left comes home."""
        banner = self._stage.banner
        back = view.cash - self._stage.view.cash
        gain = back - banner.stake
        self._stage.settle(view)
        if gain > 0:
            yield from self._carry(gain, _dealer_place, box_place)
        elif gain < 0:
            banner.stake = back
            yield from self._carry(-gain, box_place, _dealer_place)
        banner.stake = 0
        if back:
            yield from self._carry(back, box_place, cash_place)
            banner.count_to(view.cash, COUNT)
            yield COUNT
        if view.net:
            self._heard.append("win" if view.net > 0 else "loss")

    def _carry(self, cents: int, start: Place, end: Place) -> Script:
        self._stage.chips = [ChipFlight(cents, start, end, CHIPS)]
        yield CHIPS
        self._stage.chips = []
        self._heard.append("chips")
