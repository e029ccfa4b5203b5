"""This module has the patch of felt on which a player lays out the hand to look up."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game import Card, Rules
from game.hand import Hand, Total
from game.lookup.described import RANKS, DescribedHand
from sprites.paint import plates, theme
from sprites.paint.canvas import Canvas
from sprites.table import layout
from sprites.table.card import card_picture, deck_for
from sprites.table.felt import patch_of_felt
from sprites.table.tags import draw_tag, soft_label
from sprites.widgets import Button, QuietWindowButton, Widget

_FELT = FRect(116, 268, 760, 500)
#: The areas for the player's cards and for the dealer's.
_MINE = FRect(150, 330, 312, 190)
_DEALERS = _MINE.move_to(left=530)
_HEADING = theme.ENGRAVED.sized(18)._replace(tracking=5)
_TAG_Y = 556
_FIRST_BUTTON = FRect(0, 604, 56, 48)
_BUTTONS_ACROSS = 5
_TAKE_BACK = FRect(536, 796, 220, 46)
_CLEAR = FRect(768, 796, 108, 46)
_HOW = "Choose a button to add that card. A jack, queen or king is a 10."

#: This adds a card of some rank to one side of a hand, and gives None if it cannot be added.
_Adding = Callable[[DescribedHand, str], DescribedHand | None]


class HandBuilder:
    """This has a button for each rank on each side, and calls `on_change` after every edit."""

    def __init__(self, rules: Rules, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        #: The hand as it was after each edit, so that a card can be taken back.
        self._history = [DescribedHand(rules)]
        self._rank_buttons: list[tuple[Button, _Adding]] = [
            (Button(rank, _button_box(area, place), partial(self._add, adding, rank)), adding)
            for area, adding in (
                (_MINE, DescribedHand.with_mine),
                (_DEALERS, DescribedHand.with_dealers),
            )
            for place, rank in enumerate(RANKS)
        ]
        for button, adding in self._rank_buttons:
            whose = "your hand" if adding is DescribedHand.with_mine else "the dealer’s"
            button.name = f"Add {button.label} to {whose}"
        self._take_back = QuietWindowButton("Take a card back", _TAKE_BACK, self._undo)
        self._clear = QuietWindowButton("Clear", _CLEAR, partial(self._go_back_to, 1))
        for button, _ in (*self._rank_buttons, (self._take_back, None)):
            button.repeats = True  # a pair is two quick clicks
        self._enable_buttons()

    @property
    def hand(self) -> DescribedHand:
        return self._history[-1]

    @property
    def widgets(self) -> list[Widget]:
        return [*(button for button, _ in self._rank_buttons), self._take_back, self._clear]

    def move_to(self, rules: Rules) -> None:
        """Keep the cards, and change the table."""
        self._history = list(dict.fromkeys(hand.at(rules) for hand in self._history))
        self._changed()

    def _add(self, adding: _Adding, rank: str) -> None:
        if (hand := adding(self.hand, rank)) and hand != self.hand:
            self._history.append(hand)
            self._changed()

    def _undo(self) -> None:
        self._go_back_to(len(self._history) - 1)

    def _go_back_to(self, length: int) -> None:
        del self._history[length:]
        self._changed()

    def _changed(self) -> None:
        self._enable_buttons()
        self._on_change()

    def _enable_buttons(self) -> None:
        for button, adding in self._rank_buttons:
            button.enabled = adding(self.hand, button.label) is not None
        self._take_back.enabled = self._clear.enabled = len(self._history) > 1

    def draw(self, canvas: Canvas, *, four_colour: bool) -> None:
        """Draw the felt and the cards. The window draws the buttons."""
        with canvas.transcript.set_aside():
            self._draw_cards(canvas, four_colour=four_colour)
        for whose, cards in (("Your hand", self.hand.mine), ("Dealer", self.hand.dealers)):
            ranks = ", ".join(card.rank for card in cards)
            canvas.transcript.add(f"{whose}: {ranks or 'no cards yet'}")
        canvas.text(_HOW, theme.BODY.sized(19), (_FELT.centerx, 740))

    def _draw_cards(self, canvas: Canvas, *, four_colour: bool) -> None:
        canvas.put(patch_of_felt(*_FELT.size), _FELT.center)
        deck = deck_for(self.hand.rules, four_colour)
        for heading, area, cards in (
            ("Your hand", _MINE, self.hand.mine),
            ("Dealer", _DEALERS, self.hand.dealers),
        ):
            plates.draw_heading(canvas, heading, (area.centerx, 301), area.width, _HEADING)
            for card, pose in zip(cards, layout.fan(area, len(cards)), strict=True):
                x = area.centerx if len(cards) == 1 else pose.x
                canvas.put(card_picture(card, deck, pose.size, layout.tilt(card)), (x, pose.y))
            if not cards:
                canvas.put(plates.outline_box(133, 186, 9, theme.BRASS), area.center, opacity=0.6)
        _draw_total(canvas, _MINE, self.hand.mine, "Your total", plates.IVORY_TAG)
        _draw_total(canvas, _DEALERS, self.hand.dealers, "Showing", plates.DARK_TAG)


def _button_box(area: FRect, place: int) -> FRect:
    """Return the box of the rank button with this number, under the cards in `area`."""
    down, across = divmod(place, _BUTTONS_ACROSS)
    return _FIRST_BUTTON.move(area.left + 64 * across, 56 * down)


def _draw_total(
    canvas: Canvas, area: FRect, cards: tuple[Card, ...], label: str, tone: plates.Tone
) -> None:
    if cards:
        hand = Hand.of(cards)
        label = "".join(soft_label(hand)) or label
        tone = plates.RED_TAG if hand.total > 21 else tone
        draw_tag(canvas, area, Total(hand.total, hand.soft), label, "", tone, _TAG_Y)
