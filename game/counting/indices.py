"""This module finds a table's index plays, and ranks them by what they earn.

For each up card it lists the hands that the chart leads to, and values their moves at every true
count with the tilted shoes of `tilted`. An index is a count at which one move overtakes another.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import compress, product
from math import erf, floor, sqrt
from typing import NamedTuple

import numpy as np

from game.cards import ACE, DECK
from game.counting.plays import CHALLENGERS, IndexPlay, row_deciding
from game.counting.ramp import USUAL
from game.counting.systems import HI_LO, System
from game.counting.tilted import CARDS_IN_A_DECK, TiltedShoes, paired_share, tilted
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
#: About how many cards of its own round have been seen at a decision.
_CARDS_IN_PLAY = 4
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


def index_plays(rules: Rules, system: System, chart: Chart) -> list[IndexPlay]:
    """Compute a table's index plays from its chart, most valuable first.

    A play's value is what it earns for a player on the usual ramp. Callers want `index_plays_of`,
    which caches the result.
    """
    scale = system.tag_sd / HI_LO.tag_sd
    furthest = round(_FURTHEST_COUNT * scale)
    counts = np.arange(-furthest, furthest + 1)
    # A true count is rounded down, so each stands for the stretch up to the next.
    middles = counts.astype(np.float64) + 0.5
    stakes = _frequencies(rules, system, counts.tolist()) * np.interp(
        counts / scale, range(len(USUAL)), USUAL
    )
    found = []
    for dealer in UP_CARDS:
        for play, gains in _plays_against(rules, system, dealer, chart.columns[dealer], middles):
            if (earns := float(stakes @ gains)) > 0:
                found.append((earns, play))
    return [play for _, play in sorted(found, key=lambda each: -each[0])]


def _frequencies(rules: Rules, system: System, counts: list[int]) -> Floats:
    """Return the share of decisions that are made at each of these true counts.

    At any one depth of the shoe the count is near to normal, so this averages over the depths.
    """
    size = len(DECK) * rules.decks
    seen = (
        np.linspace(0, min(rules.penetration * size, size - 3 * _CARDS_IN_PLAY), 25)
        + _CARDS_IN_PLAY
    )
    count_sds = (system.tag_sd * len(DECK) * np.sqrt(seen / (size - seen) / (size - 1))).tolist()
    edges = [*counts, counts[-1] + 1]
    below = [sum(erf(edge / sd / sqrt(2)) for sd in count_sds) for edge in edges]
    # A shoe that is hardly dealt never gets far from 0, but its plays still need an order.
    frequencies: Floats = np.diff(below) / (2 * len(count_sds)) + 1e-9 / 2.0 ** np.abs(counts)
    return frequencies


def _plays_against(
    rules: Rules, system: System, dealer: Total, column: Column, counts: Floats
) -> Iterator[tuple[IndexPlay, Floats]]:
    """Yield each index play against one up card, with its gain per round at each of `counts`."""
    up = ACE if dealer.soft else dealer.points
    shoe = rules.decks * CARDS_IN_A_DECK - _ONE_CARD[up - 1]
    odds = tilted(shoe[:, None], system, counts)[:, 0]
    shown = tilted(CARDS_IN_A_DECK[:, None], system, counts)[up - 1, 0]
    if up == ACE and rules.insurance:
        gain = np.array([insurance_value(tens) for tens in odds[-1]])
        if (step := _crossing(gain, counts)) is not None:
            yield IndexPlay.insurance(floor(counts[step])), shown * np.maximum(gain, 0)
    if rules.hole_card and natural_with(up):
        shown = shown * (1 - odds[natural_with(up) - 1])

    rows: dict[Row, list[_GroupValues]] = defaultdict(list)
    occurrences = _occurrences(rules, up, column)
    for hands, values in _values(rules, system, up, column, occurrences, counts).items():
        # How much likelier the tilt makes the cards that these hands hold.
        likelier = np.exp(occurrences[hands].held @ np.log(odds / _ANY_CARD[:, None]))
        rows[hands.row].append(_GroupValues(shown * occurrences[hands].chance * likelier, values))
    for row, valued in rows.items():
        yield from _plays_on((dealer, row), column[row], valued, counts)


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
    place: Place, cell: Cell, valued: list[_GroupValues], counts: Floats
) -> Iterator[tuple[IndexPlay, Floats]]:
    """Yield each index play of one cell, with its gain per round at each of `counts`.

    The challengers are tried from the last to the first, as a player decides: surrender first, and
    only the hands that go on are left for the next choice.
    """
    dealer, row = place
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
            taken = (counts >= counts[step]) == rises
            if row_deciding(row, challenger, rival) == row:
                sides = (challenger, rival) if rises else (rival, challenger)
                play = IndexPlay(
                    row,
                    dealer,
                    floor(counts[step]),
                    *sides,
                    departs_above=rises != charted,
                    after_surrender=bool(surrendered[step]),
                )
                # 1 where the play adds the challenger to the chart, and -1 where it removes it.
                departure = taken.astype(int) - charted
                yield play, (chances[able] * leads).sum(axis=0) * departure
        chances[able] *= ~taken
        surrendered |= taken & (challenger is Move.SURRENDER)


def _crossing(lead: Floats, counts: Floats) -> int | None:
    """Return the index in `counts` just after `lead` changes sign, or None if it never does.

    Of several changes, it is the one nearest to a count of 0.
    """
    steps: list[int] = (np.flatnonzero(np.diff(lead > 0)) + 1).tolist()
    return min(steps, key=lambda step: abs(counts[step]), default=None)
