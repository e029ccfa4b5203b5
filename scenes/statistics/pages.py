"""This module draws the pages of Statistics. Each gets the figures of one scope, and no others."""

from pygame import FRect

from game.money import dollars, signed
from game.review import words
from game.review.records import Records
from game.review.report import Mistakes
from game.statistics import Statistics
from scenes.journal.query import still_going_over
from scenes.statistics.scopes import Money
from sprites.paint import plates, theme
from sprites.paint.canvas import CENTRE, LEFT, RIGHT, Canvas
from sprites.panels.graph import draw_graph
from sprites.panels.medal import draw_percent_medal
from sprites.table import layout
from sprites.table.marks import mark

#: Every page is drawn in this box.
PAGE = FRect(110, 372, 1380, 410)

_GAP = 16
_GRAPH = FRect(110, 402, 760, 290)
_LEDGER = FRect(920, 372, 570, 320)
_MEDAL = (260, 560)
_SKILLS = FRect(450, 490, 1040, 256)
_SKILL_HEIGHT = 64
#: Where a skill's score and its cost end, and where the bar for its cost lies.
_SCORE_X = 1190
_COST_X = 1350
_BAR = FRect(1364, 0, 110, 12)
_WORST_ROW = "#3B1826"
_PLAIN_BAR = "#7F93AC"
#: What each of the records is, by its field name in `Records`.
_ABOUT_RECORDS = {
    "highest_cash": "the most that you have held",
    "longest_game": "without leaving or restarting",
    "longest_run": "with no loss between them",
    "biggest_win": "in one round",
}

#: A tile has a label, a figure, and a few words on what the figure is.
_Tile = tuple[str, str, str]


def draw_hands(canvas: Canvas, tally: Statistics, *, ties_push: bool) -> None:
    """Draw the tally of hands. Pushes show if the table has them, or if there were any."""
    pushed = [("Hands pushed", f"{tally.pushed:,}", "ties, where you keep your bet")]
    counts = [
        ("Hands won", f"{tally.won:,}", ""),
        ("Hands lost", f"{tally.lost:,}", ""),
        *(pushed if ties_push or tally.pushed else []),
        ("Total hands played", f"{tally.played:,}", ""),
    ]
    largest = [
        ("Largest payoff", dollars(tally.largest_payoff), "the most won on one hand"),
        ("Largest loss", dollars(tally.largest_loss), "the most lost on one hand"),
    ]
    _draw_tiles(canvas, PAGE, [counts, largest])


def draw_records(canvas: Canvas, records: Records) -> None:
    """Draw the records, with a dash for any that has not been set."""
    tiles = [
        (label, figure if getattr(records, name) else "–", _ABOUT_RECORDS[name])
        for name, (label, figure) in words.record_figures(records).items()
    ]
    _draw_tiles(canvas, PAGE, [tiles[:2], tiles[2:]])


def _draw_tiles(canvas: Canvas, box: FRect, rows: list[list[_Tile]]) -> None:
    """Fill `box` with rows of large figures."""
    pitch = (box.height + _GAP) / len(rows)
    for down, tiles in enumerate(rows):
        strip = FRect(box.left, box.top + down * pitch, box.width, pitch - _GAP)
        boxes = layout.row(strip, len(tiles), _GAP)
        for (label, figure, note), tile in zip(tiles, boxes, strict=True):
            plates.draw_plate(canvas, tile, plates.WELL)
            x, room = tile.centerx, tile.width - 30
            canvas.text(label, theme.LABEL.sized(21), (x, tile.top + 36), width=room)
            canvas.text(figure, theme.FIGURE.sized(76), (x, tile.centery + 4), width=room)
            canvas.text(note, theme.NOTE, (x, tile.bottom - 30), width=room)


def draw_money(canvas: Canvas, money: Money) -> None:
    """Draw a graph of the money, and the ledger as a sum and in words."""
    ledger, rounds, title, points, luck = money
    canvas.text(title, theme.LABEL, (_GRAPH.left, PAGE.top + 10), LEFT)
    ends = ("Start", f"Round {rounds:,}") if rounds else ("No rounds yet.", "")
    draw_graph(canvas, _GRAPH, points, points[0], ends)
    result, *parts = words.ledger_parts(ledger)
    pitch = _LEDGER.height / (len(parts) + 1)
    for place, (label, meaning, cents) in enumerate([*parts, result]):
        top = _LEDGER.top + place * pitch
        if place:
            colour, weight = (theme.BRASS, 2) if place == len(parts) else (theme.DIVIDER, 1)
            canvas.fill(colour, FRect(_LEDGER.left, top, _LEDGER.width, weight))
        canvas.text(label, theme.HEADING, (_LEDGER.left, top + 27), LEFT)
        figure = theme.FIGURE.tinted(theme.gain_or_loss(cents))
        canvas.text(signed(cents), figure, (_LEDGER.right, top + pitch / 2), RIGHT, 280)
        canvas.text(meaning, theme.NOTE, (_LEDGER.left, top + 57), LEFT)
    told = words.ledger_words(ledger) if rounds > ledger.waiting else ""
    told = f"{told} {still_going_over(ledger.waiting) or luck}"
    canvas.paragraph(told, theme.BODY, (PAGE.left, _GRAPH.bottom + 36), PAGE.width)


def draw_mistakes(canvas: Canvas, mistakes: Mistakes) -> None:
    """Draw the share of decisions that were right, and a row for each kind that came up."""
    made, wrong, _ = mistakes.total
    waiting = still_going_over(mistakes.waiting)
    if not made:
        draw_notice(canvas, waiting or "You have had no decisions to make yet.")
        return
    draw_percent_medal(canvas, made - wrong, made, _MEDAL)
    left, width = _SKILLS.left, _SKILLS.width
    canvas.text(f"{words.score_words(mistakes)}.", theme.FIGURE, (left, PAGE.top + 18), LEFT, width)
    cost = f"{words.cost_words(mistakes)} {waiting}".strip()
    canvas.text(cost, theme.BODY, (left, PAGE.top + 56), LEFT, width)
    with canvas.transcript.set_aside():
        y = _SKILLS.top - 18
        canvas.text("Skill", theme.LABEL, (left + 46, y), LEFT)
        canvas.text("You got right", theme.LABEL, (_SCORE_X, y), RIGHT)
        canvas.text("What it cost", theme.LABEL, (_COST_X, y), RIGHT)
    rows = words.skill_rows(mistakes)
    most = max(row.totals.cost for row in rows)
    for place, row in enumerate(rows):
        box = FRect(left, _SKILLS.top + place * _SKILL_HEIGHT, width, _SKILL_HEIGHT)
        with canvas.transcript.read_as(
            f"{row.name}: {row.score} right, cost {row.cost}. {row.note}"
        ):
            _draw_skill(canvas, box, row, most)
    canvas.fill(theme.DIVIDER, box.move_to(top=box.bottom, height=1))
    canvas.text(words.ABOUT_COSTS, theme.NOTE, (left, box.bottom + 24), LEFT, width)


def _draw_skill(canvas: Canvas, box: FRect, row: words.SkillRow, most: float) -> None:
    """Draw one row of the report. It is red if its cost is `most`, the highest of any row."""
    cost, y = row.totals.cost, box.centery
    is_worst = cost == most > 0
    if is_worst:
        canvas.fill(_WORST_ROW, box)
    canvas.fill(theme.DIVIDER, box.move_to(height=1))
    canvas.put(mark(not row.totals.errors), (box.left + 21, y))
    canvas.text(row.name, theme.HEADING.sized(25), (box.left + 46, y - 12), LEFT)
    canvas.text(row.note, theme.NOTE, (box.left + 46, y + 16), LEFT, 530)
    canvas.text(row.score, theme.STRONG, (_SCORE_X, y), RIGHT, 160)
    ink = theme.LOSS if is_worst else theme.IVORY
    canvas.text(row.cost, theme.HEADING.tinted(ink), (_COST_X, y), RIGHT, 144)
    if cost:
        bar = _BAR.move_to(centery=y, width=_BAR.width * cost / most)
        canvas.fill(theme.LOSS if is_worst else _PLAIN_BAR, bar)


def draw_notice(canvas: Canvas, notice: str) -> None:
    """Draw the words that stand in for a page with no figures."""
    canvas.text(notice, theme.ASIDE, PAGE.center, CENTRE, PAGE.width)
