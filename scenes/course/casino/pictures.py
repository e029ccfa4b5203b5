"""This module has the illustrations of the lesson on the casino: signals, chips and side bets."""

from collections.abc import Sequence

from pygame import FRect, Surface

from game import Card, Move, Rules
from game.cards import parse_cards
from game.course.casino import words
from game.narration import card_names
from scenes.course.lesson import Illustration
from sprites.paint import plates, theme
from sprites.paint.canvas import CENTRE, Canvas
from sprites.paint.pictures import PictureCache, Point, artwork, picture
from sprites.table import layout
from sprites.table.card import card_picture, deck_for
from sprites.table.chip import SMALL, chips_in_rack, draw_stack
from sprites.table.faces import Deck
from sprites.table.felt import patch_of_felt

#: The size of a signal's artwork, and of the patch of felt that it lies on.
_SIGNAL_SIZE = 260, 278
_PATCH_SIZE = 260, 282
#: The cards under each signal, unless it is given others.
_SIGNALLED_HANDS = {
    Move.HIT: "5H 3S",
    Move.STAND: "10D 9C",
    Move.DOUBLE: "6D 5C",
    Move.SPLIT: "8H 8S",
    Move.SURRENDER: "10S 6H",
}
_BET = 25, 25


@picture
def _hand_signal(cache: PictureCache, move: Move) -> Surface:
    """Paint a hand that signals a move."""
    return cache.svg(artwork(f"signal-{move}"), *_SIGNAL_SIZE)


def _draw_fan(canvas: Canvas, cards: Sequence[Card], deck: Deck, size: float, at: Point) -> None:
    """Draw overlapping cards of `size`, centred on `at`."""
    pitch = layout.CARD_WIDTH * size * (0.7 if len(cards) < 3 else 0.42)
    for place, card in enumerate(cards):
        x = at[0] + pitch * (place - (len(cards) - 1) / 2)
        canvas.put(card_picture(card, deck, size, layout.tilt(card)), (x, at[1]))


class HandSignal(Illustration):
    """This shows the signal for a move from above, with the player's cards and bet."""

    weight = 0.5

    def __init__(self, move: Move, cards: str = "") -> None:
        super().__init__(move.title(), words.SIGNALS[move])
        self.move, self._cards = move, parse_cards(cards or _SIGNALLED_HANDS[move], 1)

    def in_words(self, rules: Rules) -> str:
        return words.SIGNALS[self.move]

    def draw_picture(self, canvas: Canvas, box: FRect, rules: Rules, *, four_colour: bool) -> None:
        canvas.put(patch_of_felt(*_PATCH_SIZE), box.center)
        left, top = FRect((0, 0), _PATCH_SIZE).move_to(center=box.center).topleft
        _draw_fan(canvas, self._cards, deck_for(rules, four_colour), 0.38, (left + 130, top + 62))
        for stack in range(2 if self.move in (Move.DOUBLE, Move.SPLIT) else 1):
            draw_stack(canvas, _BET, (left + 50 + 62 * stack, top + 152), SMALL)
        canvas.put(_hand_signal(self.move), box.center)


class ChipColours(Illustration):
    """This shows a few chips of each of `values`, in dollars, over the name of their colour."""

    def __init__(self, values: Sequence[int] = tuple(words.CHIP_NAMES)) -> None:
        super().__init__(*words.CHIP_COLOURS)
        self._values = values

    def in_words(self, rules: Rules) -> str:
        return "; ".join(f"{words.CHIP_NAMES[value]}, ${value}" for value in self._values)

    def draw_picture(self, canvas: Canvas, box: FRect, rules: Rules, *, four_colour: bool) -> None:
        plates.draw_plate(canvas, box, plates.PANEL)
        cells = layout.row(box.inflate(-28, 0), len(self._values), 0)
        for value, cell in zip(self._values, cells, strict=True):
            canvas.put(chips_in_rack(value, 108), (cell.centerx, cell.centery - 22))
            canvas.text(words.CHIP_NAMES[value], theme.HEADING, (cell.centerx, cell.centery + 70))


class SideBetHands(Illustration):
    """This shows a winning hand for each side bet, with the bet's name and what wins it."""

    def __init__(self) -> None:
        super().__init__(*words.WINNING_HANDS)
        self._bets = [
            (name, wins, parse_cards(cards, 1)) for name, wins, cards in words.SIDE_BET_EXAMPLES
        ]

    def in_words(self, rules: Rules) -> str:
        return " ".join(
            f"{name}: {wins.rstrip('.')}, such as {card_names(cards)}."
            for name, wins, cards in self._bets
        )

    def draw_picture(self, canvas: Canvas, box: FRect, rules: Rules, *, four_colour: bool) -> None:
        deck, cells = deck_for(rules, four_colour), layout.row(box, len(self._bets), 10)
        for (name, wins, cards), cell in zip(self._bets, cells, strict=True):
            _draw_fan(canvas, cards, deck, 0.6, (cell.centerx, cell.top + 90))
            style = theme.HEADING.tinted(theme.GLEAM)
            canvas.text(name, style, (cell.centerx, cell.top + 198))
            at = cell.centerx, cell.top + 234
            canvas.paragraph(wins, theme.BODY.sized(20), at, cell.width - 10, CENTRE)
