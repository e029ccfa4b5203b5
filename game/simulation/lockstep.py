"""This module plays one round in thousands of shoes at once.

Every array has an entry for each shoe that is still in use. A step applies only to the shoes that
need it, and `which` holds their indices. Hands and cards are numbers, as in `lookups`.
"""

from collections.abc import Iterator

import numpy as np

from game.cards import DECK
from game.simulation.lookups import EMPTY, HIT, SPLIT, Array, Choices, Lookups
from game.simulation.setup import Setup

#: As `which`, this selects every shoe.
_ALL = slice(None)
Which = Array | slice


def _look_up(table: Array, row: Array | int, column: Array) -> Array:
    """Return `table[row, column]`, in half the time that indexing takes."""
    found: Array = table.take(row * table.shape[1] + column)
    return found


class Shoes:
    """This holds many shuffled shoes, and the running count before each of their cards.

    `cards` has the top of a shoe in each column, `tags` has twice each card's tag, and `size` is
    the number of cards in a whole shoe. A *place* is an index into `cards` flattened, so the next
    card of the same shoe is `width` places on.
    """

    def __init__(self, cards: Array, tags: Array, size: int) -> None:
        self.cards, self.size, self.width = cards, size, cards.shape[1]
        #: Twice the running count before each card.
        self._running = np.zeros((len(cards) + 1, self.width), np.int16)
        for depth, row in enumerate(cards):
            np.add(self._running[depth], tags.take(row), out=self._running[depth + 1])

    def true_counts(self, places: Array, hole_tags: Array | None = None) -> Array:
        """Return the true count just before the card at each of `places`.

        `hole_tags` has the doubled tag of each shoe's hole card, if that is dealt but not seen.
        """
        running, unseen = self._running.take(places, mode="clip"), self.size - places // self.width
        if hole_tags is not None:
            running, unseen = running - hole_tags, unseen + 1
        # Exact: a quotient of such small numbers is never rounded onto a whole number.
        true = running * np.float32(len(DECK) / 2) / np.maximum(unseen, 1).astype(np.float32)
        counts: Array = np.floor(true, out=true).astype(np.intp)
        return counts


class RoundInStep:
    """This is one round, played in many shoes at the same time. Making it deals the opening.

    `places` has the place of each shoe's next card, and is advanced as cards are dealt. A shoe that
    goes past its last card gives a meaningless result, which the caller must discard.
    """

    def __init__(self, setup: Setup, lookups: Lookups, shoes: Shoes, places: Array) -> None:
        self._setup, self._lookups, self._shoes, self._places = setup, lookups, shoes, places
        firsts = [self._dealt_to(EMPTY) for _ in range(setup.players)]
        self._up = self._draw(_ALL).astype(np.intp)
        self._openings = [self._dealt_to(hand) for hand in firsts]
        self._dealer = _look_up(lookups.after_card, EMPTY, self._up)
        self._hole_tags = None
        if setup.rules.hole_card:
            hole = self._draw(_ALL)
            self._hole_tags = lookups.tags.take(hole)
            self._dealer = _look_up(lookups.after_card, self._dealer, hole)

    def play(self) -> Array:
        """Play the round, and return the last seat's net win in each shoe, for a `setup.bet`."""
        lookups, openings = self._lookups, self._openings
        insured = self._insured()
        playing = np.flatnonzero(~lookups.natural.take(self._dealer))
        waiting = np.zeros(len(self._places), bool)
        for seat, opening in enumerate(openings, start=1):
            choices = lookups.player if seat == len(openings) else lookups.others
            finished = list(self._play_seat(choices, playing, opening.take(playing)))
            for which, hands in finished:
                waiting[which] |= lookups.waits.take(hands)
        self._play_dealer(waiting, insured)

        endings = lookups.ending.take(self._dealer)
        (which, hands), *split_off = finished
        openings[-1][which] = hands
        net = _look_up(lookups.net, openings[-1], endings)
        for which, hands in split_off:
            net[which] += _look_up(lookups.net, hands, endings.take(which))
        net[insured] += lookups.insurance.take(self._dealer.take(insured))
        return net

    def _insured(self) -> Array:
        """Return the indices of the shoes in which the last seat takes insurance."""
        choices = self._lookups.player
        offered = np.flatnonzero(choices.insures.any(axis=1).take(self._up))
        taken: Array = offered[choices.insures[self._up[offered], self._count(choices, offered)]]
        return taken

    def _play_seat(
        self, choices: Choices, which: Array, hands: Array
    ) -> Iterator[tuple[Array, Array]]:
        """Play one seat from its opening `hands`, and yield shoes with their finished hands.

        The first hands come first, then the second hands of the shoes that split, and so on.
        """
        splits, halves = np.zeros((2, len(self._places)), np.intp)
        for turn in range(self._setup.rules.max_hands):
            yield which, self._play_hand(choices, which, hands, splits, halves)
            which = np.flatnonzero(splits > turn)
            if not which.size:
                return
            hands = self._dealt_to(halves.take(which), which)

    def _play_hand(
        self, choices: Choices, which: Array, hands: Array, splits: Array, halves: Array
    ) -> Array:
        """Play one hand to its end in each of the shoes `which`, and return the finished hands.

        Each split is counted in `splits`, and leaves the one-card hand that must wait in `halves`.
        """
        _, most_hands, kinds, counts = choices.moves.shape
        finished, slots = hands, np.arange(len(which))
        while which.size:
            row = (self._up.take(which) * most_hands + splits.take(which)) * kinds + hands
            moves = choices.moves.take(row * counts + self._count(choices, which))
            finished[slots] = hands = _look_up(self._lookups.after_move, hands, moves)
            if (splitting := np.flatnonzero(moves == SPLIT)).size:
                splits[which[splitting]] += 1
                halves[which[splitting]] = hands[splitting]
            going = np.flatnonzero(moves >= HIT)
            which, slots = which.take(going), slots.take(going)
            hands = self._dealt_to(hands.take(going), which)
        return finished

    def _play_dealer(self, waiting: Array, insured: Array) -> None:
        """Finish the dealer's hand in the shoes that the mask `waiting` marks.

        With no hole card, the second card is also dealt where insurance or a blackjack needs it.
        """
        lookups, dealer = self._lookups, self._dealer
        if not self._setup.rules.hole_card:
            naturals = np.any([lookups.natural.take(hands) for hands in self._openings], axis=0)
            needed = waiting | (naturals & lookups.may_be_natural.take(self._up))
            needed[insured] = True
            which = np.flatnonzero(needed)
            dealer[which] = self._dealt_to(dealer.take(which), which)
        which = np.flatnonzero(waiting & lookups.dealer_draws.take(dealer))
        while which.size:
            dealer[which] = hands = self._dealt_to(dealer.take(which), which)
            which = which.compress(lookups.dealer_draws.take(hands))

    def _count(self, choices: Choices, which: Array) -> Array | int:
        """Return the true count in each of the shoes `which`, as an index into `choices`."""
        if choices.low == choices.high:
            return 0
        hole_tags = None if self._hole_tags is None else self._hole_tags.take(which)
        counts = self._shoes.true_counts(self._places.take(which), hole_tags)
        return np.minimum(np.maximum(counts, choices.low), choices.high) - choices.low

    def _dealt_to(self, hands: Array | int, which: Which = _ALL) -> Array:
        """Deal a card to each of `hands` from its shoe, and return the hands that result."""
        return _look_up(self._lookups.after_card, hands, self._draw(which))

    def _draw(self, which: Which) -> Array:
        """Return the next card of each of the shoes `which`, and advance their places."""
        places = self._places[which]
        cards: Array = self._shoes.cards.take(places, mode="clip")
        self._places[which] = places + self._shoes.width
        return cards
