"""A strategy chart, as plain data. `game.odds.basic_strategy` computes one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.hand import Total
from game.moves import Move
from game.view import Glance


class Row(NamedTuple):
    #: "hard", "soft" or "pairs".
    kind: str
    #: The total, or for a pair the points of one card.
    number: int

    @property
    def label(self) -> str:
        return "A" if self == ("pairs", 1) else str(self.number)

    @property
    def name(self) -> str:
        """As it stands beside a grid."""
        return str(self) if self.kind == "pairs" else self.label

    @property
    def total(self) -> Total:
        if self.kind != "pairs":
            return Total(self.number, self.kind == "soft")
        return Total(12, True) if self.number == 1 else Total(2 * self.number)

    def __str__(self) -> str:
        return "-".join([self.label] * 2) if self.kind == "pairs" else f"{self.kind} {self.number}"


#: Each move's value for a row of hands, best first.
Cell = dict[Move, float]
Column = dict[Row, Cell]
#: A cell's place: its column and its row.
Place = tuple[Total, Row]

UP_CARDS = (*(Total(points) for points in range(2, 11)), Total(11, True))
#: What else a dealer can show at a table that plays together.
LATER_COLUMNS = (*(Total(n) for n in range(11, 21)), *(Total(n, True) for n in range(12, 22)))
ROWS = (
    *(Row("hard", total) for total in range(4, 21)),
    *(Row("soft", total) for total in range(12, 21)),
    *(Row("pairs", points) for points in (*range(2, 11), 1)),
)


def row_of(hand: Total, legal: Sequence[Move] = ()) -> Row:
    """A pair that cannot be split is only its total."""
    if Move.SPLIT in legal:
        return Row("pairs", 1 if hand.soft else hand.points // 2)
    return Row("soft" if hand.soft else "hard", hand.points)


def places_of(glance: Glance) -> list[Place]:
    """Where each live hand is on the chart."""
    return [(glance.dealer, row_of(hand, glance.legal_moves)) for hand in glance.live_hands]


class Grid(NamedTuple):
    """One part of a chart, as it is printed."""

    kind: str
    heads: list[str]
    lines: list[tuple[Row, list[str]]]


@dataclass(frozen=True)
class Chart:
    columns: dict[Total, Column]

    def move(self, glance: Glance) -> Move:
        """The chart's move for the live hands. It is always legal, and never insurance."""
        if Move.DECLINE in glance.legal_moves:
            return Move.DECLINE
        cells = [self.columns[shown][row] for shown, row in places_of(glance)]
        # Of two hands that must move together, the one with more to lose decides.
        return max(glance.legal_moves, key=lambda move: sum(cell[move] for cell in cells))

    def code(self, shown: Total, row: Row) -> str:
        """A cell as charts print it: the best move, and after it the one to fall back on."""
        best, *rest = self.columns[shown][row]
        if best not in (Move.DOUBLE, Move.SURRENDER):
            return LETTERS[best]
        fallback = next(move for move in rest if move not in (Move.DOUBLE, Move.SURRENDER))
        return LETTERS[best] + LETTERS[fallback].lower()

    def grids(self, with_pairs: bool = True) -> list[Grid]:
        grids = []
        for kind in TITLES if with_pairs else ("hard", "soft"):
            shown = UP_CARDS if kind == "pairs" else self.columns  # a split is only a first move
            rows = (row for row in ROWS if row.kind == kind)
            lines = [(row, [self.code(total, row) for total in shown]) for row in rows]
            grids.append(Grid(kind, [str(total).replace("soft ", "s") for total in shown], lines))
        return grids


TITLES = {"hard": "Hard totals", "soft": "Soft totals", "pairs": "Pairs"}
LETTERS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}


def legend(moves: Sequence[Move]) -> str:
    """What the letters mean at a table that has these moves."""
    letters = ", ".join(f"{LETTERS[move]} {move}" for move in moves)
    fallback = " A small letter is the move to make when the first is not allowed."
    return f"{letters}.{fallback if Move.DOUBLE in moves or Move.SURRENDER in moves else ''}"


def cell_name(place: Place) -> str:
    """Such as "hard 16 against 10"."""
    shown, row = place
    return f"{row} against {shown}"
