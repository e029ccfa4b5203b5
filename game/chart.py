"""A strategy chart, as plain data. `game.odds.fresh` computes one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from game.cards import Card
from game.moves import Move


class Total(NamedTuple):
    """What the dealer shows. A lone ace is a soft 11."""

    points: int
    soft: bool = False

    def __str__(self) -> str:
        return "A" if self == (11, True) else f"{'soft ' * self.soft}{self.points}"


class Row(NamedTuple):
    #: "hard", "soft" or "pairs".
    kind: str
    #: The total, or for a pair the points of one card.
    number: int

    @property
    def label(self) -> str:
        return "A" if self == ("pairs", 1) else str(self.number)

    @property
    def total(self) -> Total:
        if self.kind != "pairs":
            return Total(self.number, self.kind == "soft")
        return Total(12, True) if self.number == 1 else Total(2 * self.number)

    def __str__(self) -> str:
        return (
            f"{self.label}-{self.label}" if self.kind == "pairs" else f"{self.kind} {self.number}"
        )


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


class Cards(Protocol):
    """A hand, whether the engine's or a view's."""

    @property
    def cards(self) -> Sequence[Card]: ...
    @property
    def total(self) -> int: ...
    @property
    def soft(self) -> bool: ...


def row_of(total: int, soft: bool, pair: int = 0) -> Row:
    return Row("pairs", pair) if pair else Row("soft" if soft else "hard", total)


def row_for(hand: Cards, legal: Sequence[Move]) -> Row:
    """A pair that cannot be split is only its total."""
    return row_of(hand.total, hand.soft, hand.cards[0].points if Move.SPLIT in legal else 0)


@dataclass(frozen=True)
class Chart:
    columns: dict[Total, Column]

    def move(self, hands: Sequence[Cards], shown: Total, legal: Sequence[Move]) -> Move:
        """The chart's move for the live hands. It is always legal, and never insurance."""
        if Move.DECLINE in legal:
            return Move.DECLINE
        cells = [self.columns[shown][row_for(hand, legal)] for hand in hands]
        # Of two hands that must move together, the one with more to lose decides.
        return max(legal, key=lambda move: sum(cell[move] for cell in cells))

    def code(self, shown: Total, row: Row) -> str:
        """A cell as charts print it: the best move, and after it the one to fall back on."""
        best, *rest = self.columns[shown][row]
        if best not in (Move.DOUBLE, Move.SURRENDER):
            return LETTERS[best]
        fallback = next(move for move in rest if move not in (Move.DOUBLE, Move.SURRENDER))
        return LETTERS[best] + LETTERS[fallback].lower()


LETTERS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}


def legend(moves: Sequence[Move]) -> str:
    """What the letters mean at a table that has these moves."""
    letters = ", ".join(f"{LETTERS[move]} {move}" for move in moves)
    fallback = " A small letter is the move to make when the first is not allowed."
    return f"{letters}." + fallback * (Move.DOUBLE in moves or Move.SURRENDER in moves)
