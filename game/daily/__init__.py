"""Today's Ten: ten hands that depend on the date alone.

Nothing here asks the odds, so that no change to them can change a day. The tests hold the two
together, and pin some dates: any edit to a list or to the order of the throws deals other hands.
"""

from datetime import date

from game.daily.fresh_shoe import FRESH_HANDS, fresh_hands
from game.daily.last_cards import LAST_HANDS, last_hands
from game.daily.puzzle import Puzzle

HANDS = FRESH_HANDS + LAST_HANDS


def puzzle_of(day: date, hand: int) -> Puzzle:
    """Hands count from 0. The first of a day's last three takes a few hundredths of a second."""
    return fresh_hands(day)[hand] if hand < FRESH_HANDS else last_hands(day)[hand - FRESH_HANDS]
