"""This module draws the parts of the casino test's report."""

from pygame import FRect

from game import Rules, View
from game.coach.advice import Advice
from game.counting.at_table import count
from game.counting.systems import System
from game.counting.words import count_text
from game.course.casino_test import report_words
from game.course.casino_test.marking import MarkedDecision
from game.course.casino_test.proctor import CountAnswer
from game.course.casino_test.report import CasinoReport, SkillMark
from game.course.casino_test.words import SKILLS
from game.narration import card_names
from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.panels.medal import blank_medal
from sprites.table.marks import mark
from sprites.table.small_card import small_card

#: The centre of the medal that has the verdict.
VERDICT = 282, 368
_ROWS = FRect(500, 358, 984, 184)
#: Where each of the table's columns is anchored, and how its text is aligned there.
_COLUMNS = (544, LEFT), (900, RIGHT), (1070, RIGHT), (1150, LEFT)
_BAR = FRect(1246, 0, 216, 12)
_FAILED_ROW = "#3B1A27"
_PLAIN_BAR = "#7F93AD"
_CARD_WIDTH = 52
#: The width that a hand's cards share, however many there are.
_HAND_WIDTH = 122


def draw_verdict(canvas: Canvas, report: CasinoReport, *, is_timed: bool) -> None:
    """Draw the medal, with "Ready" or "Not yet" and a mark for each skill."""
    (x, y), (lead, verdict) = VERDICT, report_words.verdict(report, is_timed=is_timed)
    canvas.put(blank_medal(), VERDICT)
    style = theme.HEADLINE if report.is_ready else theme.HEADLINE.sized(54).tinted(theme.IVORY)
    with canvas.transcript.read_as(f"{lead} {verdict}"):
        canvas.text(lead, theme.ASIDE.sized(23), (x, y - 50))
        canvas.text(verdict, style, (x, y - 2), width=186)
    for place, skill in enumerate(report.skills):
        canvas.put(mark(skill.has_passed), (x - 51 + 34 * place, y + 54))


def draw_headline(canvas: Canvas, report: CasinoReport, rules: Rules) -> None:
    """Draw what perfect play and the student's win in an hour, and the two lines under that."""
    pieces, left = report_words.headline(report), _ROWS.left
    size = min(37, int(36 * (_ROWS.width - 20) / canvas.measure("".join(pieces), theme.FIGURE)))
    with canvas.transcript.read_as("".join(pieces)):
        for place, piece in enumerate(pieces):
            style = (theme.TITLE if place % 2 else theme.FIGURE).sized(size)
            left += canvas.text(piece, style, (left, 220), LEFT)
    for y, line in ((262, report_words.risk(report)), (288, report_words.summary(report, rules))):
        canvas.text(line, theme.NOTE.sized(20), (_ROWS.left, y), LEFT, _ROWS.width)


def draw_skills(canvas: Canvas, report: CasinoReport) -> None:
    """Draw the table of the four skills."""
    for title, (x, align) in zip(report_words.COLUMNS, _COLUMNS, strict=True):
        canvas.text(title, theme.LABEL, (x, _ROWS.top - 21), align)
    height = _ROWS.height / len(report.skills)
    dearest = max(skill.rounded_cost for skill in report.skills)
    for place, skill in enumerate(report.skills):
        box = FRect(_ROWS.left, _ROWS.top + place * height, _ROWS.width, height)
        _draw_skill(canvas, box, skill, dearest)
    for line in range(len(report.skills) + 1):
        canvas.fill(theme.DIVIDER, FRect(_ROWS.left, _ROWS.top + line * height, _ROWS.width, 1))


def _draw_skill(canvas: Canvas, box: FRect, skill: SkillMark, dearest: int) -> None:
    y, (figure, note) = box.centery, report_words.cost(skill)
    if not skill.has_passed:
        canvas.fill(_FAILED_ROW, box)
    canvas.put(mark(skill.has_passed), (box.left + 20, y))
    money = theme.TITLE.sized(24).tinted(theme.IVORY if skill.has_passed else theme.LOSS)
    texts = SKILLS[skill.kind], *report_words.score(skill)
    styles = theme.HEADING.sized(24), theme.STRONG, theme.NOTE.sized(22)
    for text, style, (x, align) in zip(texts, styles, _COLUMNS, strict=False):
        canvas.text(text, style, (x, y), align)
    canvas.text(figure, money, (_COLUMNS[-1][0], y), LEFT, 88)
    canvas.text(note, theme.NOTE, (_BAR.left, y), LEFT, box.right - _BAR.left)
    canvas.transcript.add(f"{texts[0]} {'passes' if skill.has_passed else 'does not pass yet'}")
    if skill.rounded_cost:
        bar = _BAR.move_to(width=max(3, _BAR.width * skill.rounded_cost / dearest), centery=y)
        canvas.fill(_PLAIN_BAR if skill.has_passed else theme.LOSS, bar)


def review_box(box: FRect) -> FRect:
    """Return the place of the Review button in an error's `box`."""
    return FRect(box.right - 120, box.bottom - 56, 104, 42)


def draw_error(
    canvas: Canvas, box: FRect, error: MarkedDecision, system: System, *, four_colour: bool
) -> None:
    """Draw one error in `box`: its cards or its count, what was right, and what it cost."""
    words, view = report_words.error_words(error, system), error.decision.view
    left, right, y = box.left + 22, box.right - 22, box.top + 54
    plates.draw_plate(canvas, box, plates.WELL)
    if isinstance(error.advice, Advice):
        _draw_hand(canvas, view, left, y, four_colour=four_colour)
    elif isinstance(error.decision, CountAnswer):
        canvas.text("The dealer asked", theme.LABEL, (left, y - 20), LEFT)
        canvas.text("for the count", theme.ASIDE.sized(28), (left, y + 14), LEFT)
    else:
        canvas.text(f"A bet at a {system.count_name} of", theme.NOTE, (left, y - 22), LEFT)
        number = count_text(count(view, system).to_act_on)
        canvas.text(number, theme.FIGURE.sized(42), (left, y + 16), LEFT)
    canvas.text(words.price, theme.TITLE.sized(32).tinted(theme.LOSS), (right, y - 14), RIGHT, 140)
    canvas.text(words.note, theme.NOTE.sized(18), (right, y + 18), RIGHT, 146)
    room = review_box(box).left - left - 8
    canvas.text(words.rule, theme.HEADING.sized(23), (left, box.bottom - 54), LEFT, room)
    canvas.text(words.did, theme.NOTE, (left, box.bottom - 25), LEFT, room)


def _draw_hand(canvas: Canvas, view: View, left: float, y: float, *, four_colour: bool) -> None:
    cards = view.live_hands[0].cards
    width = min(_CARD_WIDTH, max(30, _HAND_WIDTH // len(cards) - 2))
    pitch = min(width + 5, (_HAND_WIDTH - width) / (len(cards) - 1))
    for place, card in enumerate(cards):
        canvas.put(small_card(card, width, four_colour), (left + place * pitch, y), LEFT)
    left += width + pitch * (len(cards) - 1) + 9
    with canvas.transcript.read_as(
        f"{card_names(cards)}, against {card_names(view.dealer.face_up)}."
    ):
        left += canvas.text("against", theme.ASIDE.sized(20), (left, y), LEFT) + 9
    canvas.put(small_card(view.dealer.face_up[0], _CARD_WIDTH, four_colour), (left, y), LEFT)
