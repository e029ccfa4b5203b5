"""A card on the table or in the air."""

from math import cos, pi, sin

from pygame import Surface
from pygame.transform import rotate, rotozoom, smoothscale

from game.cards import Card
from sprites.canvas import Canvas
from sprites.effects import darkened, shadow_of
from sprites.faces import back, face
from sprites.layout import Pose
from sprites.studio import Picture, Studio, picture, stamp
from sprites.tween import Tween, between, ease, ease_out

# From this scale up, pixels are too small for a quick, unfiltered turn to show.
_FINE_PIXELS = 1.5


@picture
def _shadow(studio: Studio) -> Surface:
    return shadow_of(studio, studio.get(back()))


@picture
def upright(studio: Studio, card: Card | None, four_colour: bool) -> Surface:
    """A card with its shadow. None is a card's back."""
    sheet = studio.get(_shadow()).copy()
    # Only this picture is kept, so that a deck takes half the memory.
    side = face(card, four_colour) if card else back()
    stamp(sheet, side.paint(studio, *side.args))
    return sheet


@picture
def lying(studio: Studio, side: Picture, size: float, angle: float, dim: bool) -> Surface:
    sheet = studio.get(side)
    if size != 1:
        sheet = smoothscale(sheet, (round(sheet.width * size), round(sheet.height * size)))
    if angle:
        sheet = rotate(sheet, angle) if angle == 90 else rotozoom(sheet, angle, 1)
    return darkened(sheet, (216, 210, 194)) if dim else sheet


BACK = upright(None, False)


class CardSprite:
    def __init__(self, pose: Pose, card: Card | None = None) -> None:
        self.card = card
        self._start = self.pose = pose
        self._was_up = self._is_up = card is not None
        self._arc = 0.0
        self._tween = Tween()

    @property
    def moving(self) -> bool:
        return not self._tween.done

    @property
    def airborne(self) -> bool:
        return self.moving and self._arc > 0

    def glide(
        self, pose: Pose, card: Card | None, seconds: float, arc: float = 0, delay: float = 0
    ) -> None:
        """Move to `pose`, turning over on the way to show `card`, or the back if it is None."""
        self._start, self.pose = self.pose, pose
        self._was_up, self._is_up = self._is_up, card is not None
        self.card = card or self.card
        self._arc = arc
        self._tween = Tween(seconds, delay)

    def advance(self, seconds: float) -> None:
        self._tween.advance(seconds)

    def draw(self, canvas: Canvas, four_colour: bool, dim: bool = False) -> None:
        share = self._tween.share
        along = ease_out(share) if self._arc and self._is_up else ease(share)
        x, y, size, angle = map(between, self._start, self.pose, [along] * 4)
        at = x, y - self._arc * sin(pi * along)
        turn = cos(pi * ease(share)) if self._was_up != self._is_up else -1.0
        up = self._was_up if turn > 0 else self._is_up
        side = upright(self.card, four_colour) if up else BACK
        if share in (0, 1) or (self._start[2:] == self.pose[2:] and turn == -1):
            rest = self.pose if share else self._start
            canvas.put(lying(side, rest.size, rest.angle, dim), at)
            return
        sheet = canvas.studio.get(side)
        wide = max(2, round(sheet.width * size * abs(turn)))
        sheet = smoothscale(sheet, (wide, round(sheet.height * size)))
        fine = canvas.scale >= _FINE_PIXELS
        canvas.put(rotate(sheet, angle) if fine else rotozoom(sheet, angle, 1), at)
