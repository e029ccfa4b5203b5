"""This module draws what the coach shows on the table: explanations, notes and the card count."""

from collections.abc import Sequence

from pygame import FRect

from game import Move
from game.coach.advice import Advice
from game.coach.words import Explanation, Price, explain, verdict_words
from game.counting.count import Count
from game.counting.systems import System
from game.counting.words import count_text
from sprites.paint import plates, theme
from sprites.paint.canvas import CENTRE, LEFT, LINE_SPACING, RIGHT, Canvas
from sprites.paint.lettering import fitted
from sprites.panels.value_bars import draw_value_bars
from sprites.table import layout

#: The panel's place once the move buttons have gone.
WIDE_BOX = FRect(60, 558, 1016, 216)
#: Its place in a quiz, where the verdict is the main thing to read. Its foot is left free.
VERDICT_BOX = FRect(60, 552, 1024, 226)
#: Its place to the left of the "Play Again?" window.
NARROW_BOX = FRect(60, 558, 446, 216)

_MARGIN = 22


def draw_advice(
    canvas: Canvas,
    advice: Advice,
    made: Move | None = None,
    *,
    numbers: bool,
    prefix: str = "",
    box: FRect = layout.COACH,
) -> None:
    """Draw the coach's advice, or its verdict on the move `made`, in `box`.

    `numbers` is whether each move's value is shown. `prefix` comes before the verdict.
    """
    label, ink = "Coach", theme.BRASS_LIGHT
    if made:
        label = prefix + verdict_words(advice, made)
        ink = theme.GAIN if made in advice.right_moves else theme.LOSS
    shown = advice if numbers else None
    draw_explanation(canvas, box, label, explain(advice, made), numbers=shown, ink=ink)


def draw_explanation(
    canvas: Canvas,
    box: FRect,
    label: str,
    explanation: Explanation,
    *,
    numbers: Advice | None = None,
    ink: str = theme.BRASS_LIGHT,
) -> None:
    """Draw a rule, its reason and any price in `box`, under a small `label` in `ink`.

    If `numbers` is given, the values of its moves take the place of the price.
    """
    plates.draw_plate(canvas, box, plates.COACH)
    if box == NARROW_BOX:
        _draw_narrow(canvas, box, label, ink, explanation, numbers)
        return
    is_wide, has_side = box in (WIDE_BOX, VERDICT_BOX), numbers or explanation.price
    side_width = 340 if box == WIDE_BOX else 290 if is_wide else 262 if numbers else 236
    side = FRect(box.right - side_width - 16, box.top + 7, side_width, box.height - 14)
    width = (side.left - 24 if has_side else box.right - _MARGIN) - box.left - _MARGIN
    if is_wide:
        side.height = side.height if numbers and box == WIDE_BOX else 150
        left = box.left + 32
        canvas.text(label, theme.LABEL.tinted(ink), (left, box.top + 30), LEFT, width)
        canvas.text(explanation.rule, theme.TITLE.sized(36), (left, box.top + 68), LEFT, width)
        sizes = (21,) if box == WIDE_BOX else (26, 24, 22, 20, 17)
        style = _largest_in_two_lines(canvas, explanation.reason, sizes, width - 10)
        canvas.paragraph(explanation.reason, style, (left, box.top + 108), width - 10)
    else:
        _draw_words(canvas, box, label, ink, explanation.rule, explanation.reason, width)
    if has_side:
        canvas.fill(theme.DIVIDER, FRect(side.left - 12, box.top + 14, 1.2, side.height - 14))
    if numbers:
        draw_value_bars(canvas, numbers, side)
    elif explanation.price:
        _draw_price(canvas, side, explanation.price)


def _largest_in_two_lines(
    canvas: Canvas, words: str, sizes: Sequence[int], width: float
) -> theme.Style:
    """Return the body style in the first of `sizes` that fits `words` in two lines, or the last."""
    fitting = (n for n in sizes if len(canvas.wrap(words, theme.BODY.sized(n), width)) <= 2)
    return theme.BODY.sized(next(fitting, sizes[-1]))


def _draw_narrow(
    canvas: Canvas,
    box: FRect,
    label: str,
    ink: str,
    explanation: Explanation,
    numbers: Advice | None,
) -> None:
    """Draw an explanation in one column, and leave its foot free for the switch."""
    left, width = box.left + _MARGIN, box.width - 2 * _MARGIN
    if numbers:
        canvas.text(explanation.rule, theme.TITLE.sized(27), (left, box.top + 28), LEFT, width)
        draw_value_bars(canvas, numbers, FRect(left, box.top + 48, width, 122))
        return
    _draw_words(canvas, box, label, ink, explanation.rule, explanation.reason, width)
    if price := explanation.price:
        style = theme.STRONG.sized(19).tinted(theme.LOSS)
        canvas.text(f"{price.lead} {price.figure}.", style, (left, box.top + 145), LEFT, width)


def _draw_price(canvas: Canvas, box: FRect, price: Price) -> None:
    """Draw a price's figure between its words. Long words shrink first, and then wrap."""
    is_large, parts = box.height > 120, (price.lead, price.rest)
    style, gap = theme.BODY.sized(20 if is_large else 17), 42 if is_large else 33
    for part in parts:
        _, style = fitted(part, style, box.width, canvas.scale)
    above, below = (len(canvas.wrap(part, style, box.width)) - 1 for part in parts)
    line_height = style.size * LINE_SPACING
    gap -= 5 * (above + below)  # to make room for the extra lines
    x, y = box.centerx, box.centery + (above - below) * line_height / 2
    canvas.paragraph(price.lead, style, (x, y - gap - above * line_height), box.width, CENTRE)
    figure = theme.FIGURE.sized(40 if is_large else 32).tinted(theme.LOSS)
    canvas.text(price.figure, figure, (x, y), width=box.width)
    canvas.paragraph(price.rest, style, (x, y + gap), box.width, CENTRE)


def draw_several(canvas: Canvas, box: FRect, label: str, items: Sequence[Explanation]) -> None:
    """Draw a list of rules, each with its price, and with its reason where there is room."""
    plates.draw_plate(canvas, box, plates.COACH)
    left, right = box.left + _MARGIN, box.right - _MARGIN
    room = int((box.height - 44) // 26)
    shown = items if len(items) <= room else items[: room - 1]
    pitch = min(84, (box.height - 44) / min(room, len(items)))
    canvas.text(label, theme.LABEL, (left, box.top + 22), LEFT, right - left)
    for row, (rule, reason, price) in enumerate(shown):
        y = box.top + 50 + pitch * row
        cost = theme.STRONG.sized(19).tinted(theme.LOSS)
        taken = canvas.text(f"cost {price.figure}" if price else "", cost, (right, y), RIGHT)
        style = theme.HEADING.sized(24 if pitch > 40 else 20).tinted(theme.BRASS_LIGHT)
        canvas.text(rule, style, (left, y), LEFT, right - left - taken - 12)
        note = theme.BODY.sized(17 if box == NARROW_BOX else 19)
        if 26 + 21 * len(canvas.wrap(reason, note, right - left)) <= pitch:
            canvas.paragraph(reason, note, (left, y + 24), right - left)
    if more := len(items) - len(shown):
        y = box.top + 50 + pitch * len(shown)
        canvas.text(f"And {more} more, which Review shows.", theme.NOTE, (left, y), LEFT)


def draw_note(
    canvas: Canvas,
    label: str,
    call: str,
    words: str = "",
    box: FRect = layout.COACH,
    ink: str = theme.BRASS_LIGHT,
) -> None:
    """Draw a panel of text in `box`: a small `label` in `ink`, the headline `call`, and `words`."""
    plates.draw_plate(canvas, box, plates.COACH)
    _draw_words(canvas, box, label, ink, call, words, box.width - 2 * _MARGIN)


def draw_large_note(
    canvas: Canvas, box: FRect, label: str, call: str, words: str, ink: str = theme.BRASS_LIGHT
) -> None:
    """Draw what `draw_note` does in larger type, for a `box` that is at least 144 high."""
    plates.draw_plate(canvas, box, plates.COACH)
    left, width = box.left + 32, box.width - 64
    canvas.text(label, theme.LABEL.tinted(ink), (left, box.top + 22), LEFT, width)
    canvas.text(call, theme.TITLE.sized(34), (left, box.top + 54), LEFT, width)
    style = _largest_in_two_lines(canvas, words, (24, 22, 20, 17), width)
    canvas.paragraph(words, style, (left, box.top + 91), width)


def _draw_words(
    canvas: Canvas, box: FRect, label: str, ink: str, call: str, words: str, width: float
) -> None:
    """Draw a `label` in the colour `ink`, the headline `call` and the paragraph `words`.

    They take the left `width` table units of `box`.
    """
    left = box.left + _MARGIN
    style, rows = theme.BODY.sized(19), (21, 49, 79)
    if len(canvas.wrap(words, style, width)) > 2:  # close up, to take three lines
        style, rows = style.sized(17), (16, 41, 66) if box.height < 150 else rows
    canvas.text(label, theme.LABEL.tinted(ink), (left, box.top + rows[0]), LEFT, width)
    canvas.text(call, theme.TITLE.sized(27), (left, box.top + rows[1]), LEFT, width)
    canvas.paragraph(words, style, (left, box.top + rows[2]), width)


def draw_count(canvas: Canvas, box: FRect, system: System, count: Count) -> None:
    """Draw the system's name and its counts in `box`: in a row, or if it is tall, in a column."""
    plates.draw_plate(canvas, box, plates.PANEL)
    left, top, y = box.left + 16, box.top, box.centery
    if box.width > 4 * box.height:
        name_at, running_at, true_at = (left, y), (left + 122, y), (left + 302, y)
    else:
        name_at, running_at, true_at = (left, top + 22), (left, top + 52), (left, top + 82)
    canvas.text(system.name, theme.NOTE, name_at, LEFT, 112)
    counts = [("Running", count.running, running_at), ("True", count.true, true_at)]
    for label, value, at in counts if system.is_balanced else counts[:1]:
        after = at[0] + canvas.text(label, theme.LABEL, at, LEFT) + 12
        canvas.text(count_text(value), theme.HEADING.sized(24), (after, at[1]), LEFT, 64)
