from math import sqrt
from statistics import mean, stdev

import pytest

from game import Move
from game.coach.advice import advise
from game.review.ledger import Ledger, value_round
from game.review.words import ledger_words
from tests.support.journals import one_round, rounds
from tests.support.playing import play, rules


@pytest.mark.slow
@pytest.mark.parametrize(("name", "count"), [("vegas-strip", 1200), ("no-dice", 400)])
def test_a_chart_player_decides_for_nothing_and_luck_averages_zero(name, count):
    played = list(rounds(rules(name, penetration=0), count, by_the_chart=True))
    values = [value_round(each) for each in played]
    assert {(each.decisions, sum(each.mistakes)) for each in values} == {(0, 0)}
    luck = [each.net - valued.table for each, valued in zip(played, values, strict=True)]
    assert abs(mean(luck)) < 3 * stdev(luck) / sqrt(count)


def test_the_tables_part_is_the_first_bet_times_the_edge():
    doubled = one_round(rules("vegas-strip"), "6 6 5 10 9 10", "bet 100, double")
    assert value_round(doubled).table == pytest.approx(10000 * -0.0033027, abs=0.01)


@pytest.mark.parametrize(
    ("cards", "moves", "worth"),
    [
        ("5 10 10 7", "bet 100, stand", -0.2086378),
        ("5 A 4 K", "bet 100", -1),
        ("A A K K", "bet 100", 2),
    ],
)
def test_at_no_dice_it_is_the_value_of_the_hand_that_was_bet_on(cards, moves, worth):
    assert value_round(one_round(rules("no-dice"), cards, moves)).table == pytest.approx(
        10000 * worth
    )


def test_a_pair_with_no_cash_to_split_is_not_valued_as_a_split():
    rich, poor = (
        value_round(one_round(rules("no-dice"), "A 10 A 9", f"bet {bet}, stand"))
        for bet in (250, 500)
    )
    assert (rich.moves[0][0].chart_move, poor.moves[0][0].chart_move) == (Move.SPLIT, Move.HIT)
    assert poor.table == pytest.approx(50000 * rich.moves[0][0].odds.values[Move.HIT])


def test_a_decision_is_measured_against_the_charts_move():
    values = advise(play("no-dice", "5 10 10 7", "bet 100").view).odds.values
    stood = value_round(one_round(rules("no-dice"), "5 10 10 7", "bet 100, stand"))
    assert stood.decisions == pytest.approx(10000 * (values[Move.STAND] - values[Move.HIT]))


def test_beating_the_chart_is_a_gain():
    valued = value_round(one_round(rules("single-deck"), "4 10 7 9 5", "bet 100, hit, stand"))
    last, move = valued.moves[-1]
    assert (last.chart_move, last.odds.best, move) == (Move.HIT, Move.STAND, Move.STAND)
    assert valued._replace(moves=[(last, move)]).decisions > 0 == valued.mistakes[-1]


@pytest.mark.parametrize(
    ("parts", "said"),
    [
        ((-50000, -106, 0), ("down $500", "lost $1.06", "cost nothing, and bad luck cost $498.94")),
        ((2000, 250, 100), ("up $20", "won $2.50", "gained $1, and good luck gave $16.50")),
        ((0, 0, -240), ("even", "broken even", "cost $2.40, and good luck gave $2.40")),
    ],
)
def test_the_ledger_in_words(parts, said):
    assert ledger_words(Ledger(*parts, waiting=0)) == (
        "You are {}. With average luck and basic strategy, your bets would have {}. Your moves {}."
    ).format(*said)
