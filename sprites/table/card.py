"""A card on the table or in the air."""

from math import ceil, cos, isclose, pi, sin

from pygame import Surface
from pygame.transform import rotate, rotozoom, scale, smoothscale

from game import Card, Rules
from sprites.paint.canvas import Canvas
from sprites.paint.effects import darkened, shadow_of
from sprites.paint.pictures import Picture, PictureCache, picture, stamp
from sprites.paint.tween import Tween, between, ease, ease_out
from sprites.table.emblems import BACKS, emblem_of
from sprites.table.faces import RED_BACK, Deck, paint_blank, paint_card
from sprites.table.layout import SIDEWAYS, Pose

# From this scale up, pixels are too small for quick, unfiltered scaling to show.
_FINE_PIXELS = 1.5


@picture
def _shadow(cache: PictureCache, size: float, angle: float) -> Surface:
    return shadow_of(cache, paint_blank(cache, size, angle))


@picture
def bare_back(cache: PictureCache, deck: Deck, size: float, angle: float) -> Surface:
    return paint_card(cache, None, deck, size, angle)


@picture
def _card(cache: PictureCache, card: Card | None, deck: Deck, size: float, angle: float) -> Surface:
    sheet = cache.get(_shadow(size, angle)).copy()
    stamp(sheet, paint_card(cache, card, deck, size, angle))
    return sheet


def card_picture(card: Card | None, deck: Deck, size: float, angle: float) -> Picture:
    """A card at rest, with its shadow. None is a card's back."""
    # Decks share the pictures in which they do not differ.
    deck = Deck(deck.four_colour and card.suit in "CD") if card else Deck(back=deck.back)
    return _card(card, deck, size, angle)


def deck_for(rules: Rules, four_colour: bool) -> Deck:
    return Deck(four_colour, BACKS.get(emblem_of(rules), RED_BACK))


@picture
def _shaded(cache: PictureCache, card: Picture) -> Surface:
    return darkened(cache.get(card), (226, 220, 204))


class CardSprite:
    def __init__(self, pose: Pose, card: Card | None = None) -> None:
        self.card = card
        self._start = self.pose = pose
        self._was_up = self._is_up = card is not None
        self._arc = 0.0
        self._tween, self._lift, self._jolt = Tween(), Tween(), Tween()

    @property
    def moving(self) -> bool:
        return not (self._tween.done and self._lift.done and self._jolt.done)

    @property
    def airborne(self) -> bool:
        return not self._tween.done and self._arc > 0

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
        for tween in (self._tween, self._lift, self._jolt):
            tween.advance(seconds)

    def lift(self, seconds: float) -> None:
        """Raise the far edge, as a dealer does to look, and lay it down again."""
        self._lift = Tween(seconds)

    def jolt(self, seconds: float) -> None:
        self._jolt = Tween(seconds)

    def _nearest_rest(self, share: float, up: bool) -> Pose:
        """The pose whose picture is scaled and turned to make this moment's."""
        if share in (0, 1):
            return self.pose if share else self._start
        ends = (self.pose, self._start) if up == self._is_up else (self._start, self.pose)
        return max(ends, key=lambda pose: pose.size)

    def draw(self, canvas: Canvas, deck: Deck, dim: bool = False) -> None:
        share = self._tween.share
        along = ease_out(share) if self._arc and self._is_up else ease(share)
        x, y, size, angle = map(between, self._start, self.pose, [along] * 4)
        lifted = 0 if self._lift.done else ease(min(1, 1.3 * sin(pi * self._lift.share)))
        shake = 13 * sin(3 * pi * self._jolt.share) * (1 - self._jolt.share) ** 2
        at = x, y - self._arc * sin(pi * along) + shake + 22 * lifted
        angle -= 5 * lifted
        angle -= self._arc / 4 * sin(pi * along)  # a thrown card swings as it flies
        turn = cos(pi * ease(share)) if self._was_up != self._is_up else -1.0
        up = self._was_up if turn > 0 else self._is_up
        rest = self._nearest_rest(share, up)
        side = card_picture(self.card if up else None, deck, rest.size, rest.angle)
        size, angle = size / rest.size, angle - rest.angle
        if isclose(size * abs(turn), 1) and abs(angle) < 0.01 and not lifted:
            canvas.put(_shaded(side) if dim else side, at)
            return
        sheet = canvas.cache.get(side)
        across, down = (1, abs(turn)) if rest.angle == SIDEWAYS else (abs(turn), 1)
        down *= 1 - 0.2 * lifted
        pixels = ceil(sheet.width * size * across), ceil(sheet.height * size * down)
        fine = canvas.scale >= _FINE_PIXELS
        sheet = (scale if fine else smoothscale)(sheet, pixels)
        if abs(angle) >= 0.01:
            sheet = rotate(sheet, angle) if fine else rotozoom(sheet, angle, 1)
        canvas.put(sheet, at)
