"""This module deals a day's last three hands, from the end of the deck at Classic.

So few cards are left there that the best move may not be the chart's.
"""

from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from functools import lru_cache

from game.cards import ACE, DECK, RANKS, Card
from game.daily.dice import Dice
from game.daily.outlook import Outlook, Pool, can_run_out, outlook
from game.daily.puzzle import Puzzle
from game.moves import Move

#: How many of a day's hands are dealt from the end of the deck.
LAST_HANDS = 3

#: The parts of Classic's chart that hands come from: a move, its hard totals and its up cards.
_CHART_REGIONS = (
    (Move.STAND, range(12, 17), range(2, 7)),
    (Move.HIT, range(12, 16), range(7, 10)),
)
#: How many of a day's three hands overrule the chart. One entry is picked at random.
_OVERRULING_COUNTS = (2, 2, 2, 2, 1)
#: How many cards may be unseen, counting the dealer's hole card.
_UNSEEN_COUNTS = (7, 8, 9)
#: The best move's least lead in the chance of winning. It comes to 10¢ per $1 bet.
_LEAST_LEAD = Fraction(1, 20)


@lru_cache(maxsize=32)
def last_hands(day: date) -> tuple[Puzzle, ...]:
    """Return the last three hands for `day`. In one or two of them the chart is wrong."""
    dice = Dice(2 * day.toordinal() + 1)
    overruling = dice.sample(range(LAST_HANDS), dice.pick(_OVERRULING_COUNTS))
    return tuple(_find_puzzle(dice, overrules=hand in overruling) for hand in range(LAST_HANDS))


def outlook_of(puzzle: Puzzle) -> Outlook:
    """Return the exact chances of hitting and of standing for one of the last three hands."""
    return outlook(sum(_points(puzzle.cards)), puzzle.up_card.points, _points(puzzle.unseen))


def _find_puzzle(dice: Dice, *, overrules: bool) -> Puzzle:
    """Deal at random until a hand has a plain answer, and return that hand.

    With `overrules`, the answer must differ from the chart's move. Otherwise it must be the same.
    """
    chart_move, totals, up_cards = dice.pick(_CHART_REGIONS)
    while True:
        cards = _hard_hand(dice, dice.pick(totals))
        deck = [card for card in DECK if card not in cards]
        up_card = dice.pick([card for card in deck if card.points in up_cards])
        deck.remove(up_card)
        unseen = sorted(dice.sample(deck, dice.pick(_UNSEEN_COUNTS)), key=_aces_first)
        total, pool = sum(_points(cards)), _points(unseen)
        if can_run_out(total, pool):
            continue
        odds = outlook(total, up_card.points, pool)
        if (odds.best is not chart_move) == overrules and _has_a_plain_answer(odds):
            return Puzzle(cards, up_card, odds.best, chart_move, tuple(unseen))


def _hard_hand(dice: Dice, total: int) -> tuple[Card, ...]:
    """Return two cards that make a hard `total`.

    They are never a pair, because a split's value would be only an estimate.
    """
    usable = [card for card in DECK if card.points != ACE and 2 * card.points != total]
    first = dice.pick([card for card in usable if 2 <= total - card.points <= 10])
    return first, dice.pick([card for card in usable if first.points + card.points == total])


def _has_a_plain_answer(odds: Outlook) -> bool:
    """Return whether the best move leads well, for a reason that can be counted in the cards."""
    if abs(odds.hit_wins - odds.stand_wins) < _LEAST_LEAD:
        return False
    if odds.best is Move.HIT:
        return odds.is_most(odds.unseen - odds.busting) or odds.is_most(odds.making)
    dealer_is_weak = odds.is_most(odds.unseen - odds.making) and 2 * odds.stand_wins > 1
    return odds.is_most(odds.busting) or dealer_is_weak


def _points(cards: Sequence[Card]) -> Pool:
    """Return the cards' points in rising order, with an ace as 1."""
    return tuple(sorted(card.points for card in cards))


def _aces_first(card: Card) -> tuple[int, str]:
    """Return the key that sorts cards by rank from ace to king, and then by suit."""
    return RANKS.index(card.rank), card.suit
