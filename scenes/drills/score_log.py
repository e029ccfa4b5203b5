"""This module keeps each player's drill scores. They count at once, and reach the disk later."""

from functools import partial

from game.drills.scores import DrillName, DrillScore
from game.store import drill_scores
from game.text import caseless
from scenes.core.context import Context, Service
from scenes.core.jobs import Job, Lane


class ScoreLog(Service):
    """This holds each player's scores: those on the disk, and those made since they were read."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        #: Both are keyed by the caseless form of the player's name.
        self._stored: dict[str, Job[list[DrillScore]]] = {}
        self._new: dict[str, list[DrillScore]] = {}
        self._outbox = context.open_outbox("Your scores cannot be kept")

    def scores(self, player: str, drill: DrillName) -> list[DrillScore]:
        """Return a player's known scores in a drill, oldest first. The first call starts a read."""
        if (name := caseless(player)) not in self._stored:
            read = partial(drill_scores.kept, player)
            self._stored[name] = self.context.jobs.submit(Lane.FILES, "Reading your scores", read)
        known = (*(self._stored[name].result or ()), *self._new.get(name, ()))
        return [score for score in known if score.drill is drill]

    def note(self, player: str, score: DrillScore) -> list[DrillScore]:
        """Take in a score, keep it if the journal is on, and return the drill's earlier ones."""
        earlier = self.scores(player, score.drill)
        self._new.setdefault(caseless(player), []).append(score)
        if self.context.settings.journal:
            self._outbox.send(partial(drill_scores.keep, player, score))
        return earlier

    def forget_history(self) -> None:
        self._stored, self._new = {name: Job.finished([]) for name in self._stored}, {}
        self._outbox.discard()
