"""A table with several seats follows the rules in docs/rules.md."""

import pytest

from game import Phase
from game.money import dollars
from tests.support.playing import play

ROUNDS = """
vegas-strip | A 10 6 K 9 10 5  | bet 20, bet 40, stand           | $530 $460
vegas-strip | A 10 6 K 6 10 9  | bet 20, bet 40, hit             | $530 $460
vegas-strip | 10 9 A 10 9 K    | bet 20, bet 40, insure, decline | $500 $460
vegas-strip | 10 9 10 8        | sit out, bet 40, stand          | $500 $540
european    | A 10 10 K 6 9 A  | bet 20, bet 40, hit             | $500 $460
"""


@pytest.mark.parametrize("row", ROUNDS.strip().splitlines())
def test_worked_round(row):
    table, cards, moves, cash = (cell.strip() for cell in row.split("|"))
    view = play(table, cards, moves, seats=2).view
    assert view.phase is Phase.RESULT
    assert [dollars(seat.cash) for seat in view.seats] == cash.split()
    assert len(view.face_up) == len(cards.split()), "exactly these cards are dealt, all face up"
