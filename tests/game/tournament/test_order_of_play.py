"""`Table.set_order`, which gives a tournament its moving marker and its play-offs."""

import pytest

from game import Bet, Move, Table
from game.cards import parse_cards
from game.errors import BadInput, IllegalMove
from tests.support.playing import ranks, rules


def table_of_three(cards=""):
    return Table(rules("vegas-strip"), cards=parse_cards(cards, 6), seats=3)


def test_bets_cards_insurance_and_turns_all_follow_the_order():
    table, turns = table_of_three("2 3 4 A 5 6 7 9"), []
    table.set_order([2, 0, 1])
    for move in [Bet(2000)] * 3 + [Move.DECLINE] * 3 + [Move.STAND] * 3:
        turns.append(table.turn)
        table.apply(move)
    assert turns == [2, 0, 1] * 3
    assert [ranks(seat.hands[0].cards) for seat in table.view.seats] == ["3 6", "4 7", "2 5"]
    assert (table.turn, table.legal_moves) == (2, (Move.BET,))


def test_a_seat_left_out_gets_no_cards_and_the_rest_may_not_sit_out():
    table = table_of_three("10 10 10 10 10 9")
    table.set_order([2, 0])
    for _ in range(2):
        with pytest.raises(IllegalMove, match="Nobody may sit out"):
            table.apply(Move.SIT_OUT)
        table.apply(Bet(2000))
    assert [len(seat.hands) for seat in table.view.seats] == [1, 0, 1]


@pytest.mark.parametrize("seats", [[], [0, 0], [3], [-1]])
def test_an_order_must_name_seats_once_each(seats):
    with pytest.raises(BadInput):
        table_of_three().set_order(seats)


def test_the_order_cannot_change_during_a_round():
    table = table_of_three()
    table.apply(Bet(2000))
    with pytest.raises(IllegalMove):
        table.set_order([0, 1])
