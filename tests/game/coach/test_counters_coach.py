"""A counter is judged by the index plays and the ramp that they have chosen."""

import json
import re
from dataclasses import replace

import pytest

from game import Bet, Move, built_in
from game.cards import parse_cards
from game.coach import words
from game.coach.advice import advise, advise_bet
from game.coach.standard import ErrorKind, Standard
from game.counting.at_count import edge_at
from game.counting.choices import Counting
from game.counting.count import Count, is_true_count
from game.counting.ramp import USUAL_UNITS, Ramp
from game.counting.selection import Selection
from game.counting.systems import HI_LO
from game.review.ledger import value_round
from tests.support.counting import pile
from tests.support.journals import one_round
from tests.support.playing import play, rules

COUNTER = Standard(Counting(plays=Selection(18), ramp=Ramp.of(USUAL_UNITS)))
NO_PLAYS = Standard(Counting())


def twelve_against_two(true_count, standard=COUNTER):
    """The index is +3."""
    view = play("vegas-strip", "10 2 2 7", "bet 100").view
    return advise(view, standard, at=Count(true_count * 4, unseen=4 * 52))


def test_advice_gives_the_counts_move():
    rule, reason, _ = words.explain(twelve_against_two(4))
    assert rule == "At +4, stand on 12 against a 2."
    assert reason.endswith("says to stand at +3 or more, and hit below that.")
    assert words.explain(twelve_against_two(1)).rule == "At +1, hit 12 against a 2."


def test_a_missed_index_play_is_an_error_with_a_price():
    advice = twelve_against_two(6)
    kind, is_right, cost = advice.judge(Move.HIT)
    assert (kind, is_right) == (ErrorKind.INDEX, False) and 200 < cost < 700
    assert words.verdict_words(advice, Move.HIT) == "Hitting missed an index play"
    assert advice.judge(Move.DOUBLE).kind is ErrorKind.PLAY


def test_exact_cards_that_are_against_an_index_play_change_nothing():
    discards = f"{pile(24)} {'A ' * 8}{'2 ' * 8}"
    advice = advise(play("vegas-strip", "10 2 2 7", "bet 20", discards=discards).view, COUNTER)
    assert advice.right_moves == {Move.STAND}


def test_departing_where_no_play_does_is_a_plain_error():
    verdict = twelve_against_two(0).judge(Move.STAND)
    assert verdict.kind is ErrorKind.PLAY and verdict.cost > 0


def test_a_correct_index_play_is_right_for_someone_who_has_not_chosen_it():
    advice = twelve_against_two(6, NO_PLAYS)
    assert (advice.advised, advice.right_moves) == (Move.HIT, {Move.HIT, Move.STAND})
    assert "not among yours" in words.explain(advice).reason


@pytest.mark.parametrize(
    ("true_count", "right"),
    [(2.25, "hit"), (2.5, "hit stand"), (3, "hit stand"), (3.5, "hit stand"), (3.75, "stand")],
)
def test_within_half_a_point_of_an_index_both_sides_are_right(true_count, right):
    assert twelve_against_two(true_count).right_moves == set(right.split())


def test_surrendering_15_against_a_ten_is_right_on_a_shoes_first_hand():
    advice = advise(play("vegas-strip", "10 10 5 7", "bet 20").view, COUNTER)
    assert advice.judge(Move.SURRENDER).is_right


def test_insurance_by_the_count():
    view = play("vegas-strip", "9 A 8 7", "bet 20", discards=pile(28)).view
    advice = advise(view, COUNTER)
    assert words.explain(advice).rule == "At +4, take insurance."
    assert advice.judge(Move.DECLINE).cost > 0


@pytest.mark.parametrize("true_count", [0, 6])
@pytest.mark.parametrize("standard", [COUNTER, NO_PLAYS])
def test_with_the_count_hidden_no_explanation_names_one(standard, true_count):
    advice = twelve_against_two(true_count, standard)
    for made in (None, *advice.view.legal_moves):
        rule, reason, _ = words.explain(advice, made, hide_count=True)
        assert not re.search(r"[+−]\d|[Aa]t 0", rule + reason)
    on_bet = advise_bet(play("vegas-strip", discards=pile(24)).view, COUNTER)
    assert not re.search(r"\d", str(words.explain_bet(on_bet, 2000, hide_count=True)))


@pytest.mark.parametrize(
    ("said", "is_right"), [(-3, True), (-2, True), (-2.5, True), (-1, False), (-4, False)]
)
def test_a_true_count_may_be_floored_truncated_or_rounded(said, is_right):
    assert is_true_count(said, -2.6) is is_right
    assert is_true_count(3, 2.6) and is_true_count(2, 2.6) and not is_true_count(3, 2.4)


@pytest.mark.parametrize(
    ("table", "running", "cash", "cents"),
    [
        (rules("vegas-strip"), -9, None, 2000),
        (rules("vegas-strip"), 12, None, 8000),
        (rules("vegas-strip"), 40, None, 24000),
        (rules("vegas-strip", max_bet=100), 40, None, 10000),
        (rules("vegas-strip"), 40, 3750, 3750),
    ],
)
def test_the_ramps_bet_is_one_that_can_be_made(table, running, cash, cents):
    assert (
        advise_bet(play(table, cash=cash, discards=pile(running)).view, COUNTER).wanted.cents
        == cents
    )


def bet_advice(running):
    return advise_bet(play("vegas-strip", discards=pile(running)).view, COUNTER)


def test_near_a_step_of_the_ramp_both_bets_are_right():
    assert bet_advice(0).right_bets == {2000}
    assert bet_advice(5).right_bets == bet_advice(7).right_bets == {2000, 4000}


def test_a_bet_costs_money_only_when_it_is_on_the_wrong_side_of_the_edge():
    bad_count, good_count = bet_advice(0), bet_advice(14)
    assert bad_count.judge(20000).cost == pytest.approx(18000 * 0.0033, rel=0.01)
    assert good_count.judge(2000).cost > 0
    assert good_count.judge(40000) == (ErrorKind.BET, False, 0)
    assert "risk of going broke" in words.explain_bet(good_count, 40000).reason


def test_a_flat_ramp_and_no_dice_leave_the_bets_alone():
    assert advise_bet(play("vegas-strip").view, NO_PLAYS) is None
    assert advise_bet(play("no-dice").view, COUNTER) is None


def test_no_dice_is_advised_as_ever():
    view = play("no-dice", "10 2 2 7", "bet 20").view
    assert advise(view, COUNTER) == advise(view)


def test_a_counters_ledger_goes_by_the_edge_at_the_count_of_the_bet():
    fresh = one_round(rules("vegas-strip"), "10 7 10 10", "bet 200, stand")
    rich = replace(fresh, discards=tuple(parse_cards(pile(23), 6)))
    assert value_round(rich).table == value_round(fresh).table < 0
    assert value_round(fresh, COUNTER).table == pytest.approx(value_round(fresh).table)
    assert value_round(rich, COUNTER).table == pytest.approx(20000 * 0.019, rel=0.1)


@pytest.mark.slow
@pytest.mark.parametrize("table", ["vegas-strip", "european"])
def test_the_edge_at_a_count_is_what_the_simulator_finds(table, cli):
    status, out, _ = cli(
        "simulate", "--table", table, "--system", "hi-lo", "--rounds", "8M", "--seed", 1, "--json"
    )
    for each in json.loads(out)["by_true_count"]:
        if each["true_count"] in (-3, -1, 1, 3):
            expected = edge_at(built_in(table), HI_LO, each["true_count"] + 0.5)
            assert (status, each["player_ev"]) == (0, pytest.approx(expected, abs=0.006))


@pytest.mark.slow
def test_a_counter_who_makes_every_play_is_never_corrected():
    table, counting, departures = play("double-deck", cash=10**9), Counting(plays=Selection(50)), 0
    for _ in range(1500):
        view = table.view
        if Move.BET in view.legal_moves:
            table.apply(Bet(counting.bet(view, 0).cents))
            continue
        advice = advise(view, Standard(counting))
        departures += advice.advised is not advice.chart_move
        assert advice.judge(advice.advised).is_right
        assert len(words.explain(advice).reason) <= words.LONGEST_REASON
        table.apply(advice.advised)
    assert departures > 40


def test_a_printed_chart_has_room_for_48_index_plays(cli):
    status, page, _ = cli("chart", "--table", "vegas-strip", "--indices", "all", "--html")
    assert (status, page.count("<li>")) == (0, 48)
