"""This module gathers what the pages that recap a lesson, or the whole chart, say and show."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import groupby
from typing import NamedTuple

from game.course.steps import Step
from game.course.strategy.picture_words import Listing
from game.course.strategy.rulebook import SOFT_TWELVE, Rulebook
from game.course.strategy.topics import HIT_OR_STAND
from game.course.strategy.wording import everyday_clauses, hands_words, line, wording_of
from game.moves import Move
from game.odds.chart import ROWS, UP_CARDS, Row

#: A longer list would be set in type that is too small.
_MOST_LINES = 8

RULE = "Here are this lesson’s rules together."
REASONS = {
    Step.HIT_STAND: "They cover every hard hand. Read them once more, because the test is next.",
    Step.DOUBLE: "They are exceptions to hitting and standing, so think of doubling first. If no "
    "rule says to double, hit or stand as before.",
    Step.SPLIT: "With a pair, think of splitting before you double, hit or stand. If no rule says "
    "to split, add up the pair and play that total.",
    Step.SOFT: "They are for hands in which an ace counts 11. Read from the top, and use the "
    "first rule that fits. You may double only with your first two cards.",
    Step.SURRENDER: "These are the last rules of basic strategy, the best way to play each hand.",
}
#: The kind of hands that each lesson's recap charts.
KINDS = {
    Step.HIT_STAND: "hard",
    Step.DOUBLE: "hard",
    Step.SPLIT: "pairs",
    Step.SOFT: "soft",
    Step.SURRENDER: "hard",
}
#: The rule, the reason and the footnote of each page that comes before the last test.
WHOLE_CHART = (
    "This is the whole chart.",
    "It is every rule that you have learned, for your first two cards. The test asks from all of "
    "it, and hides it while you play.",
    "Played perfectly, basic strategy makes you lose slowly. It does not make you a winner.",
)
AFTER_A_HIT = (
    "Once you have hit, you only hit or stand.",
    "Every other move needs your first two cards. With three or more, these are all the rules.",
    "Add up the cards yourself: the test shows no totals.",
)
CHART_HEADINGS = {"hard": "Hard hands", "soft": "Soft hands", "pairs": "Pairs"}
#: What each kind of hand is.
KIND_NOTES = {
    "hard": "Hands in which no ace counts 11.",
    "soft": "Hands in which an ace counts 11.",
    "pairs": "Hands of two cards that match.",
}


class Band(NamedTuple):
    """A band is a row of the chart, or several rows that are played alike."""

    name: str
    #: The move against each of `UP_CARDS`.
    moves: tuple[Move, ...]


def rules_of(book: Rulebook, step: Step) -> list[Listing]:
    """Return every rule of a lesson, as one list or two. Those to hit or stand come last."""
    pages = sorted(book.pages_of(step), key=lambda page: page.scope.move in HIT_OR_STAND)
    has_exceptions = pages[0].scope.move not in HIT_OR_STAND
    lines = []
    for page in pages:
        otherwise = has_exceptions and page.scope.move in HIT_OR_STAND
        lines += [line(clause, otherwise=otherwise) for clause in everyday_clauses(page)]
        if not page.clauses:
            lines.append((wording_of(page).rule.removesuffix("."), ""))
    if len(lines) <= _MOST_LINES:
        return [Listing("The rules", "This is all that you need to remember.", lines)]
    half = (len(lines) + 1) // 2
    return [
        Listing("The rules", "These are the first of them.", lines[:half]),
        Listing("More rules", "These are the rest.", lines[half:]),
    ]


def bands(book: Rulebook, kind: str, moves: Collection[Move]) -> list[Band]:
    """Return one kind of hand's part of the chart, for a player who may make only `moves`."""

    def moves_of(row: Row) -> tuple[Move, ...]:
        return tuple(book.best((up, row), moves) for up in UP_CARDS)

    # Soft 12 is two aces, which are charted with the pairs.
    rows = [row for row in ROWS if row.kind == kind]
    rows = [row for row in rows if row != SOFT_TWELVE or Move.SPLIT not in book.moves]
    if kind == "pairs":
        alike = defaultdict(list)
        for row in rows:
            alike[moves_of(row)].append(hands_words([row]))
        return [Band(", ".join(names), played) for played, names in alike.items()]
    return [Band(_name(run), played) for played, run in groupby(rows, moves_of)]


def _name(rows: Iterable[Row]) -> str:
    low, *rest = (row.number for row in rows)
    if not rest:
        return str(low)
    return f"{low}+" if rest[-1] == 20 else f"{low}–{rest[-1]}"
