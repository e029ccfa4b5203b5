"""This module works out where each hand and each card of a view lies on the table."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from game import Card, View
from sprites.table import layout
from sprites.table.layout import CARD_HEIGHT, CARD_WIDTH, DEALER, PLAYER, Pose, fan

#: Cards that are dealt before the bet lie here, clear of the betting circle.
_BEFORE_THE_BET = FRect(420, 222, 480, CARD_HEIGHT)
#: A lone hand that is being celebrated moves here, to make room for the words.
_CELEBRATED_HAND = FRect(80, 222, 500, CARD_HEIGHT)
#: The two cards of a celebrated blackjack lean apart.
_BLACKJACK_POSES = Pose(254, 346, 1, 6), Pose(406, 346, 1, -6)
#: Three or four hands take some of the dealer's side.
_MANY_HANDS = FRect(30, 222, 1045, CARD_HEIGHT)
_DEALER_BESIDE_MANY = FRect(1135, 222, 435, CARD_HEIGHT)


class Seating(NamedTuple):
    """A seating gives the place of every hand and card in a view, in table units."""

    view: View
    #: The extra felt that a wide window has on each side of the table.
    margin: float = 0
    #: Whether the player's cards have made way for a celebration.
    celebrated: bool = False

    @property
    def sides(self) -> tuple[FRect, FRect]:
        """Return the areas for the player's cards and for the dealer's.

        A lane for chips is always left between them.
        """
        count = len(self.view.hands)
        extra_width = min(self.margin, 90 * max(0, count - 1))
        player, dealer = (_MANY_HANDS, _DEALER_BESIDE_MANY) if count > 2 else (PLAYER, DEALER)
        return player.inflate(2 * extra_width, 0), dealer.move(extra_width, 0)

    @property
    def boxes(self) -> list[FRect]:
        """Return the area for each of the player's hands, from left to right."""
        hands, side = self.view.hands, self.sides[0]
        if len(hands) > 1:
            return layout.row(side.inflate(-18, 0), len(hands), 36 if len(hands) == 2 else 24)
        if self.celebrated:
            return [_CELEBRATED_HAND for _ in hands]
        return [side if hand.bet else _BEFORE_THE_BET for hand in hands]

    def places(self) -> Iterator[tuple[Pose, Card | None]]:
        """Yield each card's pose and the card, or None if it is face down.

        The player's hands come first, in order, and then the dealer's.
        """
        view = self.view
        fans: list[tuple[Sequence[Pose], Sequence[Card | None]]] = [
            (fan(box, len(hand.cards), doubled=hand.doubled and len(hand.cards) == 3), hand.cards)
            for hand, box in zip(view.hands, self.boxes, strict=True)
        ]
        if self.celebrated and view.has_blackjack:
            fans = [(_BLACKJACK_POSES, view.hands[0].cards)]
        fans.append((fan(self.sides[1], len(view.dealer.cards)), view.dealer.cards))
        for poses, held in fans:
            for pose, card in zip(poses, held, strict=True):
                yield pose._replace(angle=pose.angle or layout.tilt(card)), card

    def outlines(self) -> list[FRect]:
        """Return the box that each card covers, in the order of `places`, ignoring slight tilts."""
        sizes = {False: (CARD_WIDTH, CARD_HEIGHT), True: (CARD_HEIGHT, CARD_WIDTH)}
        return [
            FRect((0, 0), sizes[pose.angle == layout.SIDEWAYS])
            .scale_by(pose.size)
            .move_to(center=pose[:2])
            for pose, _ in self.places()
        ]

    @property
    def lane(self) -> tuple[float, float]:
        """Return the left and right x of the gap between the player's cards and the dealer's."""
        outlines = self.outlines()
        dealer_cards = len(self.view.dealer.cards)
        return max(box.right for box in outlines[:-dealer_cards]), outlines[-dealer_cards].left
