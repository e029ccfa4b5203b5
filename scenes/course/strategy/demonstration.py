"""This module draws a hand and its bet before a move, and after it."""

from pygame import FRect, Surface

from game import Rules
from game.cards import parse_cards
from game.course.strategy.picture_words import Demonstration
from game.money import DOLLAR, dollars
from game.narration import hand_words
from scenes.course.lesson import Illustration
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.paint.pictures import PictureCache, picture
from sprites.paint.shapes import path
from sprites.table import layout
from sprites.table.card import card_picture, deck_for
from sprites.table.chip import SMALL, draw_stack, in_chips

_CARD_SIZE = 0.6
_CARD_WIDTH = layout.CARD_WIDTH * _CARD_SIZE
_CARD_PITCH = 42
_HAND_GAP = 22
_ARROW_ROOM = 84
_STACK_PITCH = 66


@picture
def _arrow(cache: PictureCache) -> Surface:
    """Paint an arrow that points to the right."""
    return cache.svg(path("M1,12 H28 V2 L47,17 L28,32 V22 H1 Z", theme.BRASS_LIGHT), 48, 34)


def _width(cards: str) -> float:
    return _CARD_WIDTH + _CARD_PITCH * (len(cards.split()) - 1)


class BeforeAndAfter(Illustration):
    """This shows a hand with its chips, an arrow, and the hands and chips that a move leaves."""

    weight = 1.45

    def __init__(self, shown: Demonstration) -> None:
        super().__init__(shown.heading, shown.caption)
        self.hands = [shown.before, *shown.after]

    def in_words(self, rules: Rules) -> str:
        bet = rules.min_bet * DOLLAR
        before, *after = (
            f"{hand_words(parse_cards(cards, 1))}, with {dollars(bets * bet)} on it"
            for cards, bets in self.hands
        )
        return f"Before: {before}. After: {'; and '.join(after)}."

    def draw_picture(self, canvas: Canvas, box: FRect, rules: Rules, *, four_colour: bool) -> None:
        deck, bet = deck_for(rules, four_colour), rules.min_bet * DOLLAR
        gaps = [_ARROW_ROOM, *[_HAND_GAP] * (len(self.hands) - 2), 0]
        left = box.centerx - (sum(_width(cards) for cards, _ in self.hands) + sum(gaps)) / 2
        y = box.top + 86
        canvas.put(_arrow(), (left + _width(self.hands[0][0]) + _ARROW_ROOM / 2, y))
        for (cards, bets), gap in zip(self.hands, gaps, strict=True):
            for place, card in enumerate(parse_cards(cards, 1)):
                at = left + _CARD_WIDTH / 2 + place * _CARD_PITCH, y
                canvas.put(card_picture(card, deck, _CARD_SIZE, layout.tilt(card)), at)
            middle = left + _width(cards) / 2
            for place in range(bets):
                x = middle + _STACK_PITCH * (place - (bets - 1) / 2)
                draw_stack(canvas, in_chips(bet), (x, box.bottom - 72), SMALL)
            figure = " + ".join([dollars(bet)] * bets)
            canvas.text(figure, theme.HEADING.tinted(theme.GLEAM), (middle, box.bottom - 16))
            left += _width(cards) + gap
