"""Plays the engine's events as motion and sound, one after another.

What only adorns, such as a payment or a celebration, runs beside them and holds nothing up.
"""

from collections import deque
from collections.abc import Callable, Iterable
from math import inf

from game import Event, Happened, Move, Phase, Status, View
from game.hand import may_be_natural
from game.occasions import occasion_of
from scenes.play.cashier import STAKE, Cashier
from scenes.play.timeline import Script, Timeline
from sprites.table import shuffle
from sprites.table.chip import Stack
from sprites.table.stage import Stage

# Seconds at normal speed.
DEAL = 0.27
FLIP = 0.3
SWEEP = 0.42
LOOK = 0.22
PEEK = 0.6
JOLT = 0.36
CELEBRATION = 1.4
#: The dealer's pauses: before the hole card, and before a card that may bust.
BEAT = 0.3
LONG_BEAT = 0.55


class Director:
    def __init__(
        self, stage: Stage, sound: Callable[[str], None], cue: Callable[[Event], None]
    ) -> None:
        self._stage, self._sound, self._cue = stage, sound, cue
        self._heard: list[str] = []
        self._timeline = Timeline(stage.advance)
        self._cashier = Cashier(stage, self._heard.append)
        self._events: deque[Event] = deque()
        self._built: Stack = ()
        self._peek_is_due = self._instant = False
        #: Whether events are still being played, so that no move can be made.
        self.busy = False

    def play(self, events: Iterable[Event], built: Stack = ()) -> None:
        """`built` is the stack that the player has made for a bet among them."""
        self.skip()
        self._events.extend(events)
        if self._stage.view.phase is Phase.READY and self._events[-1].view.phase is Phase.BETTING:
            self._open_table()
        self.busy, self._built = True, built
        self._timeline.start(self._perform())

    def skip(self) -> None:
        """Finish the events, or if there are none, whatever else is moving."""
        if not self.busy:
            self._timeline.advance(inf)
        while self.busy:
            self._timeline.step()

    def advance(self, seconds: float) -> bool:
        """Let time pass. Returns whether anything moves."""
        self._instant = seconds == inf
        self._timeline.advance(seconds)
        if self._heard:  # of steps that were passed in one go, only the last is heard
            self._sound(self._heard[-1])
            self._heard.clear()
        return bool(self._timeline.waits) or self._stage.moving

    def _open_table(self) -> None:
        """A new table starts with a shuffle. Only a deal has to wait for it."""
        events = self._events
        if any(event.what is Happened.DEALT for event in events):
            events.insert(1, Event(Happened.SHUFFLED, events[0].view))
        else:
            self._timeline.start(self._shuffle())

    def _perform(self) -> Script:
        while self._events:
            event = self._events.popleft()
            if self._peek_is_due and not _is_about_insurance(event):
                yield from self._peek(event)
            self._cue(event)
            yield from self._act(event)
            self._stage.view = event.view
        self.busy = False

    def _act(self, event: Event) -> Script:
        stage, view = self._stage, event.view
        match event.what:
            case Happened.DEALT:
                yield from self._deal(view, event.hand)
            case Happened.HOLE_TURNED:
                at_stake = any(hand.status is Status.STOOD for hand in view.hands)
                yield BEAT if at_stake and not view.has_blackjack and view.dealer.total != 21 else 0
                self._heard.append("flip")
                stage.arrange(view, FLIP)
                yield FLIP
                stage.view = view
                yield LOOK
            case Happened.STAKED | Happened.SPLIT:
                stage.arrange(view, STAKE)
                built, self._built = self._built, ()
                yield from self._cashier.stake(view, built)
            case Happened.INSURANCE_LOST:
                self._timeline.start(self._cashier.take_insurance(view))
            case Happened.PAID:
                self._pay(view)
            case Happened.SWEPT:
                self._heard.append("sweep")
                stage.sweep(SWEEP)
                yield SWEEP
                stage.swept = []
            case Happened.SHUFFLED:
                yield from self._shuffle()

    def _deal(self, view: View, hand: int | None) -> Script:
        stage, dealer = self._stage, self._stage.view.dealer
        drawing = view.phase is Phase.DEALER_TURN
        if drawing and dealer.total > 11 and not dealer.soft:
            yield LONG_BEAT - LOOK
        elif drawing and len(dealer.cards) == 1:  # it stands in for the hole card
            yield BEAT
        self._heard.append("deal")
        stage.deal(view, hand, DEAL)
        yield DEAL
        stage.view = view
        if hand is None and view.dealer.cards[-1] is None:
            self._peek_is_due = may_be_natural(view.dealer.face_up[0])
        elif hand is not None and view.hands[hand].total > 21:
            self._heard.append("bust")
            stage.jolt(hand, JOLT)
            yield LOOK
        if drawing:  # time to read each new total
            yield LOOK

    def _peek(self, following: Event) -> Script:
        """If the player is to go on, nothing waits for the look."""
        self._peek_is_due = False
        self._stage.peek(PEEK)
        if following.view.phase is Phase.DEALER_TURN or following.what is Happened.HOLE_TURNED:
            yield PEEK

    def _pay(self, view: View) -> None:
        stage, back = self._stage, view.cash - self._stage.view.cash
        stage.view = view
        occasion = occasion_of(view)
        if occasion and not self._instant:
            stage.celebrate(occasion, CELEBRATION)
        flourish = bool(stage.celebration and view.has_blackjack and len(view.dealer.cards) <= 2)
        self._timeline.start(self._cashier.pay(view, back, flourish))
        if occasion:
            self._heard.append("blackjack")
        elif any(hand.total <= 21 for hand in view.hands):  # a bust has been heard already
            self._heard.append("win" if view.net > 0 else "loss" if view.net else "push")

    def _shuffle(self) -> Script:
        stage = self._stage
        self._heard.append("shuffle")
        stage.shuffled = shuffle.cut(0.25, bool(stage.view.shoe_size), bool(stage.view.discards))
        yield 0.25
        for step, seconds in ((shuffle.riffle, 0.55), (shuffle.square_up, 0.2)):
            step(stage.shuffled, seconds)
            yield seconds
        stage.shuffled = []


def _is_about_insurance(event: Event) -> bool:
    """The dealer looks only once that question is settled."""
    return Move.INSURE in event.view.legal_moves or event.what is Happened.STAKED
