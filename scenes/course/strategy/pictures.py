"""This module makes the pictures of a strategy lesson's pages, from the table's own odds."""

from collections.abc import Callable, Collection, Sequence
from random import Random

from game import Move, View
from game.coach.advice import cell_of
from game.course.strategy import figures, picture_words
from game.course.strategy.hands import HandPicker
from game.course.strategy.recap import Band
from game.course.strategy.rulebook import Rulebook, RulePage
from game.course.strategy.text import EXAMPLE_BET
from game.course.strategy.topics import HIT_OR_STAND, PageTopic
from game.course.strategy.wording import Wording, everyday_clauses
from game.money import DOLLAR, signed
from game.odds.chart import ROWS, UP_CARDS, Place, Row
from scenes.course.illustrations import Bar, Bars, ExampleHand, Lines
from scenes.course.lesson import Illustration
from scenes.course.strategy.chart_piece import ChartPiece
from scenes.course.strategy.demonstration import BeforeAndAfter

#: A piece of the chart has room for this many rows.
_MOST_ROWS = 8
#: These pages bring in a move, so they show it being made.
_DEMONSTRATED = (PageTopic.DOUBLE_ELEVEN, PageTopic.ACES_AND_EIGHTS)


def pictures_of(book: Rulebook, page: RulePage, wording: Wording) -> list[Illustration]:
    """Return a page's pictures: real cards, their odds, and its cells or its list of clauses."""
    picker = HandPicker(book, Random(page.topic.value))  # a page's example is always the same
    if not page.clauses:
        return _without_clauses(book, page, picker.practice(page, follows_rule=True).view)
    place = _example_place(book, page)
    cards = _cards(book, page, place, picker)
    return [cards, _odds(book, page, place), _whole_rule(book, page, wording)]


def _cards(book: Rulebook, page: RulePage, place: Place, picker: HandPicker) -> Illustration:
    taught = page.scope.taught
    if page.topic in _DEMONSTRATED:
        return BeforeAndAfter(picture_words.demonstration(page.scope.move, book.rules))
    caption = picture_words.first_example if page is book.pages[0] else picture_words.example
    view = picker.deal(place, taught, taught, is_short=True).view
    return _example(view, caption(place, book.best(place, taught)))


def _example(view: View, caption: str) -> ExampleHand:
    return ExampleHand(caption, view.hands[0].cards, view.dealer.face_up)


def _example_place(book: Rulebook, page: RulePage) -> Place:
    """Return a clear case from a page's main clause, if possible one where the chart agrees."""
    _, rows, against, _ = page.clauses[0]

    def clearness(place: Place) -> tuple[bool, bool, float]:
        is_agreed = book.best(place, book.moves) in page.scope.taught
        is_middle = place[1] == rows[len(rows) // 2]
        return is_agreed, is_middle, figures.lead_of(book, place, page.scope)

    return max(((up, row) for row in rows for up in against or UP_CARDS), key=clearness)


def _odds(book: Rulebook, page: RulePage, place: Place) -> Bars:
    if page.topic in (PageTopic.LOW_TOTALS, PageTopic.HIGH_TOTALS):
        totals = range(10, 20) if page.topic is PageTopic.LOW_TOTALS else range(11, 21)
        bars = [_chance_bar(str(total), figures.next_card_busts(total)) for total in totals]
        lit = [at for at, total in enumerate(totals) if Row("hard", total) in page.rows]
        return Bars(*picture_words.CARD_BUSTS, bars, lit)
    if page.topic is PageTopic.MIDDLE_TOTALS:
        bars = [_chance_bar(str(up), figures.dealer_busts(book.rules, up)) for up in UP_CARDS]
        lit = [at for at, up in enumerate(UP_CARDS) if up in page.clauses[0].against]
        return Bars(*picture_words.dealer_busts(book.rules), bars, lit)
    return _results(book, page, place)


def _chance_bar(label: str, chance: float) -> Bar:
    return Bar(label, chance, f"{chance:.0%}")


def _results(book: Rulebook, page: RulePage, place: Place) -> Bars:
    """Return the average result in one cell of the best move, the page's, a hit and a stand."""
    moves = {book.best(place, page.scope.taught), page.scope.move, *HIT_OR_STAND}
    bars = [
        Bar(move.title(), value, signed(DOLLAR * round(value * EXAMPLE_BET / DOLLAR)))
        for move, value in book.values(place, moves).items()
    ]
    results = Bars(*picture_words.results(place, all_lose=bars[0].value < 0), bars, [0])
    results.weight = 1
    return results


def _whole_rule(book: Rulebook, page: RulePage, wording: Wording) -> Illustration:
    """Return the list of a page's clauses if it has several, and otherwise its cells."""
    if wording.lines:
        is_surrender = page.topic is PageTopic.SURRENDER
        label = picture_words.WHOLE_SURRENDER_RULE if is_surrender else picture_words.WHOLE_RULE
        listing = Lines(*label, wording.lines)
        listing.weight = 1 if page.topic in _DEMONSTRATED else 1.3
        return listing
    taught, clauses = page.scope.taught, everyday_clauses(page) or page.clauses
    named = [row for row in page.rows if any(row in each.rows for each in clauses)][-_MOST_ROWS:]
    known = [
        row
        for row in page.scope.beside
        if all(book.is_taught((up, row), taught, page) for up in UP_CARDS)
    ]
    rows = sorted(list(dict.fromkeys([*named, *known]))[:_MOST_ROWS], key=ROWS.index)
    bands, dim = _cells(book, rows, taught, lambda place: place[1] in named)
    label = picture_words.chart_piece(_moves_in(bands), has_dim_cells=bool(dim))
    return ChartPiece(label, rows[0].kind, bands, dim)


def _cells(
    book: Rulebook, rows: Sequence[Row], moves: Collection[Move], is_lit: Callable[[Place], bool]
) -> tuple[list[Band], set[tuple[int, int]]]:
    """Return the best of `moves` along each row, and the indexes of the cells that are dim."""
    bands = [Band(row.name, tuple(book.best((up, row), moves) for up in UP_CARDS)) for row in rows]
    return bands, {
        (down, across)
        for down, row in enumerate(rows)
        for across, up in enumerate(UP_CARDS)
        if not is_lit((up, row))
    }


def _moves_in(bands: Sequence[Band]) -> set[Move]:
    return {move for band in bands for move in band.moves}


def _without_clauses(book: Rulebook, page: RulePage, view: View) -> list[Illustration]:
    """Return the pictures of a page on insurance, or on a move that a third card rules out."""
    if page.topic is PageTopic.INSURANCE:
        once, often = picture_words.insurance(book.rules)
        return [_example(view, picture_words.AN_OFFER), Lines(*once), Lines(*often, lit=[2])]
    if page.topic is PageTopic.EVEN_MONEY:
        sums = Lines(*picture_words.even_money(book.rules), lit=[3])
        return [_example(view, picture_words.AN_OFFER_OF_EVEN_MONEY), sums]
    barred, taught = page.scope.move, page.scope.taught
    bands, dim = _cells(
        book, page.scope.beside, HIT_OR_STAND, lambda place: book.best(place, taught) is barred
    )
    return [
        _example(view, picture_words.too_late(cell_of(view), barred, book.chart.move(view.glance))),
        Lines(*picture_words.order_of_moves(set(taught) & set(book.moves)), lit=[0]),
        ChartPiece(picture_words.three_cards(_moves_in(bands), barred), "hard", bands, dim),
    ]
