"""This module finds the rules that decide a hand, and the page that a mistake goes back to."""

from functools import lru_cache

from game.coach.advice import cell_of
from game.course.steps import Step
from game.course.strategy.rulebook import Citation, Rulebook, RulePage
from game.course.strategy.topics import HIT_OR_STAND, PRECEDENCE, PageTopic
from game.moves import Move
from game.odds.chart import row_of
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
        page = offer_page(book, view)
    else:
        page = citations_for(book, view, advised, made)[0].page
    return page.scope.step, book.pages_of(page.scope.step).index(page)


def offer_page(book: Rulebook, view: View) -> RulePage:
    """Return the page on the insurance or the even money that `view` offers."""
    topic = PageTopic.EVEN_MONEY if is_even_money(view) else PageTopic.INSURANCE
    return next(page for page in book.pages if page.topic is topic)


def citations_for(book: Rulebook, view: View, advised: Move, tempting: Move) -> list[Citation]:
    """Return the clauses that decide a hand: any against `tempting`, then one for `advised`."""
    up, row = cell_of(view)
    total, order = (up, row_of(row.total)), [*PRECEDENCE, advised]
    # A move that comes earlier in the order is ruled out by its own rule.
    is_too_free = tempting in PRECEDENCE and order.index(tempting) < order.index(advised)
    forbidding = book.citations(tempting, row)[:1] if is_too_free else []
    plain = book.calling_for(book.best(total, HIT_OR_STAND), total)
    return [*forbidding, (book.calling_for(advised, (up, row)) or plain)[0]]
