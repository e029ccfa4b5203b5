"""This module follows one person through a game: their story, their tally and their records."""

from collections.abc import Sequence
from functools import reduce

from game import View
from game.coach.standard import Standard
from game.record import Round
from game.result_words import farewell_words
from game.review.records import Records, run_after
from game.review.story import Story
from game.review.words import new_record_words
from game.statistics import Statistics
from scenes.core.context import Context
from scenes.journal.round_log import RoundLog


class Person:
    """A person plays the seats with the indexes `seats`, from the moment of `view`.

    `game` is the game's id in the journal, or None if it is practice.
    """

    def __init__(
        self, context: Context, name: str, seats: Sequence[int], view: View, game: str | None
    ) -> None:
        self.name, self.seats = name, seats
        self.story = Story(view.seats[seats[0]].cash)
        #: How many rounds in a row have been won.
        self.streak = 0
        self._log = context.service(RoundLog)
        self._stored_records = self._log.records(name, view.rules, game) if game else None
        self._erasures = self._log.erasures
        self._announced_records: set[str] = set()

    def tally(self, view: View) -> Statistics:
        """Return the tally of the person's hands in `view`, at all of their seats."""
        return reduce(Statistics.plus, (view.seats[seat].statistics for seat in self.seats))

    def farewell(self, view: View) -> str:
        """Return the line for leaving at `view`. The stakes of an undecided round come back."""
        own = [view.for_seat(seat) for seat in self.seats]
        is_undecided = any(each.stake for each in own)
        returned = sum(each.stake - each.net for each in own) if is_undecided else 0
        return farewell_words(self.name, own[0].cash + returned, self.tally(view).played)

    @property
    def _earlier_records(self) -> Records:
        """Return the records from before this game. Erasing the journal takes them away."""
        if self._stored_records and self._erasures == self._log.erasures:
            return self._stored_records.result or Records()
        return Records()

    @property
    def records(self) -> Records:
        """Return the person's records at this table, with this game taken in."""
        return self._earlier_records.with_those_of(self.story.records)

    def take_round(self, played: Sequence[Round], standard: Standard) -> str:
        """Add what the person's seats did in a paid round. Return news of any records, or "".

        Each record is announced only once in a game.
        """
        self.streak = run_after(self.streak, sum(each.net for each in played))
        self._log.add_to_story(self.name, played, standard, self.story)
        passed = self._earlier_records.passed_by(self.story.records)
        new = [name for name in passed if name not in self._announced_records]
        self._announced_records.update(new)
        return new_record_words(self.records, new) if new else ""
