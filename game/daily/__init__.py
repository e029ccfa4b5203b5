"""This package deals Today's Ten: ten one-decision hands that depend on the date alone.

Nothing here calls the odds, so that no change to them can change a day. The tests check that the
two agree, and pin some dates: any edit to a list here, or to the order in which random numbers are
drawn, deals other hands.
"""

from datetime import date

from game.daily.fresh_shoe import FRESH_HANDS, fresh_hands
from game.daily.last_cards import LAST_HANDS, last_hands
from game.daily.puzzle import Puzzle

TITLE = "Today’s Ten"
#: The number of hands in a day.
HANDS = FRESH_HANDS + LAST_HANDS


def puzzle_of(day: date, hand: int) -> Puzzle:
    """Return hand number `hand`, from 0 to 9, of the ten for `day`.

    The first call for any of a day's last three takes a few hundredths of a second.
    """
    return fresh_hands(day)[hand] if hand < FRESH_HANDS else last_hands(day)[hand - FRESH_HANDS]
