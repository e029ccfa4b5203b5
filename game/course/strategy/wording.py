"""This module puts a page's clauses into words."""

from collections.abc import Collection, Sequence
from itertools import groupby
from typing import NamedTuple

from game.course.strategy.rulebook import SOFT_TWELVE, Clause, RulePage
from game.course.strategy.topics import PRECEDENCE, PageTopic
from game.hand import Total
from game.moves import Move
from game.odds.chart import ROWS, UP_CARDS, Row
from game.text import listed

#: A rule of more characters than this would be set too small, so its clauses are listed instead.
_LONGEST_RULE = 72
#: These pages have a row to themselves, so their rule also says what to do the rest of the time.
_OTHERWISE = {PageTopic.TWELVE: Move.HIT, PageTopic.SOFT_EIGHTEEN: Move.STAND}
_FIXED_RULES = {
    PageTopic.TOO_LATE_TO_DOUBLE: "If you may not double, just hit or stand.",
    PageTopic.ORDER: "Think of surrender first, or not at all.",
    PageTopic.INSURANCE: "Never take insurance.",
    PageTopic.EVEN_MONEY: "Never take even money.",
}


class Wording(NamedTuple):
    """A wording is all of a page's clauses, in the places where the page shows them."""

    rule: str
    #: If the rule has no room for every clause, this lists them: what to do, and against what.
    lines: Sequence[tuple[str, str]] = ()
    #: This is an exception that is not in those lines, or "".
    aside: str = ""


def wording_of(page: RulePage) -> Wording:
    """Return a page's clauses in words."""
    if not page.clauses:
        return Wording(_FIXED_RULES[page.topic])
    first, *others = (clause for clause in page.clauses if not clause.is_aside)
    asides = [clause for clause in page.clauses if clause.is_aside]
    if otherwise := _OTHERWISE.get(page.topic):
        return Wording(f"{_order(first)} {_against(first)}. Otherwise {otherwise}.")
    rule = _both(first, others[0]) if others else _sentence(first)
    if len(others) > 1 or len(asides) > 1 or len(rule) > _LONGEST_RULE:
        return Wording(_sentence(first), [(_order(each), _against(each)) for each in page.clauses])
    return Wording(rule, aside=_aside(asides[0]) if asides else "")


def order_of_moves(moves: Collection[Move]) -> str:
    """Return the order in which to think of a table's `moves`: "split, then hit or stand"."""
    return ", then ".join([*(move for move in PRECEDENCE if move in moves), "hit or stand"])


def hands_words(rows: Sequence[Row], last: str = "or") -> str:
    """Return pairs, or a run of totals, as "2-2 or 3-3", "soft 13 to 16" or "11 or less"."""
    low, high = rows[0], rows[-1]
    if low.kind == "pairs":
        return listed([row.name for row in rows], last)
    of_kind, soft = [row for row in ROWS if row.kind == low.kind], "soft " * (low.kind == "soft")
    if low == high:
        return f"{soft}{low.number}"
    if low == of_kind[0]:
        return f"{soft}{high.number} or less"
    if high == of_kind[-1]:
        return f"{soft}{low.number} or more"
    return f"{soft}{low.number} {last if len(rows) == 2 else 'to'} {high.number}"


def up_cards_words(ups: Sequence[Total]) -> str:
    """Return up cards as "2 to 6, 8 or 9" or "7 to 10 or an ace"."""
    parts = []
    numbers = enumerate(up.points for up in ups if not up.soft)
    for _, run in groupby(numbers, lambda at: at[1] - at[0]):
        points = [str(number) for _, number in run]
        parts += [f"{points[0]} to {points[-1]}"] if len(points) > 2 else points
    return listed(parts + ["an ace"] * (UP_CARDS[-1] in ups))


def _order(clause: Clause) -> str:
    verb = "Stand on" if clause.move is Move.STAND else clause.move.title()
    return f"{verb} {hands_words(clause.rows)}"


def _against(clause: Clause) -> str:
    if clause.against == UP_CARDS:
        return "always"
    return f"against {up_cards_words(clause.against)}" if clause.against else "never"


def _sentence(clause: Clause) -> str:
    move, rows, against, _ = clause
    if not against:
        return f"Never {move} {hands_words(rows)}."
    if against != UP_CARDS:
        return f"With {hands_words(rows)}, {move} if the dealer shows {up_cards_words(against)}."
    if move in PRECEDENCE:
        return f"Always {move} {hands_words(rows, 'and')}."
    return f"With {hands_words(rows)}, {move} against any card."


def _both(first: Clause, second: Clause) -> str:
    """Return one sentence for two clauses that have the same move."""
    hands = hands_words(second.rows)
    rest = f"and {hands} {_against(second)}" if second.against else f"but never {hands}"
    return f"{_order(first)} {_against(first)}, {rest}."


def _aside(clause: Clause) -> str:
    if clause.rows == (SOFT_TWELVE,):
        return (
            f"{_order(clause)} {_against(clause)}: that is two aces, when you may not split them."
        )
    if not clause.against:
        return f"But never {clause.move} {hands_words(clause.rows)}."
    only = "only " * (clause.move is Move.SURRENDER)
    verb, _, hands = _order(clause).partition(" ")
    return f"But {verb.lower()} {hands} {only}{_against(clause)}."
