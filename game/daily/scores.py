"""A player's answers, and the scores and the streak that they add up to."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import NamedTuple

from game.daily import HANDS
from game.moves import Move


class DailyAnswer(NamedTuple):
    move: Move
    right: bool
    given_on: date


#: By the day and the number of the hand.
DailyAnswers = dict[tuple[date, int], DailyAnswer]
#: Whether each hand was right, or None if it is still to play.
Marks = tuple[bool | None, ...]


@dataclass(frozen=True)
class Scores:
    answers: DailyAnswers

    def marks(self, day: date) -> Marks:
        answers = (self.answers.get((day, hand)) for hand in range(HANDS))
        return tuple(answer.right if answer else None for answer in answers)

    def next_hand(self, day: date) -> int | None:
        """None once the day is finished."""
        marks = self.marks(day)
        return marks.index(None) if None in marks else None

    def score(self, day: date) -> int | None:
        """None until the day is finished."""
        marks = self.marks(day)
        return None if None in marks else marks.count(True)

    def streak(self, today: date) -> int:
        """Days in a row that were finished on the day. Today cannot break it until it is over."""
        earlier = 0
        while today - timedelta(earlier + 1) in self._on_time:
            earlier += 1
        return earlier + (today in self._on_time)

    @cached_property
    def _on_time(self) -> set[date]:
        return {day for day, hand in self.answers if hand == 0 and self._finished_on_time(day)}

    def _finished_on_time(self, day: date) -> bool:
        if self.score(day) is None:
            return False
        return max(self.answers[day, hand].given_on for hand in range(HANDS)) == day
