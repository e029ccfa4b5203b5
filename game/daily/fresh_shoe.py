"""This module deals a day's first seven hands, one from each rung of the ladder of difficulty."""

from datetime import date
from functools import lru_cache

from game.cards import ACE, DECK, Card
from game.daily.dice import Dice
from game.daily.ladder import LADDER, Rung
from game.daily.puzzle import Puzzle

#: How many of a day's hands are dealt from a fresh shoe.
FRESH_HANDS = len(LADDER)

#: The ladder's letter for each card, in order of points from 1 to 10.
_LETTERS = "A23456789T"
#: A day's first seven hands have at least this many different best moves.
_FEWEST_MOVES = 4


@lru_cache(maxsize=32)
def fresh_hands(day: date) -> tuple[Puzzle, ...]:
    """Return the first seven hands for `day`, easiest first."""
    dice = Dice(2 * day.toordinal())
    while True:
        puzzles = tuple(_deal(dice, rung) for rung in LADDER)
        if _is_varied(puzzles):
            return puzzles


def _deal(dice: Dice, rung: Rung) -> Puzzle:
    """Return a random hand from a rung, choosing first its best move and then its cards."""
    best, hands = dice.pick(rung)
    first, second, _, up = list(dice.pick(hands.split()))
    cards = dice.sample([_card(dice, first), _card(dice, second)], 2)
    return Puzzle(tuple(cards), _card(dice, up), best, best)


def _card(dice: Dice, letter: str) -> Card:
    """Return a card of random suit for one of the ladder's letters. "T" is any ten-point card."""
    points = _LETTERS.index(letter) + 1
    return dice.pick([card for card in DECK if card.points == points])


def _is_varied(puzzles: tuple[Puzzle, ...]) -> bool:
    """Return whether the hands all differ, include hard, soft and pair, and need varied moves."""
    holdings = {frozenset(card.points for card in puzzle.cards) for puzzle in puzzles}
    kinds = {_kind(holding) for holding in holdings}
    moves = {puzzle.best for puzzle in puzzles}
    return len(holdings) == len(puzzles) and len(kinds) == 3 and len(moves) >= _FEWEST_MOVES


def _kind(points: frozenset[int]) -> str:
    """Return "pair", "soft" or "hard" for two cards, given the set of their points."""
    if len(points) == 1:
        return "pair"
    return "soft" if ACE in points else "hard"
