"""This module puts a page's clauses into words."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from game.course.strategy.rulebook import SOFT_TWELVE, Clause, RulePage
from game.course.strategy.topics import PRECEDENCE, PageTopic
from game.hand import Total
from game.moves import Move
from game.odds.chart import ROWS, UP_CARDS, Place, Row
from game.text import listed

#: A page with several clauses lists them, under this one rule that they have in common. The up
#: cards that any of them names fill the gap.
_GISTS = {
    PageTopic.DOUBLE_NINE: "Double a total under 10 only against {}.",
    PageTopic.ACES_AND_EIGHTS: "Split aces and 8s against all but the highest cards.",
    PageTopic.SMALL_PAIRS: "Split a small pair only against {}.",
    PageTopic.DOUBLE_SOFT: "Double a soft hand only against {}.",
    PageTopic.SURRENDER: "Surrender only your very worst hands.",
}
_FIXED_RULES = {
    PageTopic.TOO_LATE_TO_DOUBLE: "With three or more cards, you may not double.",
    PageTopic.ORDER: "You may surrender only as your first move.",
    PageTopic.INSURANCE: "Never take insurance.",
    PageTopic.EVEN_MONEY: "Never take even money.",
}


class Wording(NamedTuple):
    """A wording is all of a page's clauses, in the places where the page shows them."""

    rule: str
    #: If there are several clauses, this lists them: what to do, and against what.
    lines: Sequence[tuple[str, str]] = ()
    #: This is a rarity that is not in those lines, or "".
    aside: str = ""


def wording_of(page: RulePage) -> Wording:
    """Return a page's clauses in words."""
    if not page.clauses:
        return Wording(_FIXED_RULES[page.topic])
    clauses, otherwise = everyday_clauses(page), page.scope.otherwise
    rare = [clause for clause in page.clauses if clause not in clauses]
    aside = _two_aces(rare[0]) if rare else ""
    if sum(clause.move is not otherwise for clause in clauses) > 1:
        named = {up for each in clauses if each.move is page.scope.move for up in each.against}
        ups = up_cards_words([up for up in UP_CARDS if up in named]) if named else ""
        gist = _GISTS.get(page.topic, "").format(ups) or sentence(clauses[0])
        return Wording(gist, [line(clause) for clause in clauses], aside)
    rest = f" Otherwise {otherwise}." if otherwise else ""
    return Wording(sentence((clauses or rare)[0]) + rest, aside=aside)


def everyday_clauses(page: RulePage) -> list[Clause]:
    """Return a page's clauses, but for one on two aces that cannot be split."""
    return [each for each in page.clauses if not (each.is_aside and each.rows == (SOFT_TWELVE,))]


def hands_words(rows: Sequence[Row]) -> str:
    """Return pairs, or a run of totals, as "2s or 3s", "soft 13 to 16" or "11 or less"."""
    low, high = rows[0], rows[-1]
    if low.kind == "pairs":
        return listed(["aces" if row.total.soft else f"{row.number}s" for row in rows])
    of_kind, soft = [row for row in ROWS if row.kind == low.kind], "soft " * (low.kind == "soft")
    if low == high:
        return f"{soft}{low.number}"
    if low == of_kind[0]:
        return f"{soft}{high.number} or less"
    if high == of_kind[-1]:
        return f"{soft}{low.number} or more"
    return f"{soft}{low.number} {'or' if len(rows) == 2 else 'to'} {high.number}"


def holding_words(rows: Sequence[Row]) -> str:
    """Return what a player holds, as "a pair of 2s or 3s" or "soft 18"."""
    return "a pair of " * (rows[0].kind == "pairs") + hands_words(rows)


def place_words(place: Place) -> str:
    """Return a cell of the chart as "16 against a 10" or "a pair of 8s against an ace"."""
    return f"{holding_words([place[1]])} against {up_cards_words([place[0]])}"


def up_cards_words(ups: Sequence[Total]) -> str:
    """Return up cards as "a 10", "2 to 6, 8 or 9" or "7 to 10 or an ace"."""
    if len(ups) == 1 and not ups[0].soft:
        return f"{'an' if ups[0].points == 8 else 'a'} {ups[0]}"
    parts = []
    numbers = enumerate(up.points for up in ups if not up.soft)
    for _, run in groupby(numbers, lambda at: at[1] - at[0]):
        points = [str(number) for _, number in run]
        parts += [f"{points[0]} to {points[-1]}"] if len(points) > 2 else points
    return listed(parts + ["an ace"] * (UP_CARDS[-1] in ups))


def line(clause: Clause, *, otherwise: bool = False) -> tuple[str, str]:
    """Return a clause as a line of a list: what to do, and against what.

    With `otherwise`, it gives way to the lines above it.
    """
    move, rows, against, _ = clause
    if not against:
        return f"Never {move} {holding_words(rows)}", ""
    ups = "any card" if against == UP_CARDS else up_cards_words(against)
    verb = "Stand on" if move is Move.STAND else move.title()
    verb = f"Otherwise {verb.lower()}" if otherwise else verb
    return (
        f"{verb} {(hands_words if move is Move.SPLIT else holding_words)(rows)}",
        f"against {ups}",
    )


def sentence(clause: Clause, *, only: bool = False) -> str:
    """Return a clause as a sentence. With `only`, it stresses where the move is not made."""
    move, rows, against, _ = clause
    held = holding_words(rows)
    if not against:
        return f"Never {move} {held}."
    if against != UP_CARDS:
        return f"With {held}, {move} {'only ' * only}if the dealer shows {up_cards_words(against)}."
    if move in PRECEDENCE:
        return f"Always {move} {held}."
    return f"With {held}, {move} against any card."


def fallback(clause: Clause) -> str:
    """Return a clause as a sentence that follows a rule which did not apply."""
    said = sentence(clause).replace(" against any card", "")
    return f"Otherwise, {said[0].lower()}{said[1:]}"


def _two_aces(clause: Clause) -> str:
    return (
        "Split two aces. If you have already split as often as the table allows, "
        f"double them against {up_cards_words(clause.against)}."
    )
