"""The tag under each hand, and the frame around a live one."""

from pygame import FRect, Surface

from game import DealerView, HandView, Phase, View
from game.hand import WINS, Status, Total
from game.money import dollars, signed
from game.payout import INSURANCE_PAYS
from game.result_words import dealer_status, hand_status
from sprites.paint import theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.paint.effects import widened
from sprites.paint.pictures import PictureCache, picture
from sprites.paint.plates import DARK_TAG, IVORY_TAG, RED_TAG, Tone, disc, draw_plate
from sprites.paint.shapes import chamfered, faint, path
from sprites.table.layout import BESIDE_MOVES, TAG_Y

_DETAIL = theme.STRONG.sized(17)


@picture
def _frame(cache: PictureCache, width: float, height: float) -> Surface:
    outer = chamfered(72, height, 15, 1)
    shapes = (
        faint(0.09, path(outer, theme.BRASS_LIGHT)),
        path(outer, stroke=theme.BRASS_LIGHT, pen=1.8),
        faint(0.5, path(chamfered(72, height, 12, 7), stroke=theme.BRASS, pen=1)),
    )
    return widened(cache.svg("".join(shapes), 72, height), cache.px(width))


@picture
def _pointer(cache: PictureCache) -> Surface:
    return cache.svg(path("M1,1 H27 L14,16 Z", theme.BRASS_LIGHT, theme.BRASS_DARK, 1), 28, 17)


def draw_live_frame(canvas: Canvas, box: FRect) -> None:
    frame = FRect(box.x - 9, box.y - 22, box.width + 18, TAG_Y - box.y + 22)
    canvas.put(_frame(round(frame.width), round(frame.height)), frame.center)
    canvas.put(_pointer(), (frame.centerx, frame.top + 4))


def draw_insurance(canvas: Canvas, view: View) -> None:
    """The stake while it lies in the betting box, and then what became of it."""
    box, lost = BESIDE_MOVES, view.insurance_net < 0
    draw_plate(canvas, box, RED_TAG if lost else DARK_TAG)
    figure = dollars(view.insurance) if view.insurance else signed(view.insurance_net)
    note = "No blackjack" if lost else f"Pays {INSURANCE_PAYS}"
    lines = (
        ("Insurance", theme.LABEL, 16),
        (figure, theme.HEADING.sized(22), 39),
        (note, _DETAIL, 61),
    )
    for text, style, y in lines:
        canvas.text(text, style, (box.centerx, box.top + y), width=box.width - 16)


def draw_tags(canvas: Canvas, view: View, boxes: list[FRect], dealers: FRect) -> None:
    for number, (hand, box) in enumerate(zip(view.hands, boxes, strict=True), start=1):
        if not hand.cards:
            continue
        status, detail = hand_status(view, hand), ""
        if len(boxes) > 1:
            detail = _detail(canvas, number, hand, box.width - 62)
        else:
            status = " · ".join([*_softness(hand), status])
        to_move = hand.status is Status.LIVE and view.phase is Phase.PLAYER_TURN
        lit = to_move or hand.outcome in WINS
        tone = RED_TAG if hand.total > 21 else IVORY_TAG if lit else DARK_TAG
        _draw_tag(canvas, box, _figure(hand), status, detail, tone)
    if (dealer := view.dealer).total:
        status = " · ".join([*_softness(dealer), dealer_status(view)])
        _draw_tag(
            canvas, dealers, _figure(dealer), status, "", RED_TAG if dealer.total > 21 else DARK_TAG
        )


def _figure(hand: HandView | DealerView) -> str:
    return str(Total(hand.total, hand.soft)).removeprefix("soft ")


def _softness(hand: HandView | DealerView) -> list[str]:
    """A lone ace is only an ace, and a 21 is past caring."""
    return [f"Soft {hand.total}"] if hand.soft and 11 < hand.total < 21 else []


def _detail(canvas: Canvas, number: int, hand: HandView, room: float) -> str:
    """If not all of it fits, the bet goes: the betting box has that too."""
    parts = [f"Hand {number}", *_softness(hand), dollars(hand.bet)]
    return " · ".join(parts if canvas.measure(" · ".join(parts), _DETAIL) <= room else parts[:-1])


def _draw_tag(canvas: Canvas, box: FRect, total: str, status: str, detail: str, tone: Tone) -> None:
    ink = theme.INK if tone is IVORY_TAG else theme.IVORY
    style = theme.TAG if tone is DARK_TAG else theme.TAG.tinted(ink)
    narrow = box.width < 280
    if narrow:
        style = style._replace(tracking=0.3)
    across, margin = (48, 7) if narrow else (56, 14)
    room = box.width + 16 - across - 2 * margin
    if canvas.measure(status, style) > room:  # a huge sum is in the line below anyway
        status = status.split()[0]
    words = max(canvas.measure(status, style, room), canvas.measure(detail, _DETAIL, room))
    left = box.centerx - (across + words + 2 * margin) / 2
    height = 48 if detail else 38
    plate = FRect(left + across / 2, TAG_Y - height / 2, across / 2 + words + 2 * margin, height)
    draw_plate(canvas, plate, tone)
    canvas.put(disc(across, tone.face[0], False), (left + across / 2, TAG_Y))
    figure = theme.Style(theme.Face.SERIF_BOLD, across * 0.53, ink)
    canvas.text(total, figure, (left + across / 2, TAG_Y))
    x = left + across + margin - 2
    canvas.text(status, style, (x, TAG_Y - (10 if detail else 0)), LEFT, room)
    canvas.text(detail, _DETAIL.tinted(ink), (x, TAG_Y + 11), LEFT, room)
