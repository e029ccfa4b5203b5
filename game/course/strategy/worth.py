"""This module works out what each strategy lesson saves, per unit bet in each round.

It starts from a player who copies the dealer, and who learns the lessons in their order, so no
gain is counted twice. Cards after the first two are taken to come from a full shoe.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations_with_replacement

from game.course.steps import Step
from game.course.strategy.figures import chance_of_card, dealer_has_blackjack, points_of
from game.course.strategy.rulebook import Rulebook
from game.course.strategy.topics import HIT_OR_STAND
from game.hand import Total
from game.made_hands import NATURAL, POINTS
from game.moves import Move
from game.odds.chart import UP_CARDS, Row, row_of
from game.payout import insurance_value
from game.rules import Rules

#: A player who copies the dealer stands from this total up, hard or soft.
_COPIER_STANDS = 17


def savings(book: Rulebook) -> dict[Step, float]:
    """Return what each lesson on the chart saves. Declining insurance is not included."""
    saved = dict.fromkeys((Step.HIT_STAND, Step.DOUBLE, Step.SPLIT, Step.SOFT, Step.SURRENDER), 0.0)
    for up in UP_CARDS:
        reached: dict[Total, float] = defaultdict(float)
        for row, chance in _first_hands(book, up):
            reached[row.total] += chance
            for step, gain in _gains_of_first_moves(book, up, row):
                saved[step] += chance * gain
        for step, loss in _losses_of_copying(book, up, reached):
            saved[step] += loss
    return saved


def cost_of_insuring(rules: Rules) -> float:
    """Return what a player loses by taking insurance whenever it is offered."""
    return -chance_of_card(1) * insurance_value(dealer_has_blackjack(rules))


def _first_hands(book: Rulebook, up: Total) -> Iterator[tuple[Row, float]]:
    """Yield each two-card hand's row, and the chance of having to play it against `up`."""
    from game.odds.basic_strategy import chance_of_deal

    shown = points_of(up)
    is_checked = book.rules.hole_card and shown in NATURAL
    plays_on = 1 - chance_of_card(sum(NATURAL) - shown) if is_checked else 1
    for hand in combinations_with_replacement(POINTS, 2):
        if hand != NATURAL:
            is_pair = hand[0] == hand[1] and Move.SPLIT in book.moves
            total = _after(_after(Total(0), hand[0]), hand[1])
            row = Row("pairs", hand[0]) if is_pair else row_of(total)
            yield row, plays_on * chance_of_deal(book.rules, shown, hand)


def _gains_of_first_moves(book: Rulebook, up: Total, row: Row) -> Iterator[tuple[Step, float]]:
    """Yield what doubling, splitting and surrendering each add to a hand, with the step."""
    doubling = Step.SOFT if row.kind == "soft" else Step.DOUBLE
    steps = {Move.DOUBLE: doubling, Move.SPLIT: Step.SPLIT, Move.SURRENDER: Step.SURRENDER}
    if row.kind == "pairs" and row.total.soft:
        steps[Move.DOUBLE] = Step.SPLIT  # two aces are never doubled where they can be split
    values = book.values((up, row), book.moves)
    best = max(values[move] for move in HIT_OR_STAND)
    for move, step in steps.items():
        if values.get(move, best) > best:
            yield step, values[move] - best
            best = values[move]


def _losses_of_copying(
    book: Rulebook, up: Total, reached: dict[Total, float]
) -> Iterator[tuple[Step, float]]:
    """Yield what copying the dealer loses at each total, given the chance of starting there."""
    while reached:
        total = min(reached, key=lambda each: each.points - 10 * each.soft)  # cards only add
        chance = reached.pop(total)
        values = book.values((up, row_of(total)), HIT_OR_STAND)
        move = Move.HIT if total.points < _COPIER_STANDS else Move.STAND
        step = Step.SOFT if total.soft else Step.HIT_STAND
        yield step, chance * (max(values.values()) - values[move])
        for points in POINTS if move is Move.HIT else ():
            if (after := _after(total, points)).points < 21:
                reached[after] = reached.get(after, 0) + chance * chance_of_card(points)


def _after(total: Total, points: int) -> Total:
    """Return a total with one more card of these points."""
    low = total.points - 10 * total.soft + points
    is_soft = (total.soft or points == 1) and low <= 11
    return Total(low + 10 * is_soft, is_soft)
