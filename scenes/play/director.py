"""This module plays the engine's events as motion and sound, one after another.

What is only decoration, such as a payment or a celebration, runs beside them and holds nothing up.
"""

from collections import deque
from collections.abc import Callable, Container, Iterable
from math import inf

from game import Event, Happened, Move, Phase, Status, View
from game.hand import may_be_natural
from game.occasions import occasion_of
from scenes.play.cashier import STAKE
from scenes.play.full_cashier import cashier_for
from scenes.play.timeline import Script, Timeline
from sprites.table import shuffle
from sprites.table.chip import Stack
from sprites.table.stage import Stage

#: A card's flight from the deck. All of these are times in seconds, at normal speed.
DEAL = 0.27
#: The same at a full table, where there are many more to deal.
BRISK_DEAL = 0.18
#: A computer player's pause before a move, in which the eye finds its seat.
THINK = 0.28
#: The turn of the hole card.
FLIP = 0.3
#: The clearing of the cards to the discard pile.
SWEEP = 0.42
#: The pause in which the player reads a new total.
LOOK = 0.22
#: The dealer's check for blackjack.
PEEK = 0.6
#: The shake of a hand that busts.
JOLT = 0.36
CELEBRATION = 1.4
#: The dealer's pause before showing the hole card.
BEAT = 0.3
#: The dealer's pause before drawing a card that may bust.
LONG_BEAT = 0.55
#: The three steps of a shuffle.
_CUT = 0.25
_RIFFLE = 0.55
_SQUARE_UP = 0.2
#: The events after which another seat or hand may be to move.
_TURN_EVENTS = (Happened.PHASE, Happened.TURN_PASSED, Happened.DECIDED)


class Director:
    """A director animates the engine's events on a stage, in order and with pauses for drama.

    It calls `sound` with the name of each sound to play, and `cue` with each event as its animation
    begins, and the view that will be shown. `computers` are the seats that move by themselves.
    """

    def __init__(
        self,
        stage: Stage,
        sound: Callable[[str], None],
        cue: Callable[[Event, View], None],
        computers: Container[int],
    ) -> None:
        self._stage = stage
        self._play_sound = sound
        self._on_event = cue
        self._queued_sounds: list[str] = []
        self._timeline = Timeline(stage.advance)
        self._computers = computers
        self._cashier = cashier_for(stage, self._queued_sounds.append)
        self._events: deque[Event] = deque()
        self._built_stack: Stack = ()
        self._peek_is_due = False
        #: Whether animation is switched off, in which case nothing is celebrated.
        self._instant = False
        #: Whether events are still being played, so that no move can be made.
        self.busy = False

    def play(self, events: Iterable[Event], built: Stack = ()) -> None:
        """Finish what is playing, and start to animate `events`, of which there is at least one.

        If they include a bet, `built` is the stack of chips that the player made for it, if any.
        """
        self.skip()
        self._events.extend(events)
        if self._stage.view.phase is Phase.READY and self._events[-1].view.phase is Phase.BETTING:
            self._open_table()
        self.busy = True
        self._built_stack = built
        self._timeline.start(self._play_events())

    def skip(self) -> None:
        """Jump to the end of the events, or if none is playing, of whatever else is moving."""
        if not self.busy:
            self._timeline.advance(inf)
        while self.busy:
            self._timeline.step()

    def advance(self, seconds: float) -> bool:
        """Let `seconds` of animation pass, and return whether anything is still moving.

        The time is at normal speed. Infinity finishes everything at once.
        """
        self._instant = seconds == inf
        self._timeline.advance(seconds)
        if self._queued_sounds:  # of steps that were passed in one go, only the last is heard
            self._play_sound(self._queued_sounds[-1])
            self._queued_sounds.clear()
        return bool(self._timeline.waits) or self._stage.moving

    def _open_table(self) -> None:
        """Show the shuffle that a new table starts with. Only a deal has to wait for it."""
        events = self._events
        if any(event.what is Happened.DEALT for event in events):
            events.insert(1, Event(Happened.SHUFFLED, events[0].view))
        else:
            self._timeline.start(self._shuffle())

    def _play_events(self) -> Script:
        """Animate the queued events in order, bringing the stage's view up to date after each."""
        while self._events:
            event = self._events.popleft()
            if self._peek_is_due and not _is_about_insurance(event):
                yield from self._peek(event)
            view = self._stage.follow(event.view)
            if event.what in _TURN_EVENTS:
                self._stage.settle(view)
            self._on_event(event, view)
            yield from self._play_event(event, view)
            self._stage.view = view
            if view.turn in self._computers and view.phase is Phase.PLAYER_TURN:
                yield THINK / 3 if Move.INSURE in event.view.legal_moves else THINK
        self.busy = False

    def _play_event(self, event: Event, view: View) -> Script:
        """Animate one event, to end at `view`. Yield the seconds that the next event must wait."""
        stage = self._stage
        match event.what:
            case Happened.DEALT:
                yield from self._deal(view, event.seat, event.hand)
            case Happened.HOLE_TURNED:
                at_stake = any(hand.status is Status.STOOD for hand in view.hands)
                in_suspense = at_stake and not view.has_blackjack and view.dealer.total != 21
                yield BEAT if in_suspense else 0
                self._queued_sounds.append("flip")
                stage.arrange(view, FLIP)
                yield FLIP
                stage.view = view
                yield LOOK
            case Happened.STAKED | Happened.SPLIT:
                stage.arrange(view, STAKE)
                built, self._built_stack = self._built_stack, ()
                yield from self._cashier.stake(view, event.view.seat, built)
            case Happened.INSURANCE_LOST:
                self._timeline.start(self._cashier.take_insurance(view, event.view.seat))
            case Happened.PAID:
                self._pay(view)
            case Happened.SWEPT:
                self._queued_sounds.append("sweep")
                stage.sweep(SWEEP)
                yield SWEEP
                stage.swept = []
            case Happened.SHUFFLED:
                yield from self._shuffle()

    def _deal(self, view: View, seat: int | None, hand: int | None) -> Script:
        """Deal a card to a seat's hand, both given by index, or for None to the dealer.

        The dealer pauses before a draw that may bust, and a player's hand that busts is shaken.
        """
        stage, dealer = self._stage, self._stage.view.dealer
        drawing = view.phase is Phase.DEALER_TURN
        if drawing and dealer.total > 11 and not dealer.soft:
            yield LONG_BEAT - LOOK
        elif drawing and len(dealer.cards) == 1:  # it stands in for the hole card
            yield BEAT
        self._queued_sounds.append("deal")
        is_brisk = len(view.seats) > 1 and (view.phase is Phase.DEALING or seat in self._computers)
        flight = BRISK_DEAL if is_brisk else DEAL
        stage.deal(view, seat, hand, flight)
        yield flight
        stage.view = view
        if hand is None and view.dealer.cards[-1] is None:
            self._peek_is_due = may_be_natural(view.dealer.face_up[0])
        elif seat is not None and hand is not None and view.seats[seat].hands[hand].total > 21:
            self._queued_sounds.append("bust")
            stage.jolt(seat, hand, JOLT)
            yield LOOK
        if drawing:  # time to read each new total
            yield LOOK

    def _peek(self, following: Event) -> Script:
        """Have the dealer check the hole card for blackjack, before the event `following`.

        If the player is to go on, nothing waits for the check.
        """
        self._peek_is_due = False
        self._stage.peek(PEEK)
        if following.view.phase is Phase.DEALER_TURN or following.what is Happened.HOLE_TURNED:
            yield PEEK

    def _pay(self, view: View) -> None:
        """Start the payout, any celebration and the result's sound, without waiting for them."""
        stage = self._stage
        returned = view.cash - stage.view.cash
        stage.view = view
        occasion = occasion_of(view)
        if occasion and not self._instant:
            stage.celebrate(occasion, CELEBRATION)
        flourish = bool(stage.celebration and view.has_blackjack and len(view.dealer.cards) <= 2)
        self._timeline.start(self._cashier.pay(view, returned, with_flourish=flourish))
        if occasion:
            self._queued_sounds.append("blackjack")
        elif any(hand.total <= 21 for hand in view.hands):  # a bust has been heard already
            self._queued_sounds.append("win" if view.net > 0 else "loss" if view.net else "push")

    def _shuffle(self) -> Script:
        """Animate a shuffle: cut, riffle and square up."""
        stage = self._stage
        self._queued_sounds.append("shuffle")
        view = stage.view
        stage.shuffled = shuffle.cut(
            stage.places, _CUT, has_deck=bool(view.shoe_size), has_discards=bool(view.discards)
        )
        yield _CUT
        shuffle.riffle(stage.places, stage.shuffled, _RIFFLE)
        yield _RIFFLE
        shuffle.square_up(stage.places, stage.shuffled, _SQUARE_UP)
        yield _SQUARE_UP
        stage.shuffled = []


def _is_about_insurance(event: Event) -> bool:
    """Return whether `event` offers insurance or places a stake, which the peek must wait for."""
    return Move.INSURE in event.view.legal_moves or event.what is Happened.STAKED
