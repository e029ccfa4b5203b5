"""This module keeps what each player gets right and wrong, by the day, for the course's review."""

from functools import partial

from game import Rules
from game.drills.recall import DatedRecall, IndexTopic, Recall
from game.store import recalls
from game.tables.built_ins import is_house_game
from scenes.core.context import Context, Service
from scenes.core.jobs import Job, Lane


class RecallLog(Service):
    """This takes answers to the disk while the journal is on, and reads them back."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        #: It grows whenever the file changes, so that an open screen knows to read it again.
        self.changes = 0
        self._outbox = context.open_outbox("Your answers cannot be kept", self._note_change)

    def note(self, player: str, rules: Rules, recall: Recall) -> None:
        """Keep an answer, unless it is on a house game's chart, which is no casino's.

        An index play is asked again with the index of whichever table asks it, so any is kept.
        """
        is_of_use = isinstance(recall.topic, IndexTopic) or not is_house_game(rules)
        if self.context.settings.journal and is_of_use:
            self._outbox.send(partial(recalls.keep, player, self.context.today, recall))

    def read(self, player: str) -> Job[list[DatedRecall]]:
        """Return a job that gives a player's answers, oldest first."""
        return self.context.jobs.submit(
            Lane.FILES, "Reading your answers", partial(recalls.kept, player)
        )

    def forget_history(self) -> None:
        self._outbox.discard()
        self._note_change()

    def _note_change(self) -> None:
        self.changes += 1
