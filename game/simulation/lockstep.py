"""This module plays one round in thousands of shoes at once.

Every array has an entry for each shoe that is still in use. A step applies only to the shoes that
need it, and `which` holds their indices. Hands, cards and states are numbered as in `lookups`.
"""

from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import NamedTuple

import numpy as np

from game.cards import DECK, SUITS
from game.counting.ramp import FURTHEST_COUNT
from game.counting.systems import System
from game.simulation.lookups import (
    CARDS,
    DEALER_BLACKJACK,
    EMPTY,
    Array,
    Lookups,
    Steps,
    doubled_tags,
)
from game.simulation.setup import Setup

#: As `which`, this selects every shoe.
_ALL = slice(None)
Which = Array | slice


def _look_up(table: Array, row: Array, column: Array) -> Array:
    """Return `table[row, column]`, in half the time that indexing takes.

    If `table` has more than two axes, `row` counts through all but the last.
    """
    found: Array = table.take(row * table.shape[-1] + column)
    return found


def _where(mask: Array) -> Array:
    """Return the indices at which `mask` is true, with less overhead than `np.flatnonzero`."""
    return mask.nonzero()[0]


@cache
def _count_table(system: System, decks: int) -> Array:
    """Return `Count.to_act_on` by the number of cards seen, and by twice the sum of their tags.

    The middle column is for a sum of 0. Callers must not change the array.
    """
    size = len(DECK) * decks
    reach = len(SUITS) * decks * int(abs(doubled_tags(system)).sum())
    doubled = np.arange(-reach, reach + 1) + 2 * system.starting_count(decks)
    if not system.is_balanced:
        return np.tile((doubled // 2).astype(np.int16), (size + 1, 1))
    unseen = np.maximum(size - np.arange(size + 1), 1)
    counts: Array = (doubled * len(DECK) // (2 * unseen[:, None])).astype(np.int16)
    return counts


class Shoes:
    """This holds many shuffled shoes, and the running count before each of their cards.

    `cards` has the top of a shoe of `decks` decks in each column. A *place* is an index into
    `cards` flattened, so the next card of the same shoe is `width` places on.
    """

    def __init__(self, cards: Array, system: System, decks: int) -> None:
        self.cards, self.width = cards, cards.shape[1]
        self._counts = _count_table(system, decks)
        #: The column of `_counts` before each card.
        self._running = np.empty((len(cards) + 1, self.width), np.int16)
        self._running[0] = self._counts.shape[1] // 2
        tags = doubled_tags(system)
        for depth, row in enumerate(cards):
            np.add(self._running[depth], tags.take(row), out=self._running[depth + 1])

    def counts(self, places: Array, hole_tags: Array | None = None) -> Array:
        """Return `Count.to_act_on` just before the card at each of `places`.

        `hole_tags` has the doubled tag of each shoe's hole card, if that is dealt but not seen.
        """
        seen, running = places // self.width, self._running.take(places, mode="clip")
        if hole_tags is not None:
            seen, running = seen - 1, running - hole_tags
        counts: Array = self._counts.take(seen * self._counts.shape[1] + running, mode="clip")
        return counts


class _Seat(NamedTuple):
    """This is one seat in every shoe at once."""

    steps: Steps
    #: The shoes in which it is dealt a hand, and its `first` and `second` card in each of those.
    which: Which
    first: Array
    second: Array


class RoundInStep:
    """This is one round, played in many shoes at the same time. Making it deals the opening.

    `places` has the place of each shoe's next card, and is advanced as cards are dealt. `counts`
    has each shoe's count at the bet. A shoe that goes past its last card gives a meaningless
    result, which the caller must discard.
    """

    def __init__(
        self, setup: Setup, lookups: Lookups, shoes: Shoes, places: Array, counts: Array
    ) -> None:
        self._setup, self._lookups, self._shoes, self._places = setup, lookups, shoes, places
        self._indices = np.arange(len(places))
        seats: list[tuple[Steps, Which]] = [(lookups.others, _ALL)] * (setup.players - 1)
        seats.append((lookups.player, _ALL))
        #: Whether the player sits out in each shoe, or None if they always play one hand.
        self._sits_out: Array | None = None
        if setup.shape.sits_out or setup.shape.most_hands > 1:
            hands_taken = lookups.hands_taken.take(counts + FURTHEST_COUNT, mode="clip")
            self._sits_out = hands_taken == 0
            if (two_hands := _where(hands_taken > 1)).size:
                seats.append((lookups.player, two_hands))

        firsts = [self._draw(which) for _, which in seats]
        self._up = self._draw(_ALL).astype(np.intp)
        self._seats = [
            _Seat(steps, which, first, self._draw(which))
            for (steps, which), first in zip(seats, firsts, strict=True)
        ]
        self._hole_tags = None
        if setup.rules.hole_card:
            hole = self._draw(_ALL).astype(np.intp)
            self._hole_tags = lookups.tags.take(hole)
            self._dealer = _look_up(lookups.two_cards, self._up, hole)
        else:
            self._dealer = lookups.after_card[EMPTY].take(self._up)

    def play(self) -> Array:
        """Play the round, and return the player's net win in each shoe, for bets of `setup.bet`."""
        lookups, size = self._lookups, len(self._places)
        insured = self._insured()
        facing = self._up.copy()
        facing[lookups.natural.take(self._dealer)] = DEALER_BLACKJACK
        played = [list(self._play_seat(seat, facing)) for seat in self._seats]
        waiting = np.zeros(size, bool)
        for which, hands in chain(*played):
            waiting[which] |= lookups.waits.take(hands)
        self._play_dealer(waiting, insured)

        own = slice(self._setup.players - 1, None)
        endings, net = lookups.ending.take(self._dealer), np.zeros(size)
        for which, hands in chain(*played[own]):
            net[which] += _look_up(lookups.net, hands, endings[which])
        if insured.size:
            insurance = np.zeros(size)
            insurance[insured] = lookups.insurance.take(self._dealer.take(insured))
            for seat in self._seats[own]:
                net[seat.which] += insurance[seat.which]
        return net

    def _insured(self) -> Array:
        """Return the indices of the shoes in which the player insures every hand."""
        insures = self._lookups.choices.insures
        offered = _where(insures.any(axis=1).take(self._up))
        return offered.compress(_look_up(insures, self._up.take(offered), self._count(offered)))

    def _play_seat(self, seat: _Seat, facing: Array) -> Iterator[tuple[Which, Array]]:
        """Play one seat against the up cards `facing`, and yield shoes with their finished hands.

        The first hands come first, then the second hands of the shoes that split, and so on.
        """
        steps, which, first = seat.steps, self._indices[seat.which], seat.first
        states = _look_up(steps.opening, facing[seat.which] * len(CARDS) + first, seat.second)
        positions = self._play_hand(steps, which, states)
        yield seat.which, steps.kind.take(positions)
        for turn in range(1, self._setup.rules.max_hands):
            if not (more := _where(steps.splits.take(positions) >= turn)).size:
                return
            which, first, positions = which.take(more), first.take(more), positions.take(more)
            # The next hand has the same splits and up card as the last, and only its kind differs.
            states = positions - steps.kind.take(positions) + self._lookups.halves.take(first)
            positions = self._play_hand(steps, which, states)
            yield which, steps.kind.take(positions)

    def _play_hand(self, steps: Steps, which: Array, states: Array) -> Array:
        """Play one hand from `states` in each of the shoes `which`, and return where it ends."""
        ends = self._decided(steps, which, states)
        slots = _where(ends < steps.finished)
        which, states = which.take(slots), ends.take(slots)
        while which.size:
            states = _look_up(steps.after_card, states, self._draw(which))
            ends[slots] = states = self._decided(steps, which, states)
            going = _where(states < steps.finished)
            which, slots, states = which.take(going), slots.take(going), states.take(going)
        return ends - steps.finished

    def _decided(self, steps: Steps, which: Array, states: Array) -> Array:
        """Make each move that turns on the count, by changing `states` in place, and return it."""
        if steps.by_count.size and (slots := _where(states >= steps.undecided)).size:
            rows = states.take(slots) - steps.undecided
            states[slots] = _look_up(steps.by_count, rows, self._count(which.take(slots)))
        return states

    def _play_dealer(self, waiting: Array, insured: Array) -> None:
        """Finish the dealer's hand in the shoes that the mask `waiting` marks.

        With no hole card, the second card is also dealt where insurance or a blackjack needs it.
        """
        lookups, dealer = self._lookups, self._dealer
        if not self._setup.rules.hole_card:
            needed, may_tie = waiting.copy(), lookups.may_be_natural.take(self._up)
            for seat in self._seats:
                hands = _look_up(lookups.two_cards, seat.first, seat.second)
                needed[seat.which] |= lookups.natural.take(hands) & may_tie[seat.which]
            needed[insured] = True
            self._deal_to_dealer(_where(needed))
        which = _where(waiting & lookups.dealer_draws.take(dealer))
        while which.size:
            hands = self._deal_to_dealer(which)
            which = which.compress(lookups.dealer_draws.take(hands))

    def _deal_to_dealer(self, which: Array) -> Array:
        """Give the dealer a card in each of the shoes `which`, and return those hands."""
        hands = _look_up(self._lookups.after_card, self._dealer.take(which), self._draw(which))
        self._dealer[which] = hands
        return hands

    def _count(self, which: Array) -> Array:
        """Return the player's count in each of the shoes `which`, as a column of `Choices`."""
        choices = self._lookups.choices
        hole_tags = None if self._hole_tags is None else self._hole_tags.take(which)
        counts = self._shoes.counts(self._places.take(which), hole_tags)
        found: Array = choices.columns.take(counts - choices.low, mode="clip")
        if self._sits_out is not None:
            found[self._sits_out.take(which)] = choices.by_chart
        return found

    def _draw(self, which: Which) -> Array:
        """Return the next card of each of the shoes `which`, and advance their places."""
        places = self._places[which]
        cards: Array = self._shoes.cards.take(places, mode="clip")
        self._places[which] = places + self._shoes.width
        return cards
