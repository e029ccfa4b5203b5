"""Finding a table's index plays: where each move takes over from another, and what that earns."""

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
from game.counting.tilted import TiltedShoes, paired_share, tilted
from game.hand import Hand, Total
from game.legality import hand_moves
from game.moves import Move
from game.odds.chart import ROWS, UP_CARDS, Cell, Chart, Column, Place, Row, row_of
from game.odds.hands import NEXT, SOFT, TOTAL, code_for
from game.odds.positions import Floats, natural_with
from game.payout import insurance_value
from game.rules import Rules

#: How far the Hi-Lo true count is followed each way. Other systems go in proportion.
_REACH = 15
#: About how many cards of its own round a decision has seen.
_IN_PLAY = 4
_DECK = np.bincount([card.points - 1 for card in DECK]).astype(np.float64)
_ANY_CARD = _DECK / _DECK.sum()
_ONE = np.eye(10)
#: The weight of hands that never come to a question, so that it still has an answer.
_TRACE = 1e-15


class _Hands(NamedTuple):
    """A row's hands of two cards, or those of more, against one up card."""

    row: Row
    opening: bool


class _Met(NamedTuple):
    chance: float
    #: How many of each card such a hand holds, on average.
    held: Floats


class _Valued(NamedTuple):
    """Some hands at each true count: how often a round has them, and each move's value."""

    chance: Floats
    values: dict[Move, Floats]


def index_plays(rules: Rules, system: System, chart: Chart) -> list[IndexPlay]:
    """Most valuable first, to someone who raises the bet with the count."""
    scale = system.tag_sd / HI_LO.tag_sd
    reach = round(_REACH * scale)
    counts = np.arange(-reach, reach + 1)
    # A true count is rounded down, so each stands for the stretch up to the next.
    middles = counts.astype(np.float64) + 0.5
    staked = _frequencies(rules, system, counts.tolist()) * np.interp(
        counts / scale, range(len(USUAL)), USUAL
    )
    found = []
    for dealer in UP_CARDS:
        for play, gains in _plays_against(rules, system, dealer, chart.columns[dealer], middles):
            if (earns := float(staked @ gains)) > 0:
                found.append((earns, play))
    return [play for _, play in sorted(found, key=lambda each: -each[0])]


def _frequencies(rules: Rules, system: System, counts: list[int]) -> Floats:
    """How often a decision has each true count. At any one depth, the count is near to normal."""
    size = len(DECK) * rules.decks
    seen = np.linspace(0, min(rules.penetration * size, size - 3 * _IN_PLAY), 25) + _IN_PLAY
    count_sds = (system.tag_sd * len(DECK) * np.sqrt(seen / (size - seen) / (size - 1))).tolist()
    edges = [*counts, counts[-1] + 1]
    below = [sum(erf(edge / sd / sqrt(2)) for sd in count_sds) for edge in edges]
    # A shoe that is hardly dealt never gets far from 0, but its plays still need an order.
    frequencies: Floats = np.diff(below) / (2 * len(count_sds)) + 1e-9 / 2.0 ** np.abs(counts)
    return frequencies


def _plays_against(
    rules: Rules, system: System, dealer: Total, column: Column, counts: Floats
) -> Iterator[tuple[IndexPlay, Floats]]:
    """Each play, and what it gains in a round at each count."""
    up = ACE if dealer.soft else dealer.points
    shoe = rules.decks * _DECK - _ONE[up - 1]
    odds = tilted(shoe[:, None], system, counts)[:, 0]
    shown = tilted(_DECK[:, None], system, counts)[up - 1, 0]
    if up == ACE and rules.insurance:
        gain = np.array([insurance_value(tens) for tens in odds[-1]])
        if (step := _crossing(gain, counts)) is not None:
            yield IndexPlay.insurance(floor(counts[step])), shown * np.maximum(gain, 0)
    if rules.hole_card and natural_with(up):
        shown = shown * (1 - odds[natural_with(up) - 1])

    rows: dict[Row, list[_Valued]] = defaultdict(list)
    met = _hands_met(rules, up, column)
    for hands, values in _values(rules, system, up, column, met, counts).items():
        likelier = np.exp(met[hands].held @ np.log(odds / _ANY_CARD[:, None]))
        rows[hands.row].append(_Valued(shown * met[hands].chance * likelier, values))
    for row, valued in rows.items():
        yield from _plays_on((dealer, row), column[row], valued, counts)


def _hands_met(rules: Rules, up: int, column: Column) -> dict[_Hands, _Met]:
    """The decisions that the chart leads to, splits aside."""
    chances: dict[_Hands, float] = defaultdict(float)
    held: dict[_Hands, Floats] = defaultdict(lambda: np.zeros(10))
    for first, second in product(range(10), repeat=2):
        hand = Hand.of([DECK[first], DECK[second]])
        if legal := hand_moves(rules, hand, 1, 0, DECK[up - 1]):
            hands = _Hands(row_of(Total(hand.total, hand.soft), legal), True)
            chance = _ANY_CARD[first] * _ANY_CARD[second]
            chance *= paired_share(rules, first + 1) if Move.SPLIT in legal else 1
            chances[hands] += chance
            held[hands] += chance * (_ONE[first] + _ONE[second])
    by_size = sorted(ROWS, key=lambda row: code_for(row.total))  # a card leads to a higher code
    for row, opening in product(by_size, (True, False)):
        hands = _Hands(row, opening)
        if hands in chances and max(_moves(hands, column), key=column[row].__getitem__) is Move.HIT:
            for card, code in enumerate(NEXT[code_for(row.total)]):
                if TOTAL[code] < 21:
                    after = _Hands(row_of(Total(int(TOTAL[code]), bool(SOFT[code]))), False)
                    chances[after] += _ANY_CARD[card] * chances[hands]
                    held[after] += _ANY_CARD[card] * (held[hands] + chances[hands] * _ONE[card])
    return {hands: _Met(chance, held[hands] / chance) for hands, chance in chances.items()}


def _moves(hands: _Hands, column: Column) -> list[Move]:
    return list(column[hands.row]) if hands.opening else [Move.HIT, Move.STAND]


def _values(
    rules: Rules, system: System, up: int, column: Column, met: dict[_Hands, _Met], counts: Floats
) -> dict[_Hands, dict[Move, Floats]]:
    """The chart's exact value of each move, plus what the model says that the count adds."""
    held = np.array([each.held + _ONE[up - 1] for each in met.values()]).T
    unseen = np.maximum(rules.decks * _DECK[:, None] - held, 0)
    fresh = (unseen / unseen.sum(axis=0))[..., None]
    shoes = TiltedShoes(rules, up, np.concatenate([tilted(unseen, system, counts), fresh], axis=2))
    model = {
        hands: {move: shoes.value(hands.row, move, shoe) for move in _moves(hands, column)}
        for shoe, hands in enumerate(met)
    }
    values: dict[_Hands, dict[Move, Floats]] = {}
    for hands, moves in model.items():
        charted = model.get(hands._replace(opening=True), moves)
        values[hands] = {
            move: value[:-1] + column[hands.row][move] - charted[move][-1]
            for move, value in moves.items()
        }
    return values


def _plays_on(
    place: Place, cell: Cell, valued: list[_Valued], counts: Floats
) -> Iterator[tuple[IndexPlay, Floats]]:
    """Surrender is asked first, and only the hands that go on are left for the next question."""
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
        lead = np.average(leads, axis=0, weights=chances[able] + _TRACE)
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
                    rises != charted,
                    bool(surrendered[step]),
                )
                yield play, (chances[able] * leads).sum(axis=0) * (taken * 1 - charted)
        chances[able] *= ~taken
        surrendered |= taken & (challenger is Move.SURRENDER)


def _crossing(lead: Floats, counts: Floats) -> int | None:
    """The first step after `lead` changes sign. Of several changes, the one nearest to 0."""
    steps: list[int] = (np.flatnonzero(np.diff(lead > 0)) + 1).tolist()
    return min(steps, key=lambda step: abs(counts[step]), default=None)
