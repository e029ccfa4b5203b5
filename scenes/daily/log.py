"""The answers to Today's Ten. They count at once, and a worker takes them to the disk."""

from collections import deque
from collections.abc import Callable
from datetime import date
from functools import partial

from game.daily.scores import DailyAnswer, DailyAnswers, Scores
from game.store import daily
from game.store.home import trouble
from game.text import caseless
from scenes.core.worker import Worker
from scenes.journal.round_log import RoundLog


class _Sheet:
    """One player's answers."""

    def __init__(self, player: str) -> None:
        self.player = player
        self.unsaved: deque[tuple[date, int, DailyAnswer]] = deque()
        #: As last read from the disk. The worker replaces it whole.
        self.kept: DailyAnswers = {}
        self._merged = self.kept
        self._scores = Scores({})

    @property
    def scores(self) -> Scores:
        """The disk decides: another game may have answered first."""
        if (kept := self.kept) is not self._merged:
            self._scores, self._merged = Scores(self._scores.answers | kept), kept
        return self._scores

    def add(self, day: date, hand: int, answer: DailyAnswer) -> None:
        self._scores = Scores({(day, hand): answer} | self.scores.answers)


class DailyLog:
    def __init__(self, worker: Worker, log: RoundLog, tell: Callable[[str], None]) -> None:
        self._worker, self._log, self._tell = worker, log, tell
        self._sheets: dict[str, _Sheet] = {}
        self._erasures = log.erasures

    def scores(self, player: str) -> Scores:
        """As far as they are known yet."""
        return self._sheet(player).scores

    def reread(self, player: str) -> None:
        self._worker.ask(partial(self._exchange, self._sheet(player)))

    def record(self, player: str, day: date, hand: int, answer: DailyAnswer, keep: bool) -> None:
        sheet = self._sheet(player)
        sheet.add(day, hand, answer)
        if keep:
            sheet.unsaved.append((day, hand, answer))
        self.reread(player)

    def _sheet(self, player: str) -> _Sheet:
        if self._erasures != self._log.erasures:
            self._sheets, self._erasures = {}, self._log.erasures
        if (key := caseless(player)) not in self._sheets:
            self._sheets[key] = _Sheet(player)
            self.reread(player)
        return self._sheets[key]

    def _exchange(self, sheet: _Sheet) -> None:
        """Write what is waiting, and read what is there."""
        try:
            while sheet.unsaved:
                daily.keep(sheet.player, *sheet.unsaved[0])
                sheet.unsaved.popleft()
        except OSError as error:
            self._tell(f"Today’s Ten cannot be kept: {trouble(error)}. You can play on.")
        sheet.kept = daily.kept(sheet.player)
