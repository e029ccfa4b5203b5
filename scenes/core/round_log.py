"""Records each round, and has it valued when the table is still."""

import sys
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from game.coach.ledger import Ledger, Valuation, value
from game.record import Round
from game.store.journal import Journal
from game.store.queries import Account, unvalued
from scenes.core.worker import Worker

# How long one job may keep the worker, so that a backlog lets other questions through.
_SHIFT_SECONDS = 0.1


@dataclass(slots=True)
class _Line:
    """One round of this game. These are kept whether or not the journal is."""

    net: int
    #: The table's part and the decisions', once it is valued.
    parts: tuple[float, float] | None = None


class _Task(NamedTuple):
    line: _Line
    played: Round
    #: Whose journal it belongs in, if any, and its number there, if it got in.
    player: str | None
    number: int | None


class RoundLog:
    def __init__(self, worker: Worker, tell: Callable[[str], None]) -> None:
        self.journal = Journal(tell)
        self._worker = worker
        self._lines: list[_Line] = []
        self._queue: deque[_Task] = deque()
        #: Rounds under this number may be left over, unvalued, from an earlier run.
        self._backlog: int | None = sys.maxsize
        self._working = self._prepared = False
        #: How often the journal has been erased, so that open windows know to read it again.
        self.erasures = 0

    def new_game(self) -> None:
        self._lines = []

    def record(self, player: str, played: Round, keep: bool) -> None:
        number = self.journal.add(player, played, quietly=True) if keep else None
        self._lines.append(_Line(played.net))
        self._queue.append(_Task(self._lines[-1], played, player if keep else None, number))

    def erase(self) -> bool:
        self.erasures += 1
        return self.journal.erase()

    def this_game(self, starting_cash: int) -> Account:
        lines = list(self._lines)
        valued = [(line.net, *line.parts) for line in lines if line.parts]
        net, table, decisions = (round(sum(each[part] for each in valued)) for part in range(3))
        balances = accumulate((line.net for line in lines), initial=starting_cash)
        return Account(Ledger(net, table, decisions, len(lines) - len(valued)), list(balances))

    @property
    def has_work(self) -> bool:
        return bool(self._queue or self._backlog)

    @property
    def busy(self) -> bool:
        """Whether any figure is still to change."""
        return self.has_work or self._working

    def work(self, keep: bool) -> None:
        """Start a shift of valuing, if there is any to do and none is going on."""
        if self.has_work and not self._working:
            self._working = True
            self._worker.ask(lambda: self._shift(keep))

    def _shift(self, keep: bool) -> None:
        try:
            if keep and not self._prepared:
                self._prepared = True
                self.journal.prepare()
            end = time.monotonic() + _SHIFT_SECONDS
            while self.has_work and time.monotonic() < end:
                if self._queue:
                    self._value_own(self._queue.popleft())
                else:
                    self._value_left_over()
        finally:
            self._working = False

    def _value_own(self, task: _Task) -> None:
        number = task.number
        if task.player and not number:  # the journal may only have been busy
            number = self.journal.add(task.player, task.played)
        valuation = Valuation(0, [])
        try:
            valuation = value(task.played)
            if number:
                self.journal.store(number, valuation)
        finally:  # even a failure ends the wait
            task.line.parts = valuation.table, valuation.decisions

    def _value_left_over(self) -> None:
        before = self._backlog or 0
        found = self.journal.read(lambda journal: unvalued(journal, before))
        self._backlog, entry = found or (None, None)
        if self._backlog:
            valuation = value(entry.round) if entry else Valuation(0, [])
            if not self.journal.store(self._backlog, valuation):
                self._backlog = None
