"""The last three hands: from the end of the deck at Classic, where the chart may be wrong."""

from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from functools import lru_cache

from game.cards import ACE, DECK, RANKS, Card
from game.daily.dice import Dice
from game.daily.outlook import Outlook, Pool, can_run_out, outlook
from game.daily.puzzle import Puzzle
from game.moves import Move

LAST_HANDS = 3

#: Parts of Classic's chart: the move, the hard totals and the up cards.
_CHART = (
    (Move.STAND, range(12, 17), range(2, 7)),
    (Move.HIT, range(12, 16), range(7, 10)),
)
#: How many of a day's three overrule the chart.
_OVERRULING = (2, 2, 2, 2, 1)
_UNSEEN = (7, 8, 9)
#: In the chance of winning, which is 10¢ per $1.
_LEAST_LEAD = Fraction(1, 20)


@lru_cache(maxsize=32)
def last_hands(day: date) -> tuple[Puzzle, ...]:
    dice = Dice(2 * day.toordinal() + 1)
    overruling = dice.sample(range(LAST_HANDS), dice.pick(_OVERRULING))
    return tuple(_find(dice, hand in overruling) for hand in range(LAST_HANDS))


def outlook_of(puzzle: Puzzle) -> Outlook:
    return outlook(sum(_points(puzzle.cards)), puzzle.up_card.points, _points(puzzle.unseen))


def _find(dice: Dice, overrules: bool) -> Puzzle:
    chart_move, totals, up_cards = dice.pick(_CHART)
    while True:
        cards = _hard_hand(dice, dice.pick(totals))
        deck = [card for card in DECK if card not in cards]
        up_card = dice.pick([card for card in deck if card.points in up_cards])
        deck.remove(up_card)
        unseen = sorted(dice.sample(deck, dice.pick(_UNSEEN)), key=_aces_first)
        total, pool = sum(_points(cards)), _points(unseen)
        if can_run_out(total, pool):
            continue
        odds = outlook(total, up_card.points, pool)
        if (odds.best is not chart_move) == overrules and _can_be_seen(odds):
            return Puzzle(cards, up_card, odds.best, chart_move, tuple(unseen))


def _hard_hand(dice: Dice, total: int) -> tuple[Card, ...]:
    """It is no pair, because a split's value would be an estimate."""
    usable = [card for card in DECK if card.points != ACE and 2 * card.points != total]
    first = dice.pick([card for card in usable if 2 <= total - card.points <= 10])
    return first, dice.pick([card for card in usable if first.points + card.points == total])


def _can_be_seen(odds: Outlook) -> bool:
    """Whether the best move leads well, and for a reason that can be counted in the cards."""
    if abs(odds.hit_wins - odds.stand_wins) < _LEAST_LEAD:
        return False
    if odds.best is Move.HIT:
        return odds.is_most(odds.unseen - odds.busting) or odds.is_most(odds.making)
    dealer_is_weak = odds.is_most(odds.unseen - odds.making) and 2 * odds.stand_wins > 1
    return odds.is_most(odds.busting) or dealer_is_weak


def _points(cards: Sequence[Card]) -> Pool:
    return tuple(sorted(card.points for card in cards))


def _aces_first(card: Card) -> tuple[int, str]:
    return RANKS.index(card.rank), card.suit
