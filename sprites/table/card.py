"""This module draws a playing card, at rest on the table or as it moves and turns over.

A card's `size` is a multiple of its full size, and its `angle` is in degrees anticlockwise.
"""

from math import ceil, cos, isclose, pi, sin

from pygame import Surface
from pygame.transform import rotate, rotozoom, scale, smoothscale

from game import Card, Rules
from sprites.paint.canvas import Canvas
from sprites.paint.effects import darkened, shadow_of
from sprites.paint.pictures import Picture, PictureCache, picture, stamp
from sprites.paint.tween import Tween, between, ease, ease_out
from sprites.table.emblems import BACKS, emblem_of
from sprites.table.faces import RED_BACK, Deck, paint_blank, paint_card, paint_column_card
from sprites.table.layout import SIDEWAYS, Pose, Printing
from sprites.table.small_card import rank_tile

#: From this scale up, pixels are too small for quick, unfiltered scaling to show.
_FINE_PIXELS_SCALE = 1.5


@picture
def _shadow(cache: PictureCache, size: float, angle: float) -> Surface:
    """Paint a card's shadow alone, which all cards of that size and angle share."""
    return shadow_of(cache, paint_blank(cache, size, angle))


@picture
def bare_back(cache: PictureCache, deck: Deck, size: float, angle: float) -> Surface:
    """Paint a card's back with no shadow, for the upper layers of a pile."""
    return paint_card(cache, None, deck, size, angle)


@picture
def _card_with_shadow(
    cache: PictureCache, card: Card | None, deck: Deck, size: float, angle: float
) -> Surface:
    """Paint a card's face, or its back for None, over its shadow."""
    sheet = cache.get(_shadow(size, angle)).copy()
    stamp(sheet, paint_card(cache, card, deck, size, angle))
    return sheet


@picture
def _column_card_with_shadow(cache: PictureCache, card: Card, deck: Deck, size: float) -> Surface:
    """Paint an upright card for a column, over its shadow."""
    sheet = cache.get(_shadow(size, 0)).copy()
    stamp(sheet, paint_column_card(cache, card, deck, size))
    return sheet


def card_picture(
    card: Card | None, deck: Deck, size: float, angle: float, printing: Printing = Printing.FULL
) -> Picture:
    """Return the picture of a card at rest with its shadow: its face, or its back for None."""
    # Decks share the pictures in which they do not differ.
    if card:
        deck = Deck(deck.four_colour and card.suit in "CD")
    else:
        deck = deck._replace(four_colour=False)
    if card and printing is Printing.TILE:
        return rank_tile(card, four_colour=deck.four_colour)
    if card and printing is Printing.COLUMN:
        return _column_card_with_shadow(card, deck, size)
    return _card_with_shadow(card, deck, size, angle)


def deck_for(rules: Rules, four_colour: bool, prize: str = "") -> Deck:
    """Return how cards look at a table, with suits in two colours or four.

    The backs are its own, unless `prize` is the key of a table whose prize back is to be used.
    """
    return Deck(four_colour, BACKS.get(prize or emblem_of(rules), RED_BACK), prize)


@picture
def _dimmed(cache: PictureCache, card: Picture) -> Surface:
    """Paint a darker copy of a card, for a split hand that is not the one being played."""
    return darkened(cache.get(card), (226, 220, 204))


class CardSprite:
    """A card sprite is one card on the table, which can slide, fly, turn over and shake.

    It starts at `pose`, face up if `card` is given and otherwise face down.
    """

    def __init__(self, pose: Pose, card: Card | None = None) -> None:
        #: The card, or None if its face has never been shown.
        self.card = card
        #: Where the card lies, or will lie when it stops moving.
        self.pose = pose
        self._start = pose
        self._was_up = self._is_up = card is not None
        self._arc = 0.0
        self._glide = Tween()
        self._lift = Tween()
        self._jolt = Tween()

    @property
    def moving(self) -> bool:
        """Return whether any of the card's animations has yet to finish."""
        return not (self._glide.done and self._lift.done and self._jolt.done)

    @property
    def airborne(self) -> bool:
        """Return whether the card is flying in an arc, and so belongs on top of the other cards."""
        return not self._glide.done and self._arc > 0

    def glide(
        self, pose: Pose, card: Card | None, seconds: float, arc: float = 0, delay: float = 0
    ) -> None:
        """Start a move to `pose`, turning over on the way to show `card`, or the back for None.

        The move takes `seconds`, after waiting `delay` seconds. It bows upwards by `arc` table
        units.
        """
        self._start, self.pose = self.pose, pose
        self._was_up, self._is_up = self._is_up, card is not None
        self.card = card or self.card
        self._arc = arc
        self._glide = Tween(seconds, delay)

    def slide(self, x: float, y: float, seconds: float, delay: float = 0) -> None:
        """Start a move to a point, with no turning and no change of size."""
        showing = self.card if self._is_up else None
        self.glide(self.pose._replace(x=x, y=y), showing, seconds, delay=delay)

    @property
    def progress(self) -> float:
        """Return how far the latest move has gone, from 0 to 1."""
        return self._glide.share

    def advance(self, seconds: float) -> None:
        """Move the card's animations on by `seconds`."""
        for tween in (self._glide, self._lift, self._jolt):
            tween.advance(seconds)

    def lift(self, seconds: float) -> None:
        """Raise the far edge and lay it down again over `seconds`, as a dealer does to peek."""
        self._lift = Tween(seconds)

    def jolt(self, seconds: float) -> None:
        """Shake the card up and down for `seconds`, as when its hand busts."""
        self._jolt = Tween(seconds)

    def _nearest_rest(self, share: float, up: bool) -> Pose:
        """Return the start or end pose, whose cached picture is scaled to draw a moving card.

        It is the larger of the two, since shrinking keeps a picture sharp. `share` is the progress
        of the move, and `up` is whether the face is showing.
        """
        if share in (0, 1):
            return self.pose if share else self._start
        ends = (self.pose, self._start) if up == self._is_up else (self._start, self.pose)
        return max(ends, key=lambda pose: pose.size)

    def draw(self, canvas: Canvas, deck: Deck, dim: bool = False) -> None:
        """Draw the card as it is at this moment. If `dim`, a card at rest is drawn darker."""
        share = self._glide.share
        eased = ease_out(share) if self._arc and self._is_up else ease(share)
        x, y, size, angle = map(between, self._start[:4], self.pose[:4], [eased] * 4)
        lifted = 0 if self._lift.done else ease(min(1, 1.3 * sin(pi * self._lift.share)))
        shake = 13 * sin(3 * pi * self._jolt.share) * (1 - self._jolt.share) ** 2
        at = x, y - self._arc * sin(pi * eased) + shake + 22 * lifted
        angle -= 5 * lifted
        angle -= self._arc / 4 * sin(pi * eased)  # a thrown card swings as it flies
        # The width of a card that turns over goes from 1 through 0, when edge on, to -1.
        turn = cos(pi * ease(share)) if self._was_up != self._is_up else -1.0
        up = self._was_up if turn > 0 else self._is_up
        rest = self._nearest_rest(share, up)
        resting_picture = card_picture(self.card if up else None, deck, *rest[2:])
        size, angle = size / rest.size, angle - rest.angle
        if isclose(size * abs(turn), 1) and abs(angle) < 0.01 and not lifted:
            canvas.put(_dimmed(resting_picture) if dim else resting_picture, at)
            return
        sheet = canvas.cache.get(resting_picture)
        across, down = (1, abs(turn)) if rest.angle == SIDEWAYS else (abs(turn), 1)
        down *= 1 - 0.2 * lifted
        pixels = ceil(sheet.width * size * across), ceil(sheet.height * size * down)
        has_fine_pixels = canvas.scale >= _FINE_PIXELS_SCALE
        sheet = (scale if has_fine_pixels else smoothscale)(sheet, pixels)
        if abs(angle) >= 0.01:
            sheet = rotate(sheet, angle) if has_fine_pixels else rotozoom(sheet, angle, 1)
        canvas.put(sheet, at)
