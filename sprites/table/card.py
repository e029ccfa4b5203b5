"""A card on the table or in the air."""

from math import ceil, cos, isclose, pi, sin

from pygame import Surface
from pygame.transform import rotate, rotozoom, scale, smoothscale

from game import Card
from sprites.paint.canvas import Canvas
from sprites.paint.effects import darkened, shadow_of
from sprites.paint.pictures import Picture, PictureCache, picture, stamp
from sprites.paint.tween import Tween, between, ease, ease_out
from sprites.table.faces import paint_blank, paint_card
from sprites.table.layout import SIDEWAYS, Pose

# From this scale up, pixels are too small for quick, unfiltered scaling to show.
_FINE_PIXELS = 1.5


@picture
def _shadow(cache: PictureCache, size: float, angle: float) -> Surface:
    return shadow_of(cache, paint_blank(cache, size, angle))


@picture
def bare_back(cache: PictureCache, size: float, angle: float) -> Surface:
    return paint_card(cache, None, False, size, angle)


@picture
def _card_picture(
    cache: PictureCache, card: Card | None, four_colour: bool, size: float, angle: float
) -> Surface:
    sheet = cache.get(_shadow(size, angle)).copy()
    stamp(sheet, paint_card(cache, card, four_colour, size, angle))
    return sheet


def card_picture(card: Card | None, four_colour: bool, size: float, angle: float) -> Picture:
    """A card at rest, with its shadow. None is a card's back."""
    changed = four_colour and card is not None and card.suit in "CD"
    return _card_picture(card, changed, size, angle)


@picture
def _shaded(cache: PictureCache, card: Picture) -> Surface:
    return darkened(cache.get(card), (226, 220, 204))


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

    def _nearest_rest(self, share: float, up: bool) -> Pose:
        """The pose whose picture is scaled and turned to make this moment's."""
        if share in (0, 1):
            return self.pose if share else self._start
        ends = (self.pose, self._start) if up == self._is_up else (self._start, self.pose)
        return max(ends, key=lambda pose: pose.size)

    def draw(self, canvas: Canvas, four_colour: bool, dim: bool = False) -> None:
        share = self._tween.share
        along = ease_out(share) if self._arc and self._is_up else ease(share)
        x, y, size, angle = map(between, self._start, self.pose, [along] * 4)
        at = x, y - self._arc * sin(pi * along)
        angle -= self._arc / 4 * sin(pi * along)  # a thrown card swings as it flies
        turn = cos(pi * ease(share)) if self._was_up != self._is_up else -1.0
        up = self._was_up if turn > 0 else self._is_up
        rest = self._nearest_rest(share, up)
        side = card_picture(self.card if up else None, four_colour, rest.size, rest.angle)
        size, angle = size / rest.size, angle - rest.angle
        if isclose(size * abs(turn), 1) and abs(angle) < 0.01:
            canvas.put(_shaded(side) if dim else side, at)
            return
        sheet = canvas.cache.get(side)
        across, down = (1, abs(turn)) if rest.angle == SIDEWAYS else (abs(turn), 1)
        pixels = ceil(sheet.width * size * across), ceil(sheet.height * size * down)
        fine = canvas.scale >= _FINE_PIXELS
        sheet = (scale if fine else smoothscale)(sheet, pixels)
        if abs(angle) >= 0.01:
            sheet = rotate(sheet, angle) if fine else rotozoom(sheet, angle, 1)
        canvas.put(sheet, at)
