"""Rounds played by the thousand: whole shoes are shuffled into one array, and played in step."""

from collections import Counter
from collections.abc import Iterable
from math import ceil
from random import Random
from typing import NamedTuple

import numpy as np

from game.cards import RANKS, SUITS, Card
from game.simulation.lockstep import RoundInStep, Shoes
from game.simulation.lookups import Array, Lookups
from game.simulation.real import play_shoe
from game.simulation.setup import Setup
from game.simulation.tally import FURTHEST, NO_ROUNDS, Sums, Tally

#: Enough that NumPy's calls cost little, and few enough to stay in the processor's cache.
_SHOES = 12_000
_TRIAL_SHOES = 500
#: Cards to shuffle beyond a long last round. The few shoes that want more are played again, slowly.
_SPARE = 5


class RoundResults(NamedTuple):
    """Those of one shoe are in their order."""

    shoe: Array
    true_count: Array
    net: Array

    @classmethod
    def joined(cls, parts: Iterable["RoundResults"]) -> "RoundResults":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def only(self, wanted: Array) -> "RoundResults":
        return RoundResults(*(column[wanted] for column in self))

    def first(self, rounds: int) -> "RoundResults":
        """Shoe by shoe, so that the late rounds of a shoe have their fair share."""
        last = np.searchsorted(np.bincount(self.shoe).cumsum(), rounds)
        wanted = self.shoe < last
        wanted[np.flatnonzero(self.shoe == last)[: rounds - np.count_nonzero(wanted)]] = True
        return self.only(wanted)

    def tally(self, bet: int) -> Tally:
        bins = self.true_count.clip(-FURTHEST, FURTHEST).astype(np.intp) + FURTHEST
        columns = (np.bincount(bins, weights) for weights in (None, self.net, self.net**2))
        sums = (map(int, each) for each in zip(*columns, strict=True))
        found = enumerate((Sums(n, net, squares, n * bet) for n, net, squares in sums), -FURTHEST)
        return Tally({true_count: each for true_count, each in found if each.rounds})


class FastEngine:
    def __init__(self, setup: Setup) -> None:
        self._setup, self._lookups, self._cut = setup, Lookups(setup), setup.cut
        self._per_shoe = len(self._deal(_TRIAL_SHOES, Random(0)).net) / _TRIAL_SHOES
        self.batch = round(_SHOES * self._per_shoe)

    def play(self, rounds: int, rng: Random) -> Tally:
        tally = NO_ROUNDS
        while rounds:
            played = self._deal(ceil(1.01 * rounds / self._per_shoe) + 8, rng).first(rounds)
            tally, rounds = tally.plus(played.tally(self._setup.bet)), rounds - len(played.net)
        return tally

    def _deal(self, shoes: int, rng: Random) -> RoundResults:
        depth = min(self._setup.size, self._cut + self._setup.long_round + _SPARE)
        return self.rounds_of(shuffled(self._setup.size, shoes, depth, rng), rng)

    def rounds_of(self, cards: Array, rng: Random) -> RoundResults:
        """`cards` has the top of a shoe in each column, and `rng` deals any cards beyond it."""
        shoes = Shoes(cards, self._lookups.tags, self._setup.size)
        places, parts, overran = np.arange(shoes.width, dtype=np.intp), [], list[int]()
        owners = places.astype(np.int32)
        while places.size:
            true_counts = shoes.true_counts(places).astype(np.int16)
            nets = RoundInStep(self._setup, self._lookups, shoes, places).play()
            parts.append(RoundResults(owners, true_counts, nets))
            overran += owners[places >= cards.size + shoes.width].tolist()
            going = places < self._cut * shoes.width
            places, owners = places[going], owners[going]
        played = RoundResults.joined(parts)
        if not overran:
            return played
        again = (self._replayed(shoe, cards[:, shoe], rng) for shoe in overran)
        return RoundResults.joined([played.only(~np.isin(played.shoe, overran)), *again])

    def _replayed(self, number: int, ranks: Array, rng: Random) -> RoundResults:
        true_counts, nets = zip(*play_shoe(self._setup, with_suits(ranks), rng), strict=True)
        owners = np.full(len(nets), number, np.int32)
        return RoundResults(owners, np.array(true_counts, np.int16), np.array(nets, np.float64))


def shuffled(size: int, shoes: int, depth: int, rng: Random) -> Array:
    """The top `depth` cards of some shoes, by Fisher and Yates's method in all of them at once."""
    random = np.random.default_rng(rng.getrandbits(128))
    cards = np.repeat((np.arange(size) % len(RANKS)).astype(np.uint8)[:, None], shoes, axis=1)
    flat, columns = cards.ravel(), np.arange(shoes, dtype=np.intp)
    for top in range(depth):
        picks = random.integers(top, size, shoes, np.intp) * shoes + columns
        picked = flat.take(picks)
        flat[picks] = cards[top]
        cards[top] = picked
    return cards[:depth]


def with_suits(ranks: Array) -> list[Card]:
    dealt: Counter[int] = Counter()
    cards = []
    for rank in ranks.tolist():
        cards.append(Card(RANKS[rank], SUITS[dealt[rank] % len(SUITS)]))
        dealt[rank] += 1
    return cards
