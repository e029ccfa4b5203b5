"""This module makes the pages that recap a lesson, and those that show the whole chart."""

from collections.abc import Collection

from game import Move
from game.course.steps import Step
from game.course.strategy import picture_words, recap
from game.course.strategy.picture_words import Label
from game.course.strategy.rulebook import Rulebook
from game.course.strategy.topics import HIT_OR_STAND
from scenes.course.illustrations import Lines
from scenes.course.lesson import Illustration, LessonPage
from scenes.course.strategy.chart_piece import ChartPiece


def recap_page(book: Rulebook, step: Step) -> LessonPage:
    """Return a lesson's last page: its rules, beside the part of the chart that they make."""
    taught = {move for page in book.pages_of(step) for move in page.scope.taught}
    rules = [Lines(*listing) for listing in recap.rules_of(book, step)]
    last: Illustration = _chart(book, recap.KINDS[step], taught)
    if step is Step.SURRENDER and not book.rules.surrender:
        last = Lines(*picture_words.order_of_moves(book.moves))
    return LessonPage(recap.RULE, recap.REASONS[step], [*rules, last])


def whole_chart_pages(book: Rulebook) -> list[LessonPage]:
    """Return the pages before the last test: the chart for two cards, and for more."""
    kinds = ["hard", "soft", *["pairs"] * (Move.SPLIT in book.moves)]
    opening: list[Illustration] = [_chart(book, kind, book.moves) for kind in kinds]
    later: list[Illustration] = [_chart(book, kind, HIT_OR_STAND) for kind in ("hard", "soft")]
    order = Lines(*picture_words.order_of_moves(book.moves))
    return [
        LessonPage(rule, reason, pictures, footnote)
        for (rule, reason, footnote), pictures in (
            (recap.WHOLE_CHART, opening),
            (recap.AFTER_A_HIT, [order, *later]),
        )
    ]


def _chart(book: Rulebook, kind: str, moves: Collection[Move]) -> ChartPiece:
    bands = recap.bands(book, kind, moves)
    key = picture_words.chart_key({move for band in bands for move in band.moves})
    return ChartPiece(
        Label(recap.CHART_HEADINGS[kind], f"{recap.KIND_NOTES[kind]} {key}"), kind, bands
    )
