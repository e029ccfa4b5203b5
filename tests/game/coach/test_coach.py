from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Bet, Move, Table, built_in
from game.coach import words
from game.coach.advice import advise, by_the_exact_cards, worth
from game.coach.standard import ErrorKind, Standard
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
            assert {advice.advised, max(values, key=values.get)} <= advice.right_moves
            assert all(-4 <= value <= 8 for value in advice.odds.values.values())
            assert all(words.explain(advice, move).reason.endswith(".") for move in values)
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
    assert advice.advised is advice.chart_move is move


TENS_ARE_LOW = "10 10 10 J J Q Q Q K K K K 9 9 9 9 8 8 8 8 6 6 6 5 5 5 5"


def test_the_cards_that_are_left_never_make_a_blunder_right():
    view = play("classic", "10 J 7 7", "bet 100", discards=TENS_ARE_LOW).view
    advice = advise(view)
    assert advice.exact.best is Move.HIT and advice.advised is Move.STAND
    assert words.verdict_words(advice, Move.HIT) == "Hitting was a mistake"
    assert words.exact_aside(advice) == "The cards left favour hitting"
    fresh = advise(play("classic", "10 J 7 7", "bet 100").view)
    assert advice.judge(Move.HIT) == fresh.judge(Move.HIT) and not words.exact_aside(fresh)


def test_a_player_who_asks_for_the_exact_cards_is_judged_by_them_or_by_the_chart():
    view = play("single-deck", "10 10 6 7", "bet 100", discards="2 2 2 3 3 3 4 4 4 5 5 5").view
    advice = advise(view, Standard(exact=True))
    assert (advice.advised, advice.right_moves) == (Move.STAND, {Move.HIT, Move.STAND})
    assert words.explain(advice).reason.startswith("The chart says hit, but the cards")
    assert advise(view).right_moves == {Move.HIT}


def test_the_best_move_for_these_very_cards_is_right_as_well_as_the_charts():
    advice = advise(play("vegas-strip", "4 10 5 7 7", "bet 20, hit").view)
    assert advice.right_moves == {Move.HIT, Move.STAND}
    assert words.verdict_words(advice, advice.odds.best).startswith("Standing was right")


def test_another_split_hands_cards_do_not_change_what_is_right():
    low, high = (
        advise(play("single-deck", f"8 9 8 7 {first} 4", "bet 20, split, hit, stand").view)
        for first in ("2 3", "2 10")
    )
    assert low.odds.values == high.odds.values != high.exact.values


def test_a_mistake_gets_a_rule_a_reason_about_the_move_made_and_a_price():
    advice = advise(play("vegas-strip", "Q 10 3 7", "bet 50").view)
    rule, reason, price = words.explain(advice, Move.STAND)
    assert rule == "Hit 13 against a 10."
    assert reason.startswith("Standing wins only if the dealer busts, 23 times in 100.")
    assert str(price) == "On your $50 bet, standing costs about $6 more than hitting, on average."
    assert words.explain(advice, Move.SURRENDER).reason.startswith("Surrender gives up half")
    assert words.explain(advice, Move.HIT).price is None


def test_insurance_is_an_error_of_the_index_kind_for_everyone():
    verdict = advise(play("vegas-strip", "9 A 8 7", "bet 100").view).judge(Move.INSURE)
    assert verdict == (ErrorKind.INDEX, False, pytest.approx(10000 * (1 / 2 - 1.5 * 96 / 309)))


@pytest.mark.parametrize(
    ("cards", "value"), [("5 A 4 K", -1), ("A A K K", 2), ("5 10 10 7", -0.2086378)]
)
def test_what_a_no_dice_hand_is_worth_before_the_bet(cards, value):
    assert worth(play("no-dice", cards).view) == (pytest.approx(value), False)


def test_advice_does_not_depend_on_the_hole_card_or_the_next_card():
    one, other = (play("single-deck", f"10 9 6 {unseen}", "bet 20") for unseen in ("10 5", "2 K"))
    assert advise(one.view).odds == advise(other.view).odds


@pytest.mark.parametrize(("lead", "is_close"), [(0.029, True), (0.031, False)])
def test_a_lead_of_under_three_cents_is_a_close_call(lead, is_close):
    view = play("classic", "10 9 6 7", "bet 20").view
    advice = by_the_exact_cards(view, Odds({Move.HIT: lead, Move.STAND: 0}), Move.HIT)
    assert words.explain(advice).reason.startswith("It is close.") is is_close


def test_the_charts_move_is_advised_in_a_tie():
    view = play("classic", "10 9 6 7", "bet 20").view
    tie = Odds({Move.HIT: -0.5, Move.STAND: -0.5})
    assert by_the_exact_cards(view, tie, Move.HIT).advised is Move.HIT


def test_the_value_of_insurance_is_that_of_the_side_bet_alone():
    values = advise(play("vegas-strip", "9 A 8 7", "bet 20").view).odds.values
    ten = 96 / 309
    assert values == pytest.approx({Move.INSURE: ten - (1 - ten) / 2, Move.DECLINE: 0})


def test_only_an_estimate_is_marked_as_one():
    assert words.per_dollar(-0.45, estimated=True) == "≈ −0.45"
    assert words.per_dollar(0.21) == "+0.21"
