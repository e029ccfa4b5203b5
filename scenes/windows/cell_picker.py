"""This module has the widget that picks a cell of the chart, by mouse or by the arrow keys."""

from collections.abc import Callable, Mapping

from pygame import Event, FRect

from game.odds.chart import Place
from sprites.paint.canvas import Canvas
from sprites.paint.pictures import Point
from sprites.widgets import Action, Widget, means
from sprites.widgets.description import Description, WidgetRole
from sprites.widgets.directions import PAD_ARROWS, arrow_of, nearest


class CellPicker(Widget):
    """The picker is the whole chart as one stop of the focus. Its box is the picked cell's.

    `cells` returns the box of each cell on the page. `start` is the cell to begin at, if any.
    `words` returns what a screen reader says of a cell.
    """

    pushable = False
    takes_pick = True
    repeats = True
    radius = 1

    def __init__(
        self,
        cells: Callable[[], Mapping[Place, FRect]],
        start: Place | None,
        words: Callable[[Place], str],
    ) -> None:
        self._cells, self._words = cells, words
        self.place = start if start in cells() and start else next(iter(cells()))
        super().__init__(cells()[self.place])

    def describe(self) -> Description:
        return Description(WidgetRole.CELL, self._words(self.place))

    def follow_the_page(self) -> None:
        """Move to the first cell, if the page has been turned away from the picked one."""
        if self.place not in self._cells():
            self._pick(next(iter(self._cells())))

    def covers(self, point: Point) -> bool:
        return self._cell_at(point) is not None

    def click(self, event: Event) -> None:
        self._pick(self._cell_at(event.pos) or self.place)

    def handle(self, event: Event) -> bool:
        if not (arrow := arrow_of(event)):
            return means(event, Action.PICK)  # the cell is picked already, and A must not close
        cells = self._cells()
        if arrow in (Action.UP, Action.DOWN):  # or it would leap from a short grid to a long one
            cells = {place: box for place, box in cells.items() if box.left == self.box.left}
        place = nearest(self.box, cells, arrow)
        self._pick(place or self.place)
        # A controller has no Tab, so at the edge its D-pad leads out of the chart.
        return place is not None or not means(event, *PAD_ARROWS)

    def _cell_at(self, point: Point) -> Place | None:
        cells = self._cells().items()
        return next((place for place, box in cells if box.inflate(2, 2).collidepoint(point)), None)

    def _pick(self, place: Place) -> None:
        self.place, self.box = place, self._cells()[place]

    def draw(self, canvas: Canvas) -> None:
        """Draw nothing, because the window draws the chart and marks the picked cell."""
