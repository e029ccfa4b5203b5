"""This module keeps the answers to Today's Ten. They count at once, and reach the disk later."""

from datetime import date
from functools import partial

from game.daily.scores import DailyAnswer, DailyAnswers, Scores
from game.store import daily
from game.text import caseless
from scenes.core.context import Context, Service
from scenes.core.jobs import Job, Lane


class DailyLog(Service):
    """This holds each player's answers to Today's Ten: those given here, and those on the disk."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        #: Each player's scores, by the caseless form of the name.
        self._scores: dict[str, Scores] = {}
        #: Each name as it was spelled for an answer in this run, by its caseless form.
        self._names: dict[str, str] = {}
        self._reads: list[Job[DailyAnswers]] = []
        self._outbox = context.open_outbox("Today’s Ten cannot be kept")

    def scores(self, player: str) -> Scores:
        """Return a player's scores as far as they are known. The first call starts reading them."""
        if caseless(player) not in self._scores:
            self._scores[caseless(player)] = Scores({})
            self.reread(player)
        return self._scores[caseless(player)]

    def reread(self, player: str) -> None:
        """Read a player's answers from the disk again, in the background."""
        work, then = partial(daily.kept, player), partial(self._take_stored, player)
        self._reads.append(self.context.jobs.submit(Lane.FILES, "Reading your scores", work, then))

    def record(self, player: str, day: date, hand: int, answer: DailyAnswer) -> None:
        """Take a player's answer to one hand, and keep it if the journal is on."""
        answers = {(day, hand): answer} | self.scores(player).answers
        self._scores[caseless(player)] = Scores(answers)
        self._names[caseless(player)] = player
        if self.context.settings.journal:
            self._outbox.send(partial(daily.keep, player, day, hand, answer))
        self.reread(player)

    def read_others(self, player: str, day: date) -> Job[dict[str, int]]:
        """Return a job that gives the other players' scores for `day`, by name."""
        # With the journal off, this run's scores are only in memory.
        here = {name: self._scores[key].score(day) for key, name in self._names.items()}

        def read() -> dict[str, int]:
            scores = {
                caseless(name): (name, score)
                for name, score in (*here.items(), *daily.scores_on(day).items())
                if score is not None and caseless(name) != caseless(player)
            }
            return dict(scores.values())

        return self.context.jobs.submit(Lane.FILES, "Reading the other players’ scores", read)

    def forget_history(self) -> None:
        for read in self._reads:
            read.cancel()
        self._scores, self._reads = dict.fromkeys(self._scores, Scores({})), []
        self._outbox.discard()

    def _take_stored(self, player: str, job: Job[DailyAnswers]) -> None:
        self._reads.remove(job)
        # The disk decides, because another game may have answered a hand first.
        known = self._scores.get(caseless(player), Scores({})).answers
        self._scores[caseless(player)] = Scores(known | (job.result or {}))
