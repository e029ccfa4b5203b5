"""What happened, one step at a time. Each event carries the view just after it."""

from dataclasses import dataclass
from enum import Enum, auto

from game.view import View


class Happened(Enum):
    PHASE = auto()  # a new phase began
    SWEPT = auto()  # the last round's cards went to the discard pile
    SHUFFLED = auto()  # the discards went back in the shoe
    STAKED = auto()  # cash went into the betting box
    DEALT = auto()  # `hand` got a card
    SPLIT = auto()  # `hand` became two
    DECIDED = auto()  # hands stood, bust, won or came to their turn
    HOLE_TURNED = auto()
    INSURANCE_LOST = auto()
    PAID = auto()


@dataclass(frozen=True, slots=True)
class Event:
    what: Happened
    view: View
    #: The index of the player's hand concerned. None in a deal means the dealer.
    hand: int | None = None
