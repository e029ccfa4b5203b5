"""This module has the illustrations that several lessons use: cards, bars and lines of text."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from pygame import FRect

from game import Card, Rules
from game.hand import Hand, Total
from game.narration import card_name, hand_words
from scenes.course.lesson import Illustration
from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.table import layout
from sprites.table.card import card_picture, deck_for
from sprites.table.tags import draw_tag, soft_label

_CARD_SIZE = 0.78
_LIT_BAR = "#E2C277"
_DIM_BAR = "#5C7F6F"


class ExampleHand(Illustration):
    """This shows a hand beside the dealer's face-up cards, each with its total."""

    def __init__(
        self,
        caption: str,
        hand: Sequence[Card],
        dealer: Sequence[Card],
        heading: str = "An example",
    ) -> None:
        super().__init__(heading, caption)
        self.hand, self.dealer = hand, dealer

    def in_words(self, rules: Rules) -> str:
        sides = ("You", self.hand), ("Dealer", self.dealer)
        return " ".join(f"{whose}: {hand_words(cards)}." for whose, cards in sides if cards)

    def draw_picture(self, canvas: Canvas, box: FRect, rules: Rules, *, four_colour: bool) -> None:
        deck, width = deck_for(rules, four_colour), layout.CARD_WIDTH * _CARD_SIZE
        sides = [(self.hand, "You", plates.IVORY_TAG), (self.dealer, "Dealer", plates.DARK_TAG)]
        sides = [side for side in sides if side[0]]
        overlaps = sum(len(cards) - 1 for cards, _, _ in sides)
        pitch = min(96, (box.width - len(sides) * (width + 24)) / max(1, overlaps))
        left = box.centerx - (len(sides) * (width + 48) - 48 + overlaps * pitch) / 2
        for cards, whose, tone in sides:
            for place, card in enumerate(cards):
                picture = card_picture(card, deck, _CARD_SIZE, layout.tilt(card))
                canvas.put(picture, (left + width / 2 + place * pitch, box.top + 116))
            span = width + (len(cards) - 1) * pitch
            hand, under = Hand.of(cards), FRect(0, 0, 280, 0).move_to(centerx=left + span / 2)
            status = " · ".join([*soft_label(hand), whose])
            draw_tag(canvas, under, Total(hand.total, hand.soft), status, "", tone, box.bottom - 28)
            left += span + 48


class LabelledCards(Illustration):
    """This shows cards side by side, each over a short label, such as what it counts."""

    def __init__(
        self, heading: str, caption: str, cards: Sequence[tuple[Card, str]], weight: float = 1
    ) -> None:
        super().__init__(heading, caption)
        self.cards, self.weight = cards, weight

    def in_words(self, rules: Rules) -> str:
        return "; ".join(f"{card_name(card)}, {label}".strip(", ") for card, label in self.cards)

    def draw_picture(self, canvas: Canvas, box: FRect, rules: Rules, *, four_colour: bool) -> None:
        pitch = min(156, box.width / len(self.cards))
        size = min(_CARD_SIZE, round((pitch - 8) / layout.CARD_WIDTH, 2))
        y = box.centery - 24
        for place, (card, label) in enumerate(self.cards):
            x = box.centerx + pitch * (place - (len(self.cards) - 1) / 2)
            canvas.put(
                card_picture(card, deck_for(rules, four_colour), size, layout.tilt(card)), (x, y)
            )
            below = y + layout.CARD_HEIGHT * size / 2 + 32
            canvas.text(
                label, theme.HEADING.sized(30).tinted(theme.GLEAM), (x, below), width=pitch - 6
            )


class Bar(NamedTuple):
    """A bar has a `label` under it, and its `figure` at its end. `value` may be negative."""

    label: str
    value: float
    figure: str


class Bars(Illustration):
    """This is a bar chart. The bars at the indexes in `lit` are gold, and in `poor` salmon."""

    weight = 1.16

    def __init__(
        self,
        heading: str,
        caption: str,
        bars: Sequence[Bar],
        lit: Collection[int],
        poor: Collection[int] = (),
    ) -> None:
        super().__init__(heading, caption)
        self.bars, self.lit, self.poor = bars, lit, poor

    def in_words(self, rules: Rules) -> str:
        return "A bar chart. " + "; ".join(f"{bar.label}: {bar.figure}" for bar in self.bars)

    def draw_picture(self, canvas: Canvas, box: FRect, rules: Rules, *, four_colour: bool) -> None:
        plates.draw_plate(canvas, box, plates.PANEL)
        values = [bar.value for bar in self.bars]
        high, low = max(0, *values), min(0, *values)
        top, bottom = box.top + (44 if high else 22), box.bottom - (82 if low else 58)
        scale = (bottom - top) / ((high - low) or 1)
        zero, pitch = top + high * scale, min(150, (box.width - 36) / len(self.bars))
        for place, (label, value, figure) in enumerate(self.bars):
            x = box.centerx + pitch * (place - (len(self.bars) - 1) / 2)
            bar = FRect(0, zero - max(0, value) * scale, min(70, pitch * 0.72), abs(value) * scale)
            colour, style = self._look(place)
            canvas.fill(colour, bar.move_to(centerx=x))
            end = bar.bottom + 15 if value < 0 else bar.top - 15
            canvas.text(figure, style.sized(19), (x, end), width=pitch + 2)
            canvas.text(label, style.sized(22), (x, box.bottom - 30), width=pitch - 2)
        if low:
            canvas.fill(theme.BRASS_DARK, FRect(box.left + 18, zero, box.width - 36, 1.2))

    def _look(self, place: int) -> tuple[str, theme.Style]:
        """Return the colour of a bar, and the style of its words."""
        if place in self.lit:
            return _LIT_BAR, theme.STRONG.tinted(theme.GLEAM)
        if place in self.poor:
            return theme.LOSS, theme.STRONG.tinted(theme.LOSS)
        return _DIM_BAR, theme.NOTE


class Lines(Illustration):
    """This is a short table in a panel. Each line has words, and a figure at its right."""

    def __init__(
        self,
        heading: str,
        caption: str,
        lines: Sequence[tuple[str, str]],
        lit: Collection[int] = (),
    ) -> None:
        super().__init__(heading, caption)
        self.lines, self.lit = lines, lit

    def in_words(self, rules: Rules) -> str:
        return "; ".join(f"{words}: {figure}".strip(":. ") for words, figure in self.lines)

    def draw_picture(self, canvas: Canvas, box: FRect, rules: Rules, *, four_colour: bool) -> None:
        plates.draw_plate(canvas, box, plates.PANEL)
        inner = box.inflate(-52, -20)
        pitch = min(56, inner.height / len(self.lines))
        size = min(23, round(pitch * 0.62))
        for place, (words, figure) in enumerate(self.lines):
            y = inner.centery + pitch * (place - (len(self.lines) - 1) / 2)
            ink = theme.GLEAM if place in self.lit else theme.IVORY
            strong = theme.STRONG.sized(size).tinted(ink)
            taken = canvas.text(figure, strong, (inner.right, y), RIGHT, inner.width * 0.6)
            style = strong if place in self.lit else theme.BODY.sized(size)
            canvas.text(words, style, (inner.left, y), LEFT, inner.width - taken - 12)
            if place:
                canvas.fill("#2C4433", FRect(inner.left, y - pitch / 2, inner.width, 1))
