from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Bet, Move, Table, built_in
from game.coach import words
from game.coach.advice import Advice, advise, worth
from game.odds import Odds
from game.tables import BUILT_IN
from tests.support.playing import play


@pytest.mark.slow
@settings(max_examples=16)
@given(st.sampled_from(BUILT_IN), st.integers(0, 2**32))
def test_advice_is_always_legal_and_in_words(name, seed):
    rng = Random(seed)
    table = Table(built_in(name), rng=rng, cash=rng.choice([5000, 50000]))
    for _ in range(45):
        view = table.view
        if Move.BET in view.legal_moves:
            table.apply(Bet(min(view.cash, 2000)))
        elif view.legal_moves:
            advice = advise(view)
            assert set(advice.odds.values) == set(view.legal_moves)
            values = advice.odds.values
            assert advice.chart_move in view.legal_moves
            assert values[advice.best] == pytest.approx(max(values.values()), abs=1e-9)
            assert all(-4 <= value <= 8 for value in advice.odds.values.values())
            assert words.why(advice).endswith(".") and words.command(view, advice.best)
            table.apply(
                Move.SPLIT if Move.SPLIT in view.legal_moves else rng.choice(view.legal_moves)
            )


@pytest.mark.parametrize(
    ("table", "cards", "bet", "move"),
    [
        ("vegas-strip", "A 9 A 7", 20, Move.SPLIT),
        ("vegas-strip", "A 9 A 7", 500, Move.HIT),
        ("vegas-strip", "10 10 6 7", 20, Move.SURRENDER),
        ("single-deck", "10 10 6 7", 20, Move.HIT),
        ("vegas-strip", "A 5 7 7", 500, Move.STAND),
        ("vegas-strip", "10 A 6 7", 20, Move.DECLINE),
    ],
)
def test_the_next_best_move_when_the_best_is_not_legal(table, cards, bet, move):
    advice = advise(play(table, cards, f"bet {bet}").view)
    assert advice.best is advice.chart_move is move


def test_when_the_cards_overrule_the_chart_it_says_both_and_why():
    view = play("single-deck", "10 10 6 7", "bet 100", discards="2 2 2 3 3 3 4 4 4 5 5 5").view
    advice = advise(view)
    assert (advice.best, advice.chart_move) == (Move.STAND, Move.HIT)
    assert words.why(advice).endswith("The chart says hit, but extra tens are left.")
    assert advice.cost(Move.HIT) == advice.cost(Move.STAND) == 0


def test_a_slip_is_priced_in_dollars():
    advice = advise(play("vegas-strip", "10 6 10 7", "bet 100").view)
    assert (
        words.mistake_words(advice, Move.HIT)
        == "With 10-10 against 6, hitting cost you $155.51 on average."
    )


@pytest.mark.parametrize(
    ("cards", "value"), [("5 A 4 K", -1), ("A A K K", 2), ("5 10 10 7", -0.2086378)]
)
def test_what_a_no_dice_hand_is_worth_before_the_bet(cards, value):
    assert worth(play("no-dice", cards).view) == (pytest.approx(value), False)


def test_only_a_move_that_is_neither_best_nor_the_charts_is_a_mistake():
    view = play("single-deck", "10 10 6 7", "bet 100", discards="2 2 2 3 3 3 4 4 4 5 5 5").view
    assert [move for move in view.legal_moves if advise(view).is_mistake(move)] == [Move.DOUBLE]


def test_advice_does_not_depend_on_the_hole_card_or_the_next_card():
    one, other = (play("single-deck", f"10 9 6 {unseen}", "bet 20") for unseen in ("10 5", "2 K"))
    assert advise(one.view).odds == advise(other.view).odds


@pytest.mark.parametrize(("lead", "is_close"), [(0.029, True), (0.031, False)])
def test_a_lead_of_under_three_cents_is_a_close_call(lead, is_close):
    view = play("classic", "10 9 6 7", "bet 20").view
    advice = Advice(view, Odds({Move.HIT: lead, Move.STAND: 0}), Move.HIT)
    assert words.why(advice).startswith("Close call.") is is_close


def test_the_charts_move_is_advised_in_a_tie():
    view = play("classic", "10 9 6 7", "bet 20").view
    assert Advice(view, Odds({Move.HIT: -0.5, Move.STAND: -0.5}), Move.HIT).best is Move.HIT


def test_the_value_of_insurance_is_that_of_the_side_bet_alone():
    values = advise(play("vegas-strip", "9 A 8 7", "bet 20").view).odds.values
    ten = 96 / 309
    assert values == pytest.approx({Move.INSURE: ten - (1 - ten) / 2, Move.DECLINE: 0})


def test_only_an_estimate_is_marked_as_one():
    assert words.per_dollar(-0.45, estimated=True) == "≈ −0.45"
    assert words.per_dollar(0.21) == "+0.21"
