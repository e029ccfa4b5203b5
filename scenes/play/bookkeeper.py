"""This module takes what each person does in a game to the journal and to their story."""

from collections.abc import Callable, Iterable
from functools import partial

from game import Bet, Event, Move, View
from game.coach.advice import BetAdvice, advise_bet
from game.coach.standard import Standard, Verdict
from game.record import Round
from game.recorder import Recorder
from scenes.core.context import Context
from scenes.core.jobs import Job, Lane
from scenes.journal.round_log import RoundLog
from scenes.play.person import Person


class Bookkeeper:
    """A bookkeeper keeps the rounds and verdicts of `people`. With no `recorder`, it files none."""

    def __init__(
        self, context: Context, people: Iterable[Person], recorder: Recorder | None
    ) -> None:
        self._context, self._people, self._recorder = context, list(people), recorder
        self._log = context.service(RoundLog)
        #: Each person's part in a round that is decided, until the animation reaches its payment.
        self._finished: list[tuple[Person, list[Round], Standard]] = []

    def record(
        self, events: list[Event], move: Move | Bet | None, standard: Callable[[Person], Standard]
    ) -> None:
        """Journal a round as soon as it is decided, in case the players leave before it shows."""
        rounds = self._recorder.watch(events, move) if self._recorder else []
        for person in self._people:
            if own := [played for played in rounds if played.seat - 1 in person.seats]:
                self._finished.append((person, own, standard(person)))
                for played in own if self._context.settings.journal else ():
                    self._log.record(person.name, played, standard(person))

    def take_payment(self) -> None:
        """Add the round that is being paid to each person's story, and announce any records."""
        finished, self._finished = self._finished, []
        for person, played, standard in finished:
            if news := person.take_round(played, standard):
                whose = f"{person.name}: " if len(self._people) > 1 else ""
                self._context.notices.flash(whose + news)

    def keep_verdict(self, person: Person, verdict: Verdict) -> None:
        """Add a verdict that belongs to no round to a person's story, and to their files."""
        person.story.verdicts.append(verdict)
        if self._recorder and self._context.settings.journal:
            self._log.record_verdict(person.name, self._recorder.game, verdict)

    def judge_sitting_out(self, asked: View, person: Person, standard: Standard) -> None:
        """Have a counter's choice to sit out judged. No round of theirs will record it."""

        def keep(job: Job[BetAdvice | None]) -> None:
            if job.result:
                self.keep_verdict(person, job.result.judge(0))

        work = partial(advise_bet, asked, standard, person.seats)
        self._context.jobs.submit(Lane.QUICK, "Working out the odds", work, keep)
