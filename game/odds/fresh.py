"""A table's strategy chart and its edge: both come from valuing every deal from a fresh shoe."""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from game.chart import LATER_COLUMNS, ROWS, UP_CARDS, Chart, Column, Row, Total, row_of
from game.moves import Move
from game.odds import dealer, in_turn, together
from game.odds.spots import Floats, Spots, row
from game.odds.steady import Steady, kind
from game.rules import Rules

_NO_RESERVE = [0] * 10
_HANDS = [hand for hand in combinations_with_replacement(range(1, 11), 2) if hand != (1, 10)]
_NATURAL = (1, 10)


class _Survey(NamedTuple):
    """All the deals with one up card."""

    column: Column
    #: Their part of the table's edge.
    edge: float


def _shoe(rules: Rules, *dealt: int) -> list[int]:
    sizes = {points: rules.decks * (16 if points == 10 else 4) for points in range(1, 11)}
    return [size - dealt.count(points) for points, size in sizes.items()]


def chance_of_deal(rules: Rules, up: int, hand: tuple[int, ...]) -> float:
    chance, cards = 1.0 if hand[0] == hand[1] else 2.0, (up, *hand)
    for place, points in enumerate(cards):
        shoe = _shoe(rules, *cards[:place])
        chance *= shoe[points - 1] / sum(shoe)
    return chance


def _spots(rules: Rules, up: int, hands: list[tuple[int, int]], held: int = 2) -> Spots:
    return Spots.of((row(_shoe(rules, up, *h), _NO_RESERVE, h[:held], [up]) for h in hands), up)


def _total(hand: tuple[int, int]) -> Total:
    return Total(sum(hand) + 10 * (1 in hand), 1 in hand)


def _mates(rules: Rules, points: int, up: int) -> int:
    if points == 10 and rules.split_by == "rank":
        return 4 * rules.decks - 2
    return _shoe(rules, up, points, points)[points - 1]


def _first_moves(rules: Rules, up: int, spots: Spots) -> dict[Move, Floats]:
    """The weighted value of each move for each of `_HANDS`: -inf where it is not allowed."""
    pairs = [hand for hand in _HANDS if hand[0] == hand[1]]
    split = np.full(len(_HANDS), -np.inf)
    is_pair = [hand in pairs for hand in _HANDS]
    if rules.together:
        model = Steady(rules, _spots(rules, up, [(0, 0)]))
        if rules.max_hands > 1:
            split[is_pair] = together.split(rules, _spots(rules, up, pairs, held=1), model)
        stand, hit = together.values(rules, spots, model)
        return {Move.STAND: stand, Move.HIT: hit, Move.SPLIT: split}
    if rules.max_hands > 1:
        split[is_pair] = [
            in_turn.split(
                rules,
                _spots(rules, up, [(n, n)], held=1),
                in_turn.Pair(
                    n, _mates(rules, n, up), rules.max_hands - 2, rules.double_after_split
                ),
            )
            for n, _ in pairs
        ]
    stand, hit, double = in_turn.values(rules, spots)
    doubles = [rules.doubles_on(*_total(hand)) for hand in _HANDS]
    return {
        Move.STAND: stand,
        Move.HIT: hit,
        Move.SPLIT: split,
        Move.DOUBLE: np.where(doubles, double, -np.inf),
        Move.SURRENDER: np.where(rules.surrender, -0.5 * spots.weight, -np.inf),
    }


def _natural(rules: Rules, up: int) -> float:
    """The value of the player's opening 21, the dealer's included."""
    spot = _spots(rules, up, [_NATURAL])
    dealer_21 = 1 - float(spot.weight[0])
    if rules.together:
        return 2 * dealer_21 + float(dealer.stand(rules, spot)[0])
    return (1 - dealer_21) * float(rules.blackjack_pays) - dealer_21 * (rules.ties == "dealer")


@lru_cache(maxsize=200)
def _survey(rules: Rules, up: int) -> _Survey:
    spots = _spots(rules, up, _HANDS)
    moves, weights = _first_moves(rules, up, spots), spots.weight
    chances = np.array([chance_of_deal(rules, up, hand) for hand in _HANDS])

    best = np.max(list(moves.values()), axis=0)
    if rules.split_by == "rank":  # most hands of two tens are then no pair
        unsplit = max(values[-1] for move, values in moves.items() if move is not Move.SPLIT)
        best[-1] = unsplit + (best[-1] - unsplit) * (4 * rules.decks - 1) / (16 * rules.decks - 1)
    edge = chances @ (best - (1 - weights)) + chance_of_deal(rules, up, _NATURAL) * _natural(
        rules, up
    )

    hands: dict[Row, list[int]] = defaultdict(list)
    for place, (first, second) in enumerate(_HANDS):
        hands[row_of(*_total((first, second)), pair=first * (first == second))].append(place)
    for place, hand in enumerate(_HANDS):  # hard 4, hard 20 and soft 12 are only ever pairs
        if hand in ((2, 2), (10, 10), (1, 1)):
            hands[row_of(*_total(hand))].append(place)
    column: Column = {}
    for name, places in hands.items():
        share = chances[places] / (chances[places] @ weights[places])
        cell = {
            move: float(share @ values[places])
            for move, values in moves.items()
            if np.isfinite(values[places]).all()
            and (move is not Move.SPLIT or name.kind == "pairs")
        }
        column[name] = _ranked(cell)
    return _Survey(column, float(edge))


def _ranked(cell: dict[Move, float]) -> dict[Move, float]:
    return dict(sorted(cell.items(), key=lambda item: -item[1]))


@lru_cache(maxsize=20)
def _later_columns(rules: Rules) -> dict[Total, Column]:
    """Against the totals that a dealer shows only after a hit."""
    model = Steady(rules, _spots(rules, 0, [(0, 0)]))

    def numbered(total: Total) -> int:
        return int(kind(np.array(total.points - 10 * total.soft), np.array(total.soft)))

    def cell(shown: int, hand: int) -> dict[Move, float]:
        values = {Move.STAND: model.stand[shown, hand], Move.HIT: model.hit[shown, hand, 0]}
        return _ranked({move: float(v / model.weight[shown]) for move, v in values.items()})

    return {
        shown: {name: cell(numbered(shown), numbered(name.total)) for name in ROWS}
        for shown in LATER_COLUMNS
    }


def _essence(rules: Rules) -> Rules:
    """Tables that differ only in what a fresh shoe's odds ignore share their results."""
    return replace(rules, name="Any", penetration=0, insurance=False, min_bet=1, starting_cash=1)


def chart(rules: Rules, columns: tuple[Total, ...] | None = None) -> Chart:
    """The whole chart, or only the columns that are asked for."""
    rules = _essence(rules)
    wanted = columns or (*UP_CARDS, *LATER_COLUMNS * rules.together)
    return Chart(
        {
            shown: _survey(rules, shown.points - 10 * shown.soft).column
            if shown in UP_CARDS
            else _later_columns(rules)[shown]
            for shown in wanted
        }
    )


def edge(rules: Rules) -> float:
    """The player's expected value per unit bet: flat bets, best play, a fresh shoe."""
    return sum(_survey(_essence(rules), up).edge for up in range(1, 11))
