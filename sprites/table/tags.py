"""This module draws the tags that give each hand's total and status, and a live hand's frame."""

from pygame import FRect, Surface

from game import DealerView, HandView, Phase, View
from game.hand import WINS, Hand, Status, Total
from game.money import dollars, signed
from game.payout import INSURANCE_PAYS
from game.result_words import dealer_status, hand_status
from sprites.paint import theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.paint.effects import widened
from sprites.paint.pictures import PictureCache, picture
from sprites.paint.plates import DARK_TAG, IVORY_TAG, RED_TAG, Tone, disc, draw_plate
from sprites.paint.shapes import chamfered, faint, path
from sprites.table.layout import TAG_Y

_DETAIL_STYLE = theme.STRONG.sized(17)
_LONE_ACE = Total(11, soft=True)


@picture
def _frame(cache: PictureCache, width: float, height: float) -> Surface:
    """Paint the faintly lit brass frame that goes round a live hand."""
    outer = chamfered(72, height, 15, 1)
    shapes = (
        faint(0.09, path(outer, theme.BRASS_LIGHT)),
        path(outer, stroke=theme.BRASS_LIGHT, pen=1.8),
        faint(0.5, path(chamfered(72, height, 12, 7), stroke=theme.BRASS, pen=1)),
    )
    return widened(cache.svg("".join(shapes), 72, height), cache.px(width))


@picture
def _pointer(cache: PictureCache) -> Surface:
    """Paint the small triangle that points down at a live hand."""
    return cache.svg(path("M1,1 H27 L14,16 Z", theme.BRASS_LIGHT, theme.BRASS_DARK, 1), 28, 17)


def draw_live_frame(canvas: Canvas, box: FRect) -> None:
    """Draw a frame and a pointer around the split hand in `box`, to show that it is to move."""
    frame = FRect(box.x - 9, box.y - 22, box.width + 18, TAG_Y - box.y + 22)
    canvas.put(_frame(round(frame.width), round(frame.height)), frame.center)
    canvas.put(_pointer(), (frame.centerx, frame.top + 4))


def draw_insurance(canvas: Canvas, view: View, box: FRect) -> None:
    """Draw a plate with the insurance stake, or with what it won or lost once it is settled."""
    lost = view.insurance_net < 0
    draw_plate(canvas, box, RED_TAG if lost else DARK_TAG)
    figure = dollars(view.insurance) if view.insurance else signed(view.insurance_net)
    note = "No blackjack" if lost else f"Pays {INSURANCE_PAYS}"
    lines = (
        ("Insurance", theme.LABEL, 16),
        (figure, theme.HEADING.sized(22), 39),
        (note, _DETAIL_STYLE, 61),
    )
    for text, style, y in lines:
        canvas.text(text, style, (box.centerx, box.top + y), width=box.width - 16)


def draw_tags(canvas: Canvas, view: View, boxes: list[FRect], dealers: FRect) -> None:
    """Draw a tag with the total and status under each of the player's hands, and the dealer's.

    `boxes` are the areas of the player's hands, and `dealers` is the area of the dealer's.
    """
    for number, (hand, box) in enumerate(zip(view.hands, boxes, strict=True), start=1):
        if not hand.cards:
            continue
        total = Total(hand.total, hand.soft)
        status = hand_status(view, hand)
        if len(boxes) > 1:
            detail = _detail(canvas, number, hand, box.width - 62)
        else:
            status = " · ".join([*soft_label(hand), status])
            detail = ""
        draw_tag(canvas, box, total, status, detail, tone_of(view, hand))
    draw_dealers_tag(canvas, view, dealers)


def draw_dealers_tag(canvas: Canvas, view: View, box: FRect) -> None:
    """Draw the tag under the dealer's cards, which lie in `box`, if any card shows."""
    if (dealer := view.dealer).total:
        status = " · ".join([*soft_label(dealer), dealer_status(view)])
        tone = RED_TAG if dealer.total > 21 else DARK_TAG
        draw_tag(canvas, box, Total(dealer.total, dealer.soft), status, "", tone)


def bare_total(total: Total) -> str:
    """Return a total as text with no "soft" before it, such as "17", or "A" for a lone ace."""
    return "A" if total == _LONE_ACE else str(total.points)


def tone_of(view: View, hand: HandView) -> Tone:
    """Return a tag's colours: red if the hand is bust, ivory if it is to move or won, else dark."""
    if hand.total > 21:
        return RED_TAG
    to_move = hand.status is Status.LIVE and view.phase is Phase.PLAYER_TURN
    return IVORY_TAG if to_move or hand.outcome in WINS else DARK_TAG


def soft_label(hand: Hand | HandView | DealerView) -> list[str]:
    """Return a list such as ["Soft 17"] for a soft hand, and otherwise an empty one.

    A lone ace and a 21 get no label, because their softness makes no difference.
    """
    return [f"Soft {hand.total}"] if hand.soft and 11 < hand.total < 21 else []


def _detail(canvas: Canvas, number: int, hand: HandView, room: float) -> str:
    """Return the second line of a split hand's tag, such as "Hand 2 · Soft 17 · $20".

    If that is wider than `room` table units, the bet is left out: the betting box shows it too.
    """
    parts = [f"Hand {number}", *soft_label(hand), dollars(hand.bet)]
    return " · ".join(
        parts if canvas.measure(" · ".join(parts), _DETAIL_STYLE) <= room else parts[:-1]
    )


def draw_tag(
    canvas: Canvas, box: FRect, total: Total, status: str, detail: str, tone: Tone, y: float = TAG_Y
) -> None:
    """Draw a tag under `box`, level with `y`: the total on a disc, `status` and any `detail`."""
    ink = theme.INK if tone is IVORY_TAG else theme.IVORY
    style = theme.TAG if tone is DARK_TAG else theme.TAG.tinted(ink)
    narrow = box.width < 280
    if narrow:
        style = style._replace(tracking=0.3)
    diameter, margin = (48, 7) if narrow else (56, 14)
    room = box.width + 16 - diameter - 2 * margin
    if canvas.measure(status, style) > room:  # a huge sum is in the line below anyway
        status = status.split()[0]
    text_width = max(
        canvas.measure(status, style, room), canvas.measure(detail, _DETAIL_STYLE, room)
    )
    left = box.centerx - (diameter + text_width + 2 * margin) / 2
    height = 48 if detail else 38
    plate = FRect(
        left + diameter / 2, y - height / 2, diameter / 2 + text_width + 2 * margin, height
    )
    draw_plate(canvas, plate, tone)
    canvas.put(disc(diameter, tone.face[0], inlaid=False), (left + diameter / 2, y))
    figure = theme.Style(theme.Face.SERIF_BOLD, diameter * 0.53, ink)
    canvas.text(bare_total(total), figure, (left + diameter / 2, y))
    x = left + diameter + margin - 2
    canvas.text(status, style, (x, y - (10 if detail else 0)), LEFT, room)
    canvas.text(detail, _DETAIL_STYLE.tinted(ink), (x, y + 11), LEFT, room)
