import pytest

from game import Phase
from game.money import dollars
from tests.support.playing import play, rules

ROUNDS = """
classic     | A A K Q                   | bet 20                          | $480
classic     | A 9 K 7                   | bet 20                          | $520
classic     | 10 10 8 8                 | bet 20, stand                   | $480
classic     | 10 6 6 10 K               | bet 20, hit                     | $480
classic     | A 10 A 7 A 8              | bet 20, hit, hit                | $520
classic     | 10 A 8 6                  | bet 20, stand                   | $520
classic     | 10 10 6 6 5 5             | bet 20, hit                     | $480
classic     | 8 10 8 8 3 K 9            | bet 50, split, hit, stand       | $500
no-dice     | 10 10 6 6 K Q             | bet 20, hit                     | $480
no-dice     | 10 10 2 6 3 Q             | bet 20, hit                     | $520
no-dice     | 10 10 6 9 5 A             | bet 20, hit                     | $520
no-dice     | 10 10 6 9 5 2             | bet 20, hit                     | $540
no-dice     | A A K Q                   | bet 100                         | $700
no-dice     | 5 A 4 K                   | bet 20                          | $480
no-dice     | A 10 K 6 5                | bet 20                          | $540
no-dice     | A 10 A 6 K 5 5            | bet 20, split, stand            | $500
no-dice     | 8 5 8 4 K 2 9 9 8         | bet 20, split, hit, stand       | $500
vegas-strip | A 9 K 7                   | bet 25                          | $537.50
vegas-strip | 10 A 9 K                  | bet 40, insure                  | $500
vegas-strip | A A K 5                   | bet 40, insure                  | $540
vegas-strip | 10 10 6 9                 | bet 25, surrender               | $487.50
vegas-strip | A 6 A 10 K A 2            | bet 20, split                   | $500
vegas-strip | 8 6 8 10 8 3 9 10 K 10    | bet 20, split, split, double, stand, stand | $580
single-deck | 10 A 8 6 4                | bet 20, decline, stand          | $480
european    | 6 10 5 9 A                | bet 20, double                  | $460
european    | 8 A 8 10 9 K              | bet 20, decline, split, stand, stand | $460
european    | 5 10 6 K A                | bet 20, hit                     | $480
european    | A 9 K                     | bet 20                          | $530
european    | A 10 K 5                  | bet 20                          | $530
european    | A 10 K A                  | bet 20                          | $500
european    | 10 A 6 K Q                | bet 40, insure, hit             | $500
european    | 10 6 6 K                  | bet 20, hit                     | $480
vegas-shoe  | A 6 A 10 A 9 8 7 K        | bet 20, split, split            | $560
vegas-shoe  | A 6 A 10 A 9 2            | bet 20, split, stand            | $500
"""


@pytest.mark.parametrize("row", ROUNDS.strip().splitlines())
def test_worked_round(row):
    table, cards, moves, cash = (cell.strip() for cell in row.split("|"))
    view = play(table, cards, moves).view
    assert view.phase is Phase.RESULT
    assert dollars(view.cash) == cash
    assert len(view.face_up) == len(cards.split()), "exactly these cards are dealt, all face up"
    assert view.stake == 0


def test_split_aces_that_may_split_again_can_do_only_that_or_stand():
    game = play(rules("vegas-strip", resplit_aces=True), "A 6 A 10 A", "bet 20, split")
    assert game.legal_moves == ("stand", "split")
