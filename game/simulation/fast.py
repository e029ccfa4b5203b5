"""This module is the fast engine: it shuffles thousands of shoes, and plays them all in step."""

from collections import Counter
from collections.abc import Iterable
from math import ceil
from random import Random
from typing import NamedTuple

import numpy as np

from game.cards import RANKS, SUITS, Card
from game.counting.ramp import FURTHEST_COUNT
from game.simulation.lockstep import RoundInStep, Shoes
from game.simulation.lookups import Array, Lookups
from game.simulation.real import play_shoe
from game.simulation.setup import Setup
from game.simulation.tally import NO_ROUNDS, Sums, Tally, hands_dealt

#: This many shoes make NumPy's calls cost little, and still fit in the processor's cache.
_SHOES_PER_BATCH = 12_000
#: This many shoes are played at the start, to learn how many rounds a shoe gives.
_TRIAL_SHOES = 500
#: This many cards are shuffled beyond a long last round. The few shoes that need more are played
#: again by the real engine.
_SPARE_CARDS = 5


class RoundResults(NamedTuple):
    """These are parallel arrays with one entry per round. Each shoe's rounds are in order."""

    #: The number of the shoe that dealt the round.
    shoe: Array
    #: The system's number to act on, at the bet.
    counts: Array
    #: What the player made, for a bet of `Setup.bet` on each hand.
    net: Array

    @classmethod
    def joined(cls, parts: Iterable["RoundResults"]) -> "RoundResults":
        """Return the rounds of all of `parts`, end to end."""
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def only(self, wanted: Array) -> "RoundResults":
        """Return the rounds at which the boolean array `wanted` is true."""
        return RoundResults(*(column[wanted] for column in self))

    def first(self, rounds: int) -> "RoundResults":
        """Return `rounds` rounds, taken shoe by shoe so that late rounds have their fair share."""
        last = np.searchsorted(np.bincount(self.shoe).cumsum(), rounds)
        wanted = self.shoe < last
        wanted[np.flatnonzero(self.shoe == last)[: rounds - np.count_nonzero(wanted)]] = True
        return self.only(wanted)

    def tally(self, setup: Setup) -> Tally:
        """Return the rounds summed by count."""
        bins = self.counts.clip(-FURTHEST_COUNT, FURTHEST_COUNT).astype(np.intp) + FURTHEST_COUNT
        columns = (np.bincount(bins, weights) for weights in (None, self.net, self.net**2))
        sums = enumerate((map(int, each) for each in zip(*columns, strict=True)), -FURTHEST_COUNT)
        by_count = {
            count: Sums(rounds, net, squares, rounds * setup.bet * hands_dealt(setup.shape, count))
            for count, (rounds, net, squares) in sums
            if rounds
        }
        return Tally(by_count, setup.bet)


class FastEngine:
    """This engine plays a simulation in NumPy, with the same results as `Table` card for card.

    It serves only a setup that `run.can_be_fast` accepts. `batch` is how many rounds it is best
    asked for at a time.
    """

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._lookups = Lookups(setup)
        self._cut = setup.cut
        self._rounds_per_shoe = (
            len(self._play_new_shoes(_TRIAL_SHOES, Random(0)).net) / _TRIAL_SHOES
        )
        self.batch = round(_SHOES_PER_BATCH * self._rounds_per_shoe)

    def play(self, rounds: int, rng: Random) -> Tally:
        """Play exactly `rounds` rounds from fresh shoes, and return their tally."""
        tally = NO_ROUNDS
        while rounds:
            # A few extra shoes make a second pass rare.
            shoes = ceil(1.01 * rounds / self._rounds_per_shoe) + 8
            played = self._play_new_shoes(shoes, rng).first(rounds)
            tally = tally.plus(played.tally(self._setup))
            rounds -= len(played.net)
        return tally

    def _play_new_shoes(self, shoes: int, rng: Random) -> RoundResults:
        """Shuffle `shoes` shoes as deep as they are likely to go, and play each to its cut."""
        depth = min(self._setup.size, self._cut + self._setup.long_round + _SPARE_CARDS)
        return self.rounds_of(shuffled(self._setup.size, shoes, depth, rng), rng)

    def rounds_of(self, cards: Array, rng: Random) -> RoundResults:
        """Play each shoe to its cut, and return every round.

        `cards` has the top of one shoe in each column, as indexes into `RANKS`. `rng` deals any
        cards that are needed beyond those.
        """
        shoes = Shoes(cards, self._setup.system, self._setup.rules.decks)
        # For each shoe still in play: where its next card is in `cards`, and the shoe's number.
        places = np.arange(shoes.width, dtype=np.intp)
        shoe_numbers = places.astype(np.int32)
        parts = []
        overran: list[int] = []  # the shoes that needed more cards than were shuffled
        while places.size:
            counts = shoes.counts(places)
            nets = RoundInStep(self._setup, self._lookups, shoes, places, counts).play()
            parts.append(RoundResults(shoe_numbers, counts, nets))
            overran += shoe_numbers[places >= cards.size + shoes.width].tolist()
            before_cut = places < self._cut * shoes.width
            places, shoe_numbers = places[before_cut], shoe_numbers[before_cut]
        played = RoundResults.joined(parts)
        if not overran:
            return played
        again = (self._replayed(shoe, cards[:, shoe], rng) for shoe in overran)
        return RoundResults.joined([played.only(~np.isin(played.shoe, overran)), *again])

    def _replayed(self, number: int, ranks: Array, rng: Random) -> RoundResults:
        """Return the rounds of shoe `number`, whose top is `ranks`, by the real engine."""
        counts, nets = zip(*play_shoe(self._setup, with_suits(ranks), rng), strict=True)
        shoe_numbers = np.full(len(nets), number, np.int32)
        return RoundResults(shoe_numbers, np.array(counts, np.int16), np.array(nets, np.float64))


def shuffled(size: int, shoes: int, depth: int, rng: Random) -> Array:
    """Return the top `depth` cards of `shoes` shuffled shoes of `size` cards, one to a column.

    A card is an index into `RANKS`. All the shoes are shuffled at once, by Fisher and Yates's
    method.
    """
    random = np.random.default_rng(rng.getrandbits(128))
    cards = np.empty((size, shoes), np.uint8)
    cards[:] = (np.arange(size) % len(RANKS)).astype(np.uint8)[:, None]
    flat, columns = cards.ravel(), np.arange(shoes, dtype=np.intp)
    for top in range(depth):
        picks = random.integers(top, size, shoes, np.intp) * shoes + columns
        picked = flat.take(picks)
        flat[picks] = cards[top]
        cards[top] = picked
    return cards[:depth]


def with_suits(ranks: Array) -> list[Card]:
    """Return indexes into `RANKS` as cards, with each rank taking the suits in rotation."""
    dealt: Counter[int] = Counter()
    cards = []
    for rank in ranks.tolist():
        cards.append(Card(RANKS[rank], SUITS[dealt[rank] % len(SUITS)]))
        dealt[rank] += 1
    return cards
