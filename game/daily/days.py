"""This module gives the hands of any day."""

from datetime import date

from game.daily.fresh_shoe import FRESH_HANDS, fresh_hands
from game.daily.last_cards import last_hands
from game.daily.puzzle import Puzzle


def puzzle_of(day: date, hand: int) -> Puzzle:
    """Return hand number `hand`, from 0 to 9, of the ten for `day`.

    The first call for any of a day's last three takes a few hundredths of a second.
    """
    return fresh_hands(day)[hand] if hand < FRESH_HANDS else last_hands(day)[hand - FRESH_HANDS]
