"""What a player knows of the chart, judged by their answers in the strategy drill."""

from collections.abc import Iterable
from typing import NamedTuple

from game.odds.chart import Place

#: A missed cell waits for this many other hands, and then for this many more once it is right.
WAITS = (2, 6)
# A miss makes a cell this much likelier to be dealt. Each right answer halves that, to a floor.
_AFTER_A_MISS = 2
_LEAST_NEED = 1 / 16


class DrillAnswer(NamedTuple):
    place: Place
    #: Whether the hand had only its first two cards, and so every move.
    opening: bool
    right: bool


class _Standing(NamedTuple):
    latest: DrillAnswer
    #: How many answers there had been, with the latest.
    at: int
    #: Right answers in a row.
    run: int
    ever_missed: bool


class Learning:
    """A cell is known by its answers since it was last missed, so old mistakes are forgiven."""

    def __init__(self, answers: Iterable[DrillAnswer] = ()) -> None:
        self._cells: dict[Place, _Standing] = {}
        self._answered = 0
        for answer in answers:
            self.add(answer)

    def add(self, answer: DrillAnswer) -> None:
        self._answered += 1
        before = self._cells.get(answer.place) or _Standing(answer, 0, 0, False)
        run = before.run + 1 if answer.right else 0
        missed = before.ever_missed or not answer.right
        self._cells[answer.place] = _Standing(answer, self._answered, run, missed)

    def need(self, place: Place) -> float:
        """How much a cell needs practice. It is 1 for one that has never been asked."""
        if (cell := self._cells.get(place)) is None:
            return 1
        return max(_LEAST_NEED, (_AFTER_A_MISS if cell.ever_missed else 1) * 0.5**cell.run)

    @property
    def known(self) -> set[Place]:
        """Cells that have never been missed, or have been put right since."""
        return self._cells.keys() - self.shaky

    @property
    def shaky(self) -> set[Place]:
        """Cells that were missed, and have not been right twice running since."""
        cells = self._cells.items()
        return {place for place, cell in cells if cell.ever_missed and cell.run < len(WAITS)}

    def due(self) -> list[DrillAnswer]:
        """The latest answer on each shaky cell that has waited long enough, most pressing first."""
        shaky = sorted(map(self._cells.__getitem__, self.shaky), key=lambda c: (c.run, c.at))
        return [cell.latest for cell in shaky if self._answered - cell.at >= WAITS[cell.run]]
