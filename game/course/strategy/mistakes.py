"""This module finds the page of a lesson that teaches the rule which a mistake broke."""

from functools import lru_cache

from game.coach.advice import cell_of
from game.course.steps import Step
from game.course.strategy.rulebook import Rulebook, RulePage
from game.course.strategy.topics import HIT_OR_STAND, PRECEDENCE, PageTopic
from game.moves import Move
from game.odds.chart import Row, row_of
from game.result_words import is_even_money
from game.rules import Rules
from game.view import View

_rulebook_of = lru_cache(maxsize=4)(Rulebook)


def page_for(rules: Rules, view: View, advised: Move, made: Move) -> tuple[Step, int]:
    """Return the step and the index of the page for making `made` in place of `advised`.

    `rules` is the casino table at which `view` arose. This may compute its chart.
    """
    book = _rulebook_of(rules)
    if Move.INSURE in view.legal_moves:
        topic = PageTopic.EVEN_MONEY if is_even_money(view) else PageTopic.INSURANCE
        page = next(page for page in book.pages if page.topic is topic)
    else:
        page = _likeliest_pages(book, view, advised, made)[0]
    return page.scope.step, book.pages_of(page.scope.step).index(page)


def _likeliest_pages(book: Rulebook, view: View, advised: Move, made: Move) -> list[RulePage]:
    """Return the pages that bear on a mistake, with the most telling first."""
    up, row = cell_of(view)
    total = row_of(row.total)

    def naming(move: Move, hands: Row, *, in_this_cell: bool = False) -> list[RulePage]:
        return [
            page
            for page in book.pages
            for clause in page.clauses
            if clause.move is move and hands in clause.rows
            if up in clause.against or not in_this_cell
        ]

    order = [*PRECEDENCE, advised]
    # A move that comes earlier in the order was made too freely, so its own rule was broken.
    is_too_free = made in PRECEDENCE and order.index(made) < order.index(advised)
    plain = book.best((up, total), HIT_OR_STAND)
    return [
        *(naming(made, row) + naming(made, total) if is_too_free else []),
        *naming(advised, row, in_this_cell=True),
        *naming(advised, total, in_this_cell=True),
        *naming(plain, total, in_this_cell=True),
        *(page for move in HIT_OR_STAND for page in naming(move, total)),
    ]
