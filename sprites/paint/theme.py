"""This module names the game's colours, typefaces and text styles."""

from enum import Enum
from typing import NamedTuple

FELT_DARK = "#04160F"
BRASS_DARK = "#97722E"
BRASS = "#CFA650"
BRASS_LIGHT = "#EDD9A3"
IVORY = "#F8F2E2"
INK = "#1A1C22"
RED = "#B01E2B"
NAVY = "#1C3148"
NIGHT = "#0D0B09"
#: A brass that is bright enough to read on the lit felt.
GLEAM = "#F8EBC2"
#: A light grey, for secondary text.
MIST = "#C9CFC8"
SEPIA = "#54442A"
#: The fine line between the rows or the parts of a window.
DIVIDER = "#33445A"
#: The grey of whatever is disabled.
FADED = "#8E958F"
#: The green of a win or a right answer.
GAIN = "#97E0AA"
#: The salmon of a loss or a wrong answer.
LOSS = "#F2A891"


class Face(Enum):
    """A face is a typeface that ships with the game, given as its package and its file's name."""

    SERIF = "font_source_serif_pro", "SourceSerifPro-Semibold"
    SERIF_BOLD = "font_source_serif_pro", "SourceSerifPro-Bold"
    SERIF_ITALIC = "font_source_serif_pro", "SourceSerifPro-It"
    SANS = "font_source_sans_pro", "SourceSansPro-Regular"
    SANS_SEMIBOLD = "font_source_sans_pro", "SourceSansPro-Semibold"
    SANS_BOLD = "font_source_sans_pro", "SourceSansPro-Bold"


class Style(NamedTuple):
    """A style says how text is set: its typeface, size, colour and spacing."""

    face: Face
    #: The font's size, in table units.
    size: float
    colour: str = IVORY
    #: Extra space between letters, in table units. If it is positive, text is set in capitals.
    tracking: float = 0
    #: Whether the letters are filled with a brass gradient in place of `colour`.
    gilt: bool = False

    def tinted(self, colour: str) -> "Style":
        """Return this style in another plain colour, without gilding."""
        return self._replace(colour=colour, gilt=False)

    def sized(self, size: float) -> "Style":
        """Return this style at another size in table units, with its tracking scaled to match."""
        return self._replace(size=size, tracking=self.tracking * size / self.size)


HEADLINE = Style(Face.SERIF_BOLD, 60, BRASS, gilt=True)
TITLE = Style(Face.SERIF_BOLD, 40, BRASS, gilt=True)
HEADING = Style(Face.SERIF, 27)
FIGURE = Style(Face.SERIF, 36)
ENGRAVED = Style(Face.SERIF, 20, GLEAM, tracking=7)
LABEL = Style(Face.SANS_SEMIBOLD, 17, BRASS_LIGHT, tracking=2)
TAG = Style(Face.SANS_BOLD, 17, BRASS_LIGHT, tracking=1.4)
BODY = Style(Face.SANS, 22)
STRONG = Style(Face.SANS_SEMIBOLD, 22)
NOTE = Style(Face.SANS, 19, MIST)
WARNING = Style(Face.SANS_SEMIBOLD, 20, LOSS)
ASIDE = Style(Face.SERIF_ITALIC, 24)


def gain_or_loss(amount: float) -> str:
    """Return the colour for a signed amount: green above zero, salmon below, and ivory at zero."""
    return GAIN if amount > 0 else LOSS if amount < 0 else IVORY
