"""This module computes a table's chart and edge, by valuing every deal from a fresh shoe.

Cards are given by their points, with an ace as 1. `up` is the dealer's up card.
"""

from collections import defaultdict
from dataclasses import replace
from itertools import combinations_with_replacement, compress
from typing import NamedTuple

import numpy as np

from game.cards import DECK
from game.hand import Hand, Outcome, Total
from game.legality import hand_moves, is_pair
from game.moves import Move
from game.odds import dealer, in_turn, together
from game.odds.analysis import TableAnalysis
from game.odds.chart import LATER_COLUMNS, ROWS, UP_CARDS, Chart, Column, Row, row_of
from game.odds.hands import code_for
from game.odds.infinite_deck import InfiniteDeck
from game.odds.modelled import check_odds_model
from game.odds.positions import Floats, Positions, row
from game.payout import against_natural, pays
from game.rules import Rules

#: A fresh shoe has no discards.
_NO_RESERVE = [0] * 10
#: The points of a blackjack.
_NATURAL = (1, 10)
#: Every two-card hand but a blackjack, as points. The last is two tens.
_HANDS = [hand for hand in combinations_with_replacement(range(1, 11), 2) if hand != _NATURAL]
#: The same hands as the engine holds them.
_DEALT = [Hand.of(DECK[points - 1] for points in hand) for hand in _HANDS]
#: The player is taken to have cash for this many more bets.
_PLENTY_OF_BETS = 100


class Survey(NamedTuple):
    """A survey holds the results of all the deals with one up card."""

    #: The chart's column for that up card.
    column: Column
    #: Those deals' part of the table's edge: the sum of each one's chance times its value.
    edge: float


def _shoe(rules: Rules, *dealt: int) -> list[int]:
    """Return the count of each kind of card in a fresh shoe, less those `dealt`. A 0 is no card."""
    shoe = [4 * rules.decks] * 9 + [16 * rules.decks]
    for points in filter(None, dealt):
        shoe[points - 1] -= 1
    return shoe


def chance_of_deal(rules: Rules, up: int, hand: tuple[int, ...]) -> float:
    """Return the chance that a fresh shoe deals this up card and hand, in either order."""
    chance = 1.0 if hand[0] == hand[1] else 2.0  # unlike cards can come in two orders
    cards = (up, *hand)
    for place, points in enumerate(cards):
        shoe = _shoe(rules, *cards[:place])
        chance *= shoe[points - 1] / sum(shoe)
    return chance


def _positions(rules: Rules, up: int, hands: list[tuple[int, int]], held: int = 2) -> Positions:
    """Return the position after each of these deals from a fresh shoe.

    Both cards leave the shoe, but the hand keeps only the first `held`: one, for a split.
    """
    rows = (row(_shoe(rules, up, *hand), _NO_RESERVE, hand[:held], [up]) for hand in hands)
    return Positions.of(rows, up, rules.hole_card)


def _cards_that_pair(rules: Rules, points: int) -> int:
    """Return how many cards of a fresh shoe pair with a card of these points, itself included."""
    return rules.decks * sum(is_pair(rules, DECK[points - 1], card) for card in DECK)


def _pair(rules: Rules, up: int, points: int) -> in_turn.Pair:
    """Return the pair of these points, as it is dealt from a fresh shoe against `up`."""
    mates = min(_cards_that_pair(rules, points) - 2, _shoe(rules, up, points, points)[points - 1])
    return in_turn.Pair.of(rules, DECK[points - 1], mates, 1, _PLENTY_OF_BETS)


def _first_moves(rules: Rules, up: int, positions: Positions) -> dict[Move, Floats]:
    """Return the weighted value of each move for each of `_HANDS`, or -inf where it is illegal."""
    legal = [hand_moves(rules, hand, 1, _PLENTY_OF_BETS, DECK[up - 1]) for hand in _DEALT]
    splits = [Move.SPLIT in moves for moves in legal]
    pairs, split = list(compress(_HANDS, splits)), np.zeros(len(_HANDS))
    values: dict[Move, Floats]
    if rules.together:
        model = InfiniteDeck(rules, _positions(rules, up, [(0, 0)]))
        if pairs:
            split[splits] = together.split(rules, _positions(rules, up, pairs, held=1), model)
        stand, hit = together.values(rules, positions, model)
        values = {Move.STAND: stand, Move.HIT: hit, Move.SPLIT: split}
    else:
        shortcut = in_turn.Shortcut.of(rules, _positions(rules, up, [(0, 0)]))
        if pairs:
            one_card = _positions(rules, up, pairs, held=1)
            alike = [_pair(rules, up, points) for points, _ in pairs]
            split[splits] = in_turn.splits(rules, one_card, alike, shortcut)
        stand, hit, double = in_turn.values(
            rules, replace(positions, single_precision=True), shortcut
        )
        values = {Move.STAND: stand, Move.HIT: hit, Move.SPLIT: split, Move.DOUBLE: double}
        values[Move.SURRENDER] = float(pays(rules, Outcome.SURRENDER)) * positions.weight
    return {
        move: np.where([move in moves for moves in legal], value, -np.inf)
        for move, value in values.items()
    }


def _natural_value(rules: Rules, up: int) -> float:
    """Return the value per unit bet of the player's blackjack, which the dealer may match."""
    position = _positions(rules, up, [_NATURAL])
    tie = position.chance_of_natural
    wins = float(pays(rules, Outcome.BLACKJACK)) * (1 - tie)
    alone = dealer.stand(rules, position) if rules.together else wins
    return float(alone[0] + tie[0] * against_natural(rules, my_natural=True))


def survey(rules: Rules, up: int) -> Survey:
    """Value every deal with this up card, and return its column and its part of the edge.

    A cell is the mean over the two-card hands of its row, each weighted by its chance.
    """
    check_odds_model(rules)
    positions = _positions(rules, up, _HANDS)
    moves, weights = _first_moves(rules, up, positions), positions.weight
    chances = np.array([chance_of_deal(rules, up, hand) for hand in _HANDS])

    best = np.max(list(moves.values()), axis=0)
    # Where pairs go by rank, most hands of two ten-point cards cannot be split.
    unsplit = max(values[-1] for move, values in moves.items() if move is not Move.SPLIT)
    paired_share = (_cards_that_pair(rules, 10) - 1) / (16 * rules.decks - 1)
    best[-1] = unsplit + (best[-1] - unsplit) * paired_share
    edge = chances @ (best + (1 - weights) * against_natural(rules, my_natural=False))
    edge += chance_of_deal(rules, up, _NATURAL) * _natural_value(rules, up)

    hands: dict[Row, list[int]] = defaultdict(list)
    for place, ((first, second), hand) in enumerate(zip(_HANDS, _DEALT, strict=True)):
        if first == second:
            hands[Row("pairs", first)].append(place)
        if first != second or first in (2, 10, 1):  # hard 4, hard 20 and soft 12 are only pairs
            hands[row_of(Total(hand.total, hand.soft))].append(place)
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
    return Survey(column, float(edge))


def _ranked(cell: dict[Move, float]) -> dict[Move, float]:
    """Return the cell with its moves in order of value, best first."""
    return dict(sorted(cell.items(), key=lambda item: -item[1]))


def _later_columns(rules: Rules) -> dict[Total, Column]:
    """Return the columns for the totals that a dealer shows only after a hit has dealt to both.

    They are estimates, from the infinite-deck model.
    """
    check_odds_model(rules)
    model = InfiniteDeck(rules, _positions(rules, 0, [(0, 0)]))

    def cell(shown: int, hand: int) -> dict[Move, float]:
        values = {Move.STAND: model.stand[shown, hand], Move.HIT: model.hit[shown, hand, 0]}
        return _ranked({move: float(v / model.weight[shown]) for move, v in values.items()})

    return {
        shown: {name: cell(code_for(shown), code_for(name.total)) for name in ROWS}
        for shown in LATER_COLUMNS
    }


def analyse(rules: Rules) -> TableAnalysis:
    """Compute a table's chart and edge. Callers want `analysis_of`, which caches the result."""
    surveys = {up: survey(rules, up) for up in range(1, 11)}
    columns = {shown: surveys[_up_card(shown)].column for shown in UP_CARDS}
    if rules.together:
        columns |= _later_columns(rules)
    return TableAnalysis.of(sum(each.edge for each in surveys.values()), Chart(columns))


def chart(rules: Rules, columns: tuple[Total, ...]) -> Chart:
    """Compute only these columns of a table's chart, for a caller that cannot wait for it all."""
    return Chart(
        {
            shown: survey(rules, _up_card(shown)).column
            if shown in UP_CARDS
            else _later_columns(rules)[shown]
            for shown in columns
        }
    )


def _up_card(shown: Total) -> int:
    """Return the points of the up card that heads a column, with an ace as 1."""
    return 1 if shown.soft else shown.points
