"""Which bets and moves a table takes."""

import pytest

from game import Bet, IllegalMove, Move
from game.legality import check_bet, nearest_bet, table_moves
from tests.support.playing import play, rules


@pytest.mark.parametrize(
    ("cash", "wanted", "nearest"),
    [
        (50000, -500, 2000),
        (50000, 1999, 2000),
        (50000, 2599, 2500),
        (50000, 50100, 50000),
        (53750, 53700, 53700),
        (53750, 60000, 53750),
        (1250, 100, 1250),
        (1250, 2000, 1250),
    ],
)
def test_the_nearest_bet(cash, wanted, nearest):
    assert nearest_bet(rules(), cash, wanted) == nearest


@pytest.mark.parametrize("min_bet", [1, 20, 1000])
def test_the_nearest_bet_is_always_legal(min_bet):
    table = rules(min_bet=min_bet)
    amounts = 1, 99, 100, 101, 1999, 2000, 2001, 2050, 2100, 53750, 10**14
    for cash in amounts:
        for wanted in (-2000, 0, *amounts):
            bet = nearest_bet(table, cash, wanted)
            assert 0 < bet <= cash
            check_bet(table, cash, bet)


@pytest.mark.parametrize(
    ("table", "moves"),
    [
        (rules(), "hit split stand"),
        (rules(max_hands=1), "hit stand"),
        (rules(double="10-11"), "hit double split stand"),
        (rules("vegas-strip"), "hit double split stand surrender"),
    ],
)
def test_the_moves_that_a_table_has(table, moves):
    assert table_moves(table) == tuple(moves.split())


@pytest.mark.parametrize(
    ("double", "totals"), [("none", []), ("9-11", [9, 10, 11]), ("10-11", [10, 11])]
)
def test_the_totals_that_may_be_doubled(double, totals):
    table = rules(double=double)
    assert [total for total in range(4, 21) if table.doubles_on(total, soft=False)] == totals


@pytest.mark.parametrize(
    ("cards", "moves", "move", "why"),
    [
        ("5 6 6 7", "bet 20", Bet(2000), "not over"),
        ("5 6 6 7", "bet 20", Move.INSURE, "Insurance"),
        ("5 6 6 7", "bet 20", "fold", "no such move"),
        ("A 9 K 7", "bet 20", Move.HIT, "bet first"),
    ],
)
def test_a_move_out_of_its_time_is_refused_with_the_reason(cards, moves, move, why):
    with pytest.raises(IllegalMove, match=why):
        play("vegas-strip", cards, moves).apply(move)


def test_a_round_in_play_cannot_be_started_over():
    game = play("classic", "5 6 6 7", "bet 20")
    before = game.view
    with pytest.raises(IllegalMove, match="not over"):
        game.start_round()
    assert game.view == before


def test_insurance_that_would_cost_nothing_is_not_offered():
    assert play("single-deck", "10 A 9 7", "bet 0.01", cash=1).legal_moves == ("hit", "stand")
