"""This module finds a table's index plays, and ranks them by what they earn.

For each up card it lists the hands that the chart leads to, and values their moves at every
count with the tilted shoes of `tilted`. An index is a count at which one move overtakes another.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import compress, product
from typing import NamedTuple

import numpy as np

from game.cards import ACE, DECK
from game.counting.plays import CHALLENGERS, IndexPlay, row_deciding
from game.counting.ramp import USUAL_UNITS
from game.counting.systems import System
from game.counting.tilted import CARDS_IN_A_DECK, TiltedShoes, paired_share, tilted
from game.counting.typical import as_hi_lo, frequency, numbers_within, typical_count
from game.hand import Hand, Total
from game.legality import hand_moves
from game.moves import Move
from game.odds.chart import ROWS, UP_CARDS, Cell, Chart, Column, Place, Row, row_of
from game.odds.hands import NEXT, SOFT, TOTAL, code_for
from game.odds.positions import Floats, natural_with
from game.payout import insurance_value
from game.rules import Rules

#: How far the Hi-Lo true count is followed each way from 0. Other systems go in proportion.
_FURTHEST_COUNT = 15
#: The chance of each kind of card in a fresh deck.
_ANY_CARD = CARDS_IN_A_DECK / CARDS_IN_A_DECK.sum()
#: Row `i` counts a single card of `i + 1` points.
_ONE_CARD = np.eye(10)
#: This is added to every group's weight, so that a choice which no hand faces still has a mean.
_TINY_WEIGHT = 1e-15


class _HandGroup(NamedTuple):
    """A group is the hands of one chart row that have two cards, or those that have more."""

    row: Row
    #: Whether they have two cards, and so may do more than hit or stand.
    opening: bool


class _Occurrence(NamedTuple):
    """An occurrence says how often a group of hands comes up, and what cards they hold."""

    #: The chance that a round with this up card reaches such a hand.
    chance: float
    #: How many of each card such a hand holds, on average.
    held: Floats


class _GroupValues(NamedTuple):
    """These are a group's chance in a round and its moves' values, at each true count."""

    chance: Floats
    values: dict[Move, Floats]


class _Scale(NamedTuple):
    """A scale has a system's numbers to act on, in order, and the typical true count at each."""

    numbers: range
    true_counts: Floats


class PlayGains(NamedTuple):
    """This holds an index play, and what its departure from the chart gains at each count."""

    play: IndexPlay
    #: The gain per round and unit bet at each count, times the share of rounds at that count.
    by_count: dict[int, float]

    def earns(self, index: int, stake_at: Callable[[int], float]) -> float:
        """Return the play's mean gain in a round, at this `index` and these stakes by count."""
        play = self.play._replace(at=index)
        return sum(
            gain * stake_at(count)
            for count, gain in self.by_count.items()
            if play.departs_at(count)
        )


def ranked_plays(rules: Rules, system: System, chart: Chart) -> list[PlayGains]:
    """Compute a table's index plays from its chart, most valuable first.

    A play's value is what it earns for a player on the usual ramp. Callers that need only the
    plays want `index_plays_of`, which caches them.
    """
    numbers = numbers_within(rules, system, _FURTHEST_COUNT)
    scale = _Scale(numbers, np.array([typical_count(rules, system, n).unrounded for n in numbers]))
    as_hi_lo_counts = [as_hi_lo(rules, system, number) for number in numbers]
    usual_bets = np.interp(as_hi_lo_counts, range(len(USUAL_UNITS)), USUAL_UNITS)
    stakes = dict(zip(numbers, usual_bets.tolist(), strict=True))
    # A shoe that is hardly dealt never gets far from its first count, but its plays need an order.
    first = system.starting_count(rules.decks)
    shares = np.array([frequency(rules, system, n) + 1e-9 / 2.0 ** abs(n - first) for n in numbers])
    found = (
        PlayGains(play, dict(zip(numbers, (shares * gains).tolist(), strict=True)))
        for dealer in UP_CARDS
        for play, gains in _plays_against(rules, system, dealer, chart.columns[dealer], scale)
    )
    valued = [(each.earns(each.play.at, stakes.__getitem__), each) for each in found]
    return [each for earns, each in sorted(valued, key=lambda pair: -pair[0]) if earns > 0]


def _plays_against(
    rules: Rules, system: System, dealer: Total, column: Column, scale: _Scale
) -> Iterator[tuple[IndexPlay, Floats]]:
    """Yield each index play against one up card, with what departing gains at each count."""
    up, counts = ACE if dealer.soft else dealer.points, scale.true_counts
    shoe = rules.decks * CARDS_IN_A_DECK - _ONE_CARD[up - 1]
    odds = tilted(shoe[:, None], system, counts)[:, 0]
    shown = tilted(CARDS_IN_A_DECK[:, None], system, counts)[up - 1, 0]
    if up == ACE and rules.insurance:
        gain = np.array([insurance_value(tens) for tens in odds[-1]])
        if (step := _crossing(gain, counts)) is not None:
            yield IndexPlay.insurance(scale.numbers[step]), shown * gain
    if rules.hole_card and natural_with(up):
        shown = shown * (1 - odds[natural_with(up) - 1])

    rows: dict[Row, list[_GroupValues]] = defaultdict(list)
    occurrences = _occurrences(rules, up, column)
    for hands, values in _values(rules, system, up, column, occurrences, counts).items():
        # How much likelier the tilt makes the cards that these hands hold.
        likelier = np.exp(occurrences[hands].held @ np.log(odds / _ANY_CARD[:, None]))
        rows[hands.row].append(_GroupValues(shown * occurrences[hands].chance * likelier, values))
    for row, valued in rows.items():
        yield from _plays_on((dealer, row), column[row], valued, scale)


def _occurrences(rules: Rules, up: int, column: Column) -> dict[_HandGroup, _Occurrence]:
    """Return how often play by the chart reaches each group of hands. Split hands are left out."""
    chances: dict[_HandGroup, float] = defaultdict(float)
    held: dict[_HandGroup, Floats] = defaultdict(lambda: np.zeros(10))
    for first, second in product(range(10), repeat=2):
        hand = Hand.of([DECK[first], DECK[second]])
        if legal := hand_moves(rules, hand, 1, 0, DECK[up - 1]):
            hands = _HandGroup(row_of(Total(hand.total, hand.soft), legal), opening=True)
            chance = _ANY_CARD[first] * _ANY_CARD[second]
            chance *= paired_share(rules, first + 1) if Move.SPLIT in legal else 1
            chances[hands] += chance
            held[hands] += chance * (_ONE_CARD[first] + _ONE_CARD[second])
    by_size = sorted(ROWS, key=lambda row: code_for(row.total))  # a card leads to a higher code
    for row, opening in product(by_size, (True, False)):
        hands = _HandGroup(row, opening)
        if hands in chances and max(_moves(hands, column), key=column[row].__getitem__) is Move.HIT:
            for card, code in enumerate(NEXT[code_for(row.total)]):
                if TOTAL[code] < 21:
                    total = Total(int(TOTAL[code]), bool(SOFT[code]))
                    after = _HandGroup(row_of(total), opening=False)
                    chances[after] += _ANY_CARD[card] * chances[hands]
                    held[after] += _ANY_CARD[card] * (
                        held[hands] + chances[hands] * _ONE_CARD[card]
                    )
    return {hands: _Occurrence(chance, held[hands] / chance) for hands, chance in chances.items()}


def _moves(hands: _HandGroup, column: Column) -> list[Move]:
    """Return the moves that are open to a group of hands."""
    return list(column[hands.row]) if hands.opening else [Move.HIT, Move.STAND]


def _values(
    rules: Rules,
    system: System,
    up: int,
    column: Column,
    occurrences: dict[_HandGroup, _Occurrence],
    counts: Floats,
) -> dict[_HandGroup, dict[Move, Floats]]:
    """Return each move's value at each count, for each group of hands.

    That is the chart's exact value, plus what the tilted shoes say that the count adds.
    """
    held = np.array([each.held + _ONE_CARD[up - 1] for each in occurrences.values()]).T
    unseen = np.maximum(rules.decks * CARDS_IN_A_DECK[:, None] - held, 0)
    fresh = (unseen / unseen.sum(axis=0))[..., None]
    # The untilted shoe goes after the last count, as the baseline for the differences.
    shoes = TiltedShoes(rules, up, np.concatenate([tilted(unseen, system, counts), fresh], axis=2))
    model = {
        hands: {move: shoes.value(hands.row, move, shoe) for move in _moves(hands, column)}
        for shoe, hands in enumerate(occurrences)
    }
    values: dict[_HandGroup, dict[Move, Floats]] = {}
    for hands, moves in model.items():
        charted = model.get(hands._replace(opening=True), moves)
        values[hands] = {
            move: value[:-1] + column[hands.row][move] - charted[move][-1]
            for move, value in moves.items()
        }
    return values


def _plays_on(
    place: Place, cell: Cell, valued: list[_GroupValues], scale: _Scale
) -> Iterator[tuple[IndexPlay, Floats]]:
    """Yield each index play of one cell, with what departing gains per round at each count.

    The challengers are tried from the last to the first, as a player decides: surrender first, and
    only the hands that go on are left for the next choice.
    """
    (dealer, row), counts = place, scale.true_counts
    moves = [move for move in (Move.HIT, *CHALLENGERS) if move in valued[0].values]
    chances = np.array([each.chance for each in valued])
    surrendered = np.zeros(len(counts), bool)
    while len(moves) > 1:
        challenger = moves.pop()
        able = [challenger in each.values for each in valued]
        asked = [each.values for each in compress(valued, able)]
        leads = np.array(
            [each[challenger] - np.max([each[move] for move in moves], axis=0) for each in asked]
        )
        lead = np.average(leads, axis=0, weights=chances[able] + _TINY_WEIGHT)
        charted = cell[challenger] > max(cell[move] for move in moves)
        taken = np.full(len(counts), charted)
        if (step := _crossing(lead, counts)) is not None:
            rises = bool(lead[step] > 0)
            rival = max(moves, key={move: asked[0][move][step] for move in moves}.__getitem__)
            taken = (np.arange(len(counts)) >= step) == rises
            if row_deciding(row, challenger, rival) == row:
                sides = (challenger, rival) if rises else (rival, challenger)
                play = IndexPlay(
                    row,
                    dealer,
                    scale.numbers[step],
                    *sides,
                    departs_above=rises != charted,
                    after_surrender=bool(surrendered[step]),
                )
                # Where the chart has the challenger, departing is giving it up.
                yield play, (chances[able] * leads).sum(axis=0) * (-1 if charted else 1)
        chances[able] *= ~taken
        surrendered |= taken & (challenger is Move.SURRENDER)


def _crossing(lead: Floats, counts: Floats) -> int | None:
    """Return the index in `counts` just after `lead` changes sign, or None if it never does.

    Of several changes, it is the one nearest to a true count of 0.
    """
    steps: list[int] = (np.flatnonzero(np.diff(lead > 0)) + 1).tolist()
    return min(steps, key=lambda step: abs(counts[step]), default=None)
