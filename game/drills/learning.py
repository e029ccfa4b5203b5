"""This module tracks which cells of the chart a player knows, from their drill answers."""

from collections.abc import Iterable
from typing import NamedTuple

from game.odds.chart import Place

#: How many other hands a missed cell waits for: after the miss, and then after one right answer.
WAITS = (2, 6)
#: A miss makes a cell this many times as likely to be dealt. Each right answer halves that.
_NEED_AFTER_A_MISS = 2
#: However well a cell is known, it keeps this fraction of its chance of being dealt.
_LEAST_NEED = 1 / 16


class DrillAnswer(NamedTuple):
    """A drill answer records whether a player got one cell of the chart right."""

    place: Place
    #: Whether the hand had only its first two cards, so that every move was open to it.
    opening: bool
    right: bool


class _CellRecord(NamedTuple):
    """A cell record sums up a player's answers on one cell of the chart."""

    latest: DrillAnswer
    #: The number of the latest answer, counting the answers on all cells from 1.
    at: int
    #: How many right answers in a row the cell has had, up to the latest.
    run: int
    ever_missed: bool


class Learning:
    """Learning tracks how well a player knows each cell, and when a missed one is due again.

    Only the answers since a cell's last miss count, so old mistakes are forgiven.
    """

    def __init__(self, answers: Iterable[DrillAnswer] = ()) -> None:
        self._cells: dict[Place, _CellRecord] = {}
        self._answered = 0
        for answer in answers:
            self.add(answer)

    def add(self, answer: DrillAnswer) -> None:
        """Take in the player's next answer."""
        self._answered += 1
        never_asked = _CellRecord(answer, at=0, run=0, ever_missed=False)
        before = self._cells.get(answer.place, never_asked)
        run = before.run + 1 if answer.right else 0
        missed = before.ever_missed or not answer.right
        self._cells[answer.place] = _CellRecord(answer, self._answered, run, missed)

    def need(self, place: Place) -> float:
        """Return the factor, from 1/16 to 2, by which answers scale a cell's chance of a deal.

        It is 1 for a cell that has never been asked.
        """
        if (cell := self._cells.get(place)) is None:
            return 1
        return max(_LEAST_NEED, (_NEED_AFTER_A_MISS if cell.ever_missed else 1) * 0.5**cell.run)

    @property
    def known(self) -> set[Place]:
        """Return the cells that were asked and never missed, or were learned since the miss."""
        return self._cells.keys() - self.shaky

    @property
    def shaky(self) -> set[Place]:
        """Return the cells that were missed, and have not been right twice running since."""
        cells = self._cells.items()
        return {place for place, cell in cells if cell.ever_missed and cell.run < len(WAITS)}

    def due(self) -> list[DrillAnswer]:
        """Return the latest answer on each missed cell that is due to be asked again.

        Cells whose latest answer was wrong come first, and then those that have waited longest.
        """
        shaky = [self._cells[place] for place in self.shaky]
        shaky.sort(key=lambda cell: (cell.run, cell.at))
        return [cell.latest for cell in shaky if self._answered - cell.at >= WAITS[cell.run]]
