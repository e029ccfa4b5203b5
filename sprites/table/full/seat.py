"""This module draws one seat of a full table, apart from its cards: its frame, name and tags."""

from pygame import FRect, Surface

from game import HandView, Phase, Status, View
from game.hand import WINS, Total
from game.money import dollars, signed
from game.result_words import hand_status
from game.seats import Seat
from sprites.paint import theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.paint.effects import widened
from sprites.paint.pictures import PictureCache, picture
from sprites.paint.plates import DARK_TAG, IVORY_TAG, RED_TAG, disc, draw_plate
from sprites.paint.shapes import chamfered, faint, path
from sprites.table.badges import animal_badge, draw_persons_badge
from sprites.table.chip import TINY, draw_stack, in_chips
from sprites.table.full.row import ROW, HandPlace, SeatPlace
from sprites.table.layout import TAG_Y, Printing
from sprites.table.tags import bare_total, draw_tag, soft_label, tone_of

_BADGE_SIZE = 56
_NAME_Y = 217
_MONEY = theme.STRONG.sized(19)
#: A hand that is narrower than this has no room for the word "BUST".
_ROOM_FOR_BUST = 108


@picture
def _frame_ends(cache: PictureCache, *, is_bright: bool) -> Surface:
    """Paint a seat's frame at its least width."""
    outer = chamfered(72, ROW.height, 15, 1)
    if not is_bright:
        shapes = faint(0.1, path(outer, theme.FELT_DARK)) + faint(
            0.35, path(outer, stroke=theme.BRASS, pen=1)
        )
    else:
        inner = faint(0.5, path(chamfered(72, ROW.height, 12, 7), stroke=theme.BRASS, pen=1))
        light = faint(0.09, path(outer, theme.BRASS_LIGHT))
        shapes = light + path(outer, stroke=theme.BRASS_LIGHT, pen=1.8) + inner
    return cache.svg(shapes, 72, ROW.height)


@picture
def _frame(cache: PictureCache, width: int, *, is_bright: bool) -> Surface:
    """Paint a seat's frame, which is bright while the seat is to move."""
    return widened(cache.get(_frame_ends(is_bright=is_bright)), cache.px(width))


def draw_frame(canvas: Canvas, box: FRect, *, is_to_move: bool, is_gliding: bool) -> None:
    """Draw a seat's frame in `box`."""
    frame = _frame(round(box.width), is_bright=is_to_move)
    # A width that lasts for one frame would only push cards out of the cache.
    canvas.put(frame.painted(canvas.cache) if is_gliding else frame, box.center)


def draw_player(
    canvas: Canvas, box: FRect, seat: Seat, *, is_second: bool, is_to_move: bool
) -> None:
    """Draw the badge and the name of the player whose seat is `box`."""
    if seat.is_computer:
        canvas.put(animal_badge(seat.player, _BADGE_SIZE), box.midtop)
    else:
        draw_persons_badge(canvas, seat.player, box.midtop, _BADGE_SIZE, is_second_hand=is_second)
    style = theme.HEADING.sized(21).tinted(theme.GLEAM if is_to_move else theme.IVORY)
    canvas.text(seat.player, style, (box.centerx, _NAME_Y), width=box.width - 6)


def draw_seat_tags(canvas: Canvas, view: View, place: SeatPlace) -> None:
    """Draw the totals, and the bet or the result, of the seat that `view` is about."""
    if not view.hands:
        if view.phase in (Phase.PLAYER_TURN, Phase.DEALER_TURN, Phase.RESULT):
            words = "Sitting out" if view.cash else "Out of cash"
            canvas.text(words, theme.ASIDE.sized(20), place.box.center, width=place.box.width - 10)
        return
    hands = list(zip(view.hands, place.hands, strict=False))
    is_large = any(each.printing is Printing.FULL for each in place.hands)
    for number, (hand, hand_place) in enumerate(hands, start=1):
        if hand.cards and hand_place.printing is Printing.FULL:
            _draw_large_tag(canvas, view, hand, number, hand_place.box)
        elif hand.cards:
            _draw_total(canvas, hand, hand_place)
        if is_large and hand_place.printing is not Printing.FULL:
            _draw_money(canvas, hand_place.box.inflate(6, 0), [hand], hand.net)
    is_paid = view.hands[0].net is not None
    if not is_large or not view.hands[0].cards:
        _draw_money(canvas, place.box, list(view.hands), view.net if is_paid else None)
    if view.insurance:
        canvas.text("Insured", theme.LABEL._replace(tracking=0), (place.box.centerx, TAG_Y + 36))


def _draw_large_tag(canvas: Canvas, view: View, hand: HandView, number: int, box: FRect) -> None:
    status = " · ".join([*soft_label(hand), hand_status(view, hand)])
    detail = f"Hand {number} of {len(view.hands)}" if len(view.hands) > 1 else ""
    if detail:
        status, detail = hand_status(view, hand), " · ".join([detail, dollars(hand.bet)])
    elif hand.net is None:  # the bet lies beside the tag
        _draw_money(canvas, box.move_to(left=box.right - 112, width=112), [hand], None)
        box = box.move_to(width=box.width - 92, left=box.left - 14)
    draw_tag(canvas, box, Total(hand.total, hand.soft), status, detail, tone_of(view, hand))


def _draw_total(canvas: Canvas, hand: HandView, place: HandPlace) -> None:
    """Draw a small hand's total, which is red for a bust and ivory for a win."""
    total, (x, y) = bare_total(Total(hand.total, hand.soft)), place.total_at
    is_bust, has_won = hand.total > 21, hand.outcome in WINS
    if place.printing is Printing.TILE:
        ink = theme.LOSS if is_bust else theme.GAIN if has_won else theme.GLEAM
        canvas.text(total, theme.TAG._replace(tracking=0).tinted(ink), (x, y))
        return
    tone = RED_TAG if is_bust else IVORY_TAG if has_won else DARK_TAG
    if is_bust and place.box.width >= _ROOM_FOR_BUST:
        x -= 28
        draw_plate(canvas, FRect(x, y - 14, 76, 28), tone)
        canvas.text("Bust", theme.TAG.tinted(theme.IVORY)._replace(tracking=0.5), (x + 46, y))
    canvas.put(disc(40, tone.face[0], inlaid=False), (x, y))
    ink = theme.INK if has_won else theme.IVORY
    canvas.text(total, theme.Style(theme.Face.SERIF_BOLD, 22, ink), (x, y))


def _draw_money(canvas: Canvas, box: FRect, hands: list[HandView], net: int | None) -> None:
    """Draw at the foot of `box` the bets on some hands, or once they are paid, their `net`."""
    room = box.width - 12
    if net is not None:
        words = f"{'Wins' if net > 0 else 'Loses'} {dollars(abs(net))}" if net else "Tie"
        words = words if canvas.measure(words, _MONEY) <= room - 8 else signed(net)
        _draw_words(canvas, box, words, theme.gain_or_loss(net))
    elif hands[0].status is Status.SURRENDERED:
        _draw_words(canvas, box, "Gave up", theme.MIST)
    else:
        _draw_bets(canvas, box, hands)


def _draw_words(canvas: Canvas, box: FRect, words: str, ink: str) -> None:
    width = canvas.measure(words, _MONEY, box.width - 12)
    draw_plate(canvas, FRect(0, 0, width + 20, 32).move_to(center=(box.centerx, TAG_Y)), DARK_TAG)
    canvas.text(words, _MONEY.tinted(ink), (box.centerx, TAG_Y), width=box.width - 12)


def _draw_bets(canvas: Canvas, box: FRect, hands: list[HandView]) -> None:
    """Draw the sum of the bets, beside a stack of chips for each that there is room for."""
    figure = dollars(sum(hand.bet for hand in hands))
    stakes = [hand.bet // (1 + hand.doubled) for hand in hands for _ in range(1 + hand.doubled)]
    width = canvas.measure(figure, _MONEY, box.width - 12)
    stakes = stakes[: max(0, int((box.width - width - 16) // 18) - 1)]
    if not stakes:
        _draw_words(canvas, box, figure, theme.IVORY)
        return
    chips = TINY + 18 * (len(stakes) - 1)
    left = box.centerx - (chips + width + 12) / 2
    draw_plate(canvas, FRect(left + 12, TAG_Y - 15, chips + width + 2, 30), DARK_TAG)
    for place, cents in enumerate(stakes):
        draw_stack(canvas, in_chips(cents)[-3:], (left + TINY / 2 + 18 * place, TAG_Y), TINY)
    canvas.text(figure, _MONEY, (left + chips + 4, TAG_Y), LEFT)
