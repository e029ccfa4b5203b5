"""This module makes the pictures of a strategy lesson's pages, from the table's own odds."""

from random import Random

from game import Move, View
from game.coach.phrases import DOING
from game.course.strategy import figures, text
from game.course.strategy.hands import HandPicker
from game.course.strategy.rulebook import SOFT_TWELVE, Rulebook, RulePage
from game.course.strategy.topics import HIT_OR_STAND, PRECEDENCE, PageTopic
from game.course.strategy.wording import Wording, hands_words
from game.money import DOLLAR, dollars, signed
from game.odds.chart import ROWS, UP_CARDS, Place, Row
from game.payout import INSURANCE_PAYS, insurance_value
from game.rules import Rules
from game.text import signed_number
from scenes.course.illustrations import Bar, Bars, ExampleHand, Lines
from scenes.course.lesson import Illustration
from scenes.course.strategy.chart_piece import ChartPiece

#: A piece of the chart has room for this many rows.
_MOST_ROWS = 8
_ABOUT_THE_DEALER = (PageTopic.WEAK_DEALER, PageTopic.STRONG_DEALER)
_BET = dollars(text.EXAMPLE_BET)


def pictures_of(book: Rulebook, page: RulePage, wording: Wording) -> list[Illustration]:
    """Return a page's pictures: an example or its list of clauses, its odds, and its cells."""
    picker = HandPicker(book, Random(page.topic.value))  # a page's example is always the same
    if not page.clauses:
        view = picker.hand(page, page.scope.taught, follows_rule=True).view
        return _without_a_chart(book, page, view)
    place = _example_place(book, page)
    first: Illustration
    if wording.lines:
        first = Lines(
            "The whole rule",
            "Your hand, and the dealer’s card.",
            wording.lines,
            [0],
        )
    else:
        view = picker.deal(place, page.scope.taught, page.scope.taught, is_short=True).view
        first = _example(view, _example_caption(book, page, place))
    return [first, _odds(book, page, place[1]), _chart_piece(book, page)]


def _example(view: View, caption: str) -> ExampleHand:
    return ExampleHand(caption, view.hands[0].cards, view.dealer.face_up)


def _example_place(book: Rulebook, page: RulePage) -> Place:
    """Return a clear case from a page's main clause, if possible one where the chart agrees."""
    move, rows, against, _ = page.clauses[0]

    def clearness(place: Place) -> tuple[bool, bool, float]:
        is_agreed = book.best(place, book.moves) in page.scope.taught
        is_middle = place[1] == rows[len(rows) // 2]
        return is_agreed, is_middle, figures.lead_of(book, place, page.scope, move)[0]

    return max(((up, row) for row in rows for up in against or UP_CARDS), key=clearness)


def _example_caption(book: Rulebook, page: RulePage, place: Place) -> str:
    move = book.best(place, page.scope.taught)
    if page.topic in _ABOUT_THE_DEALER:
        return text.bust_caption(move, figures.dealer_busts(book.rules, place[0]))
    lead, rival = figures.lead_of(book, place, page.scope, move)
    if move is not page.scope.move:  # the rule forbids a move, so that is the one to compare with
        values, rival = book.values(place, page.scope.taught), page.scope.move
        lead = values[move] - values[rival]
    return text.example_caption(move, lead, rival)


def _odds(book: Rulebook, page: RulePage, row: Row) -> Bars:
    if page.topic in (PageTopic.LOW_TOTALS, PageTopic.HIGH_TOTALS):
        totals = range(10, 20) if page.topic is PageTopic.LOW_TOTALS else range(11, 21)
        bars = [_chance_bar(str(total), figures.next_card_busts(total)) for total in totals]
        lit = [at for at, total in enumerate(totals) if Row("hard", total) in page.rows]
        caption = "To bust is to go over 21, and lose. Your total is under each bar."
        return Bars("How often a card busts you", caption, bars, lit)
    if page.topic in _ABOUT_THE_DEALER:
        bars = [_chance_bar(str(up), figures.dealer_busts(book.rules, up)) for up in UP_CARDS]
        lit = [at for at, up in enumerate(UP_CARDS) if up in page.clauses[0].against]
        checked = " The 10 and the ace assume no blackjack." * book.rules.hole_card
        caption = f"The dealer’s face-up card is under each bar.{checked}"
        return Bars("How often the dealer busts", caption, bars, lit)
    return _gains(book, page, row)


def _chance_bar(label: str, chance: float) -> Bar:
    return Bar(label, chance, f"{chance:.0%}")


def _gains(book: Rulebook, page: RulePage, row: Row) -> Bars:
    """Return what the page's move gains or loses with one row's hands, against each up card."""
    move, bars = page.scope.move, []
    for up in UP_CARDS:
        if book.values((up, row), [move]):
            gain = figures.lead_of(book, (up, row), page.scope, move)[0] * text.EXAMPLE_BET / DOLLAR
            bars.append(Bar(str(up), gain, signed_number(gain, int(abs(gain) < 1))))
    caption = (
        f"Dollars on a {_BET} bet with {hands_words([row])}, compared with the best other move, "
        "for each dealer’s card."
    )
    lit = [at for at, bar in enumerate(bars) if bar.value > 0]
    return Bars(f"What {DOING[move]} {'gains' if lit else 'loses'}", caption, bars, lit)


def _chart_piece(book: Rulebook, page: RulePage) -> ChartPiece:
    named = [row for row in page.rows if row != SOFT_TWELVE][-_MOST_ROWS:]
    shown = list(dict.fromkeys([*named, *page.scope.beside]))[:_MOST_ROWS]
    places = [(up, row) for row in sorted(shown, key=ROWS.index) for up in UP_CARDS]
    is_prohibition = not page.clauses[0].against
    lit = [
        place
        for place in places
        if any(each.covers(place) for each in page.clauses)
        or (is_prohibition and place[1] in named)
    ]
    return ChartPiece({place: book.best(place, page.scope.taught) for place in places}, lit)


def _without_a_chart(book: Rulebook, page: RulePage, view: View) -> list[Illustration]:
    """Return the pictures of a page on insurance, or on the order in which to think of moves."""
    if page.topic is PageTopic.INSURANCE:
        return [_example(view, "Say no, whatever you hold."), *_insurance(book.rules)]
    if page.topic is PageTopic.EVEN_MONEY:
        return [_example(view, "Say no, and wait for the dealer."), _even_money(book.rules)]
    late = f"{book.chart.move(view.glance).title()}. It is too late to {page.scope.move}."
    moves = [move for move in PRECEDENCE if move in book.moves and move in page.scope.taught]
    lines = [
        (f"{number}. {move.title()}?", "a pair only" if move is Move.SPLIT else "two cards only")
        for number, move in enumerate(moves, start=1)
    ]
    lines.append((f"{len(lines) + 1}. Hit or stand", "any hand"))
    order = Lines("Ask in this order", "Make the first move that a rule calls for.", lines, [0])
    places = [(up, row) for row in page.scope.beside for up in UP_CARDS]
    lit = [place for place in places if book.best(place, page.scope.taught) is page.scope.move]
    piece = ChartPiece({place: book.best(place, HIT_OR_STAND) for place in places}, lit)
    piece.heading = "With three cards"
    return [_example(view, late), order, piece]


def _insurance(rules: Rules) -> list[Illustration]:
    tens, cards = figures.tens_unseen(rules)
    bars = [
        Bar(label, chance, f"{chance:.1%}")
        for label, chance in (
            ("To break even", 1 / (1 + float(INSURANCE_PAYS))),
            ("In this shoe", tens / cards),
        )
    ]
    caption = f"Behind the ace, {tens} of this shoe’s {cards} cards count 10."
    stake = 10 * DOLLAR
    won, lost = tens * INSURANCE_PAYS.of(stake), (cards - tens) * stake
    lines = [
        (f"You win {tens} times", signed(won)),
        (f"You lose {cards - tens} times", signed(-lost)),
        ("In all", signed(won - lost)),
    ]
    share = f"That is {(lost - won) / (cards * stake):.1%} of all that you stake on it."
    return [
        Bars("How often insurance wins", caption, bars, [1]),
        Lines(f"{cards} bets of {dollars(stake)} on it", share, lines, [2]),
    ]


def _even_money(rules: Rules) -> Lines:
    tens, cards = figures.tens_unseen(rules, has_blackjack=True)
    sure, chance = text.EXAMPLE_BET, tens / cards
    lines = [
        ("Take even money, and always win", dollars(sure)),
        (f"Say no, and {1 - chance:.0%} of the time win", dollars(rules.blackjack_pays.of(sure))),
        (f"The other {chance:.0%} is a tie", dollars(0)),
        ("So saying no wins, on average", dollars(round(sure * (1 - insurance_value(chance))))),
    ]
    return Lines(f"Your blackjack on a {_BET} bet", "The figures are for a full shoe.", lines, [3])
