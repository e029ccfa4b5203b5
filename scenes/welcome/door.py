"""This module has the buttons that lead from the welcome screen to the game's other features."""

from collections.abc import Callable, Sequence

from pygame import FRect, Surface

from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.paint.pictures import PictureCache, artwork, picture
from sprites.table import layout
from sprites.widgets import Button

_ROW = FRect(160, 728, 1280, 82)
_GAP = 16
#: Two doors are no wider than three would be, or they would be mostly empty.
_WIDEST = 416
_ICON_SIZE = 48
_PLATE = plates.Tone(("#10281F", "#0A1A14"), (theme.BRASS, theme.BRASS_DARK))
_LIT_PLATE = plates.Tone(("#1B3D2F", "#10281F"), ("#FFF6D6", theme.BRASS))


@picture
def _icon(cache: PictureCache, name: str) -> Surface:
    """Paint the icon in sprites/art/door-NAME.svg."""
    return cache.svg(artwork(f"door-{name}"), _ICON_SIZE, _ICON_SIZE)


class Door(Button):
    """A door opens a feature, and says in one line how the named player stands in it.

    `icon` names the artwork `door-ICON.svg`, which is 48 units square. `line_for` is given the
    player's name in every frame, so it must not wait for the disk.
    """

    def __init__(
        self, icon: str, title: str, line_for: Callable[[str], str], on_press: Callable[[], object]
    ) -> None:
        super().__init__(title, _ROW, on_press)
        self._icon, self._line_for = icon, line_for
        self._line = ""

    def show_for(self, player: str) -> None:
        """Take up the line for the player whose name is in the field."""
        self._line = self._line_for(player)

    def draw(self, canvas: Canvas) -> None:
        box = self.box.move(0, 2 if self.held else 0)
        plates.draw_plate(canvas, box, _LIT_PLATE if canvas.hovers(self.box) else _PLATE)
        canvas.put(_icon(self._icon), (box.left + 46, box.centery))
        left, room = box.left + 86, box.width - 122
        canvas.text(self.label, theme.HEADING.sized(28), (left, box.top + 29), LEFT, room)
        canvas.text(self._line, theme.NOTE.tinted(theme.GLEAM), (left, box.top + 59), LEFT, room)
        canvas.put(plates.icon("right", 16, theme.BRASS), (box.right - 22, box.centery))


def line_up(doors: Sequence[Door]) -> None:
    """Place up to four doors side by side, centred at the foot of the screen."""
    width = min(_ROW.width, len(doors) * (_WIDEST + _GAP) - _GAP)
    boxes = layout.row(_ROW.inflate(width - _ROW.width, 0), len(doors), _GAP)
    for door, box in zip(doors, boxes, strict=True):
        door.box = box
