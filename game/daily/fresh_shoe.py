"""The first seven hands: one from each rung of the ladder."""

from datetime import date
from functools import lru_cache

from game.cards import DECK, Card
from game.daily.dice import Dice
from game.daily.ladder import LADDER, Rung
from game.daily.puzzle import Puzzle

FRESH_HANDS = len(LADDER)

_POINTS = "A23456789T"
_FEWEST_MOVES = 4


@lru_cache(maxsize=32)
def fresh_hands(day: date) -> tuple[Puzzle, ...]:
    dice = Dice(2 * day.toordinal())
    while True:
        puzzles = tuple(_deal(dice, rung) for rung in LADDER)
        if _is_varied(puzzles):
            return puzzles


def _deal(dice: Dice, rung: Rung) -> Puzzle:
    best, hands = dice.pick(rung)
    first, second, _, up = list(dice.pick(hands.split()))
    cards = dice.sample([_card(dice, first), _card(dice, second)], 2)
    return Puzzle(tuple(cards), _card(dice, up), best, best)


def _card(dice: Dice, letter: str) -> Card:
    points = _POINTS.index(letter) + 1
    return dice.pick([card for card in DECK if card.points == points])


def _is_varied(puzzles: tuple[Puzzle, ...]) -> bool:
    """Hard, soft and paired hands, no holding twice, and most of the moves."""
    holdings = {frozenset(card.points for card in puzzle.cards) for puzzle in puzzles}
    kinds = {"pair" if len(held) == 1 else "soft" if 1 in held else "hard" for held in holdings}
    moves = {puzzle.best for puzzle in puzzles}
    return len(holdings) == len(puzzles) and len(kinds) == 3 and len(moves) >= _FEWEST_MOVES
