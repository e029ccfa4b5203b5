"""This module turns a player's answers to Today's Ten into scores and a streak."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import NamedTuple

from game.daily import HANDS
from game.moves import Move


class DailyAnswer(NamedTuple):
    """A daily answer is the move that a player chose for one hand of Today's Ten."""

    move: Move
    right: bool
    #: The date on the computer's clock when it was given, which need not be the hand's own day.
    given_on: date


#: A player's answers, by the day and the hand's number from 0.
DailyAnswers = dict[tuple[date, int], DailyAnswer]
#: For each of a day's hands, whether it was right, or None if it is still to play.
Marks = tuple[bool | None, ...]
#: A result line's sign for each mark. They are plain ASCII, which every console can print.
_SIGNS = {True: "+", False: "x", None: "."}


def result_line(day: date, marks: Marks) -> str:
    """Return a day's result as one line, such as "Blackjack 2026-03-14 8/10 +++x+++x++"."""
    row = "".join(_SIGNS[mark] for mark in marks)
    return f"Blackjack {day} {marks.count(True)}/{len(marks)} {row}"


@dataclass(frozen=True)
class Scores:
    """Scores work out each day's marks, and the streak, from one player's answers."""

    answers: DailyAnswers

    def marks(self, day: date) -> Marks:
        """Return for each hand of `day` whether it was right, or None if it is unanswered."""
        answers = (self.answers.get((day, hand)) for hand in range(HANDS))
        return tuple(answer.right if answer else None for answer in answers)

    def next_hand(self, day: date) -> int | None:
        """Return the number, from 0, of the first unanswered hand, or None if there is none."""
        marks = self.marks(day)
        return marks.index(None) if None in marks else None

    def score(self, day: date) -> int | None:
        """Return how many of the day's hands were right, or None until all are answered."""
        marks = self.marks(day)
        return None if None in marks else marks.count(True)

    def streak(self, today: date) -> int:
        """Return how many days in a row, up to `today`, were begun on time and are finished.

        An unfinished `today` does not break the streak, since there is still time to play it.
        """
        earlier = 0
        while today - timedelta(earlier + 1) in self._streak_days:
            earlier += 1
        return earlier + (today in self._streak_days)

    @cached_property
    def longest_streak(self) -> int:
        """This is the most days in a row that the player has ever kept up."""
        longest = run = last = 0
        for day in sorted(map(date.toordinal, self._streak_days)):
            run = run + 1 if day == last + 1 else 1
            longest, last = max(longest, run), day
        return longest

    def is_on_time(self, day: date) -> bool:
        """Return whether any of the day's hands was answered on that very day."""
        answers = (self.answers.get((day, hand)) for hand in range(HANDS))
        return any(answer and answer.given_on == day for answer in answers)

    @cached_property
    def _streak_days(self) -> set[date]:
        """Return the days that count for a streak: those begun on time, and since finished."""
        begun = (day for day, hand in self.answers if hand == 0)
        return {day for day in begun if self.is_on_time(day) and self.score(day) is not None}


def streak_words(days: int) -> str:
    """Return a streak's length, such as "4-day streak", or "" if there is no streak."""
    return f"{days}-day streak" if days else ""


def standing(scores: Scores, today: date) -> str:
    """Return a short line on how a player stands today, or an invitation if there is no news."""
    score, streak = scores.score(today), streak_words(scores.streak(today))
    played = "" if score is None else f"{score} right"
    return " · ".join(filter(None, (played, streak))) or "Ten new hands every day"
