"""This module defines the events by which a table tells what happened, one step at a time."""

from dataclasses import dataclass
from enum import Enum, auto

from game.view import View


class Happened(Enum):
    """These are the kinds of step that an `Event` reports.

    >>> from game import Table, built_in
    >>> [event.what.name for event in Table(built_in("classic")).start_round()]
    ['PHASE', 'PHASE']
    """

    #: A new phase began.
    PHASE = auto()
    #: The last round's cards went to the discard pile.
    SWEPT = auto()
    #: The discards went back into the shoe, or a fresh shoe came in.
    SHUFFLED = auto()
    #: A seat moved cash into its betting box.
    STAKED = auto()
    #: A hand got a card.
    DEALT = auto()
    #: A hand became two.
    SPLIT = auto()
    #: A seat's hands stood, went bust, won or came to their turn.
    DECIDED = auto()
    #: The dealer turned the hole card face up.
    HOLE_TURNED = auto()
    #: The dealer took a seat's insurance stake.
    INSURANCE_LOST = auto()
    #: Every seat was paid.
    PAID = auto()
    #: Another seat is to move, in the same phase. It never happens with one seat.
    TURN_PASSED = auto()


#: The steps that concern one seat, and none of its hands in particular.
_SEAT_STEPS = {Happened.STAKED, Happened.DECIDED, Happened.INSURANCE_LOST, Happened.TURN_PASSED}


@dataclass(frozen=True, slots=True)
class Event:
    """An event is one step of a round, with the view just after it.

    If the step concerns one seat, the view is about that seat.

    >>> from game import Bet, Table, built_in
    >>> table = Table(built_in("classic"), seats=2)
    >>> events = table.apply(Bet(2000)) + table.apply(Bet(2000))
    >>> [event.seat for event in events if event.what is Happened.DEALT]
    [0, 1, None, 0, 1, None]
    """

    what: Happened
    view: View
    #: The index in `view.hands` of the hand that got a card or was split. It is None for a card
    #: dealt to the dealer, and for every other step.
    hand: int | None = None

    @property
    def seat(self) -> int | None:
        """This is the index of the seat concerned, or None for the dealer or the whole table."""
        return self.view.seat if self.hand is not None or self.what in _SEAT_STEPS else None
