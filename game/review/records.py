"""This module works out a player's records, which are the best figures of any single game."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Records(NamedTuple):
    """Records are a player's best figures at one table. One that was never set is 0."""

    #: This is the most cash that the player has held, in cents.
    highest_cash: int = 0
    #: This is the most rounds in one game.
    longest_game: int = 0
    #: This is the most rounds won with no loss between them.
    longest_run: int = 0
    #: This is the most that one round has won, in cents.
    biggest_win: int = 0

    def with_those_of(self, other: "Records") -> "Records":
        """Return the higher of each record in these and in `other`."""
        return Records(*map(max, self, other))

    def passed_by(self, other: "Records") -> list[str]:
        """Return the field names of the records that `other` beats, except any never set."""
        figures = zip(self._fields, self, other, strict=True)
        return [name for name, old, new in figures if 0 < old < new]


def run_after(run: int, net: int) -> int:
    """Return the length of a winning run of `run` rounds after one more that made `net` cents.

    A round that breaks even neither lengthens the run nor ends it.
    """
    if net < 0:
        return 0
    return run + 1 if net > 0 else run


@dataclass
class GameRecords:
    """This keeps the records of one seat in one game up to date as its rounds are added.

    A staged round, whose cards were chosen, sets no record and ends a winning run. The game's
    cash sets no record after it either, because that cash may have been won by staging.
    """

    best: Records = field(default_factory=Records)
    #: The winning run that is going on has this many rounds.
    run: int = 0
    #: This is true once any round of the game has been staged.
    staged: bool = False

    def add(self, cash_before: int, net: int, staged: bool, from_other_seat: int = 0) -> None:
        """Take in the seat's next round, which began with `cash_before` cents and made `net`.

        `from_other_seat` is what the player's other seat added to their cash afterwards.
        """
        if staged:
            self.run, self.staged = 0, True
            return
        self.run = run_after(self.run, net)
        cash = 0 if self.staged else cash_before + max(0, net + from_other_seat)
        latest = Records(cash, self.best.longest_game + 1, self.run, net)
        self.best = self.best.with_those_of(latest)
