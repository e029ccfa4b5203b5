"""A player's records at one table."""

from collections.abc import Iterable
from typing import NamedTuple


class Records(NamedTuple):
    highest_cash: int = 0
    #: In rounds.
    longest_game: int = 0
    longest_run: int = 0
    #: What one round made.
    biggest_win: int = 0

    def with_those_of(self, other: "Records") -> "Records":
        return Records(*map(max, self, other))

    def passed_by(self, other: "Records") -> list[str]:
        """The names of those that `other` is beyond. One that was never set cannot be passed."""
        figures = zip(self._fields, self, other, strict=True)
        return [name for name, old, new in figures if 0 < old < new]


def run_after(run: int, net: int) -> int:
    """How many rounds in a row have been won. A round that breaks even ends no run."""
    return run + 1 if net > 0 else 0 if net < 0 else run


class GameRecords:
    """The best of one game so far. A staged round sets none, and nor does the cash that it made."""

    def __init__(self) -> None:
        self.best = Records()
        self._run, self._staged = 0, False

    def add(self, cash_before: int, net: int, staged: bool) -> None:
        self._run = 0 if staged else run_after(self._run, net)
        self._staged |= staged
        if not staged:
            cash = 0 if self._staged else cash_before + max(0, net)
            latest = Records(cash, self.best.longest_game + 1, self._run, net)
            self.best = self.best.with_those_of(latest)


def records_of(rounds: Iterable[tuple[bool, int, int, bool]]) -> Records:
    """Each round is whether it starts a game, the cash before it, its net, and if it was staged."""
    best, game = Records(), GameRecords()
    for is_first, *figures in rounds:
        if is_first:
            best, game = best.with_those_of(game.best), GameRecords()
        game.add(figures[0], figures[1], bool(figures[2]))
    return best.with_those_of(game.best)
