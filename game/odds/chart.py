"""This module defines a strategy chart as plain data. `basic_strategy` computes one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.hand import Total
from game.moves import Move
from game.view import Glance


class Row(NamedTuple):
    """A row of a chart stands for the player's hands of one total, or for one pair."""

    #: "hard", "soft" or "pairs".
    kind: str
    #: The total, or for a pair the points of one card.
    number: int

    @property
    def label(self) -> str:
        """This is the row's number as text, with "A" for a pair of aces."""
        return "A" if self == ("pairs", 1) else str(self.number)

    @property
    def name(self) -> str:
        """This is the heading that is printed beside the row, such as "16" or "8-8"."""
        return str(self) if self.kind == "pairs" else self.label

    @property
    def total(self) -> Total:
        """This is the total of the row's hands. A pair of aces is a soft 12."""
        if self.kind != "pairs":
            return Total(self.number, self.kind == "soft")
        return Total(12, soft=True) if self.number == 1 else Total(2 * self.number)

    def __str__(self) -> str:
        return "-".join([self.label] * 2) if self.kind == "pairs" else f"{self.kind} {self.number}"


#: The value per unit bet of each move for one row against one dealer's total, best first.
Cell = dict[Move, float]
#: The cells for one dealer's total.
Column = dict[Row, Cell]
#: Where a cell is: the dealer's total that heads its column, and its row.
Place = tuple[Total, Row]

#: The totals of the dealer's up card, from 2 to the ace.
UP_CARDS = (*(Total(points) for points in range(2, 11)), Total(11, soft=True))
#: The other totals that a dealer can show at a table where hits deal to the dealer too.
LATER_COLUMNS = (*(Total(n) for n in range(11, 21)), *(Total(n, soft=True) for n in range(12, 22)))
#: Every row of a chart, in the order that they are printed and saved.
ROWS = (
    *(Row("hard", total) for total in range(4, 21)),
    *(Row("soft", total) for total in range(12, 21)),
    *(Row("pairs", points) for points in (*range(2, 11), 1)),
)
#: These moves are not allowed after a hit.
_FIRST_MOVES_ONLY = (Move.DOUBLE, Move.SURRENDER)


def row_of(hand: Total, legal: Sequence[Move] = ()) -> Row:
    """Return the row for a hand of this total. It is a pair's row only if a split is `legal`."""
    if Move.SPLIT in legal:
        return Row("pairs", 1 if hand.soft else hand.points // 2)
    return Row("soft" if hand.soft else "hard", hand.points)


def places_of(glance: Glance) -> list[Place]:
    """Return the place on the chart of each live hand."""
    return [(glance.dealer, row_of(hand, glance.legal_moves)) for hand in glance.live_hands]


class Grid(NamedTuple):
    """A grid is one printed part of a chart: the hard totals, the soft totals or the pairs."""

    #: "hard", "soft" or "pairs".
    kind: str
    #: The heading of each column, such as "10", "A" or "s17" for a soft 17.
    heads: list[str]
    #: Each row, with the code of each of its cells.
    lines: list[tuple[Row, list[str]]]


@dataclass(frozen=True)
class Chart:
    """A chart is a table's basic strategy: the moves for each hand against each dealer's total.

    >>> from game import Bet, Card, Table, built_in, chart_of
    >>> rules = built_in("vegas-strip")
    >>> table = Table(rules, cards=[Card(rank, "S") for rank in "6559"])
    >>> events = table.apply(Bet(2000))
    >>> chart_of(rules).move(table.view.glance)  # 11 against a 5
    <Move.DOUBLE: 'double'>
    """

    columns: dict[Total, Column]

    def move(self, glance: Glance) -> Move:
        """Return the chart's move for the live hands. It is always legal, and never insurance."""
        if Move.DECLINE in glance.legal_moves:
            return Move.DECLINE
        cells = [self.columns[shown][row] for shown, row in places_of(glance)]
        # Of two hands that must move together, the one with more to lose decides.
        return max(glance.legal_moves, key=lambda move: sum(cell[move] for cell in cells))

    def code(self, shown: Total, row: Row) -> str:
        """Return a cell as charts print it, such as "H".

        A double or a surrender is followed by the move to make where it is not allowed: "Ds".
        """
        best, *_ = self.columns[shown][row]
        fallback = self.fallback(shown, row)
        return LETTERS[best] + (LETTERS[fallback].lower() if fallback else "")

    def in_words(self, place: Place) -> str:
        """Return a cell as it is spoken, such as "hard 11 against 6: double, or else hit"."""
        shown, row = place
        best, *_ = self.columns[shown][row]
        fallback = self.fallback(shown, row)
        return f"{cell_name(place)}: {best}{f', or else {fallback}' if fallback else ''}"

    def fallback(self, shown: Total, row: Row) -> Move | None:
        """Return the move to make where a cell's double or surrender is not allowed.

        It is None for a cell whose best move is any other.
        """
        best, *rest = self.columns[shown][row]
        if best not in _FIRST_MOVES_ONLY:
            return None
        return next(move for move in rest if move not in _FIRST_MOVES_ONLY)

    def grids(self, with_pairs: bool = True) -> list[Grid]:
        """Return the chart as it is printed: hard totals, soft totals and, if wanted, pairs."""
        grids = []
        for kind in TITLES if with_pairs else ("hard", "soft"):
            shown = UP_CARDS if kind == "pairs" else self.columns  # a split is only a first move
            rows = (row for row in ROWS if row.kind == kind)
            lines = [(row, [self.code(total, row) for total in shown]) for row in rows]
            grids.append(Grid(kind, list(map(_column_head, shown)), lines))
        return grids


def _column_head(shown: Total) -> str:
    """Return the heading of a printed column: "10", "A", or "s17" for a soft 17."""
    return f"s{shown.points}" if shown.soft and shown not in UP_CARDS else str(shown)


#: The heading of each kind of grid.
TITLES = {"hard": "Hard totals", "soft": "Soft totals", "pairs": "Pairs"}
#: The letter that stands for each move in a cell.
LETTERS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}


def legend(moves: Sequence[Move]) -> str:
    """Return the key to a chart's letters, for a table that has these moves."""
    letters = ", ".join(f"{LETTERS[move]} {move}" for move in moves)
    fallback = " Where there are two letters, make the second move if the first is not allowed."
    return f"{letters}.{fallback if set(moves).intersection(_FIRST_MOVES_ONLY) else ''}"


def cell_name(place: Place) -> str:
    """Return a cell's name in words, such as "hard 16 against 10"."""
    shown, row = place
    return f"{row} against {shown}"
