import json
import subprocess
import sys
from functools import cache
from random import Random
from statistics import mean, stdev

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game import BadInput, Bet, Move, Table, built_in, chart_of
from game.cards import DECK, parse_cards
from game.cli.odds import described
from game.hand import Total
from game.moves import parse_moves
from game.odds import in_turn
from game.odds.basic_strategy import analyse
from game.odds.cache import known_analysis
from game.odds.dealer import _Endings
from game.odds.decision import evaluate
from game.position import position
from game.tables import BUILT_IN, rules_from
from game.view import Glance
from tests.support import DATA, ROOT
from tests.support.brute_force import BruteForce
from tests.support.playing import play, rules
from tests.support.strategies import in_turn_tables, together_tables

REFERENCE = json.loads((DATA / "odds-reference.json").read_text())
MORE = json.loads((DATA / "more-reference.json").read_text())


def points(cards):
    return tuple(card.points for card in cards)


@pytest.mark.parametrize("case", REFERENCE["hands"] + REFERENCE["house_tables"] + MORE["hands"])
def test_reference_hands(case):
    table = rules_from(case["table"])
    odds = evaluate(described(table, case["hand"], case["dealer"], case["seen"]))
    for move, value in case["ev"].items():
        assert odds.values[move] == pytest.approx(value, abs=1e-5 if move == "split" else 1e-9)
    assert odds.estimated == {Move.SPLIT} & set(odds.values)


@pytest.mark.slow
@pytest.mark.parametrize("case", REFERENCE["edges"] + MORE["edges"])
def test_reference_edges(case):
    assert analyse(rules_from(case["table"])).edge == pytest.approx(case["player_ev"], abs=2e-5)


def test_reference_chart(cli):
    wanted = {kind: REFERENCE["charts"]["vegas-strip"][kind] for kind in ("hard", "soft", "pairs")}
    assert json.loads(cli("chart", "--table", "vegas-strip", "--json")[1]).items() >= wanted.items()


@pytest.mark.slow
@pytest.mark.parametrize("name", BUILT_IN)
def test_shipped_charts_and_edges_are_what_is_computed(name):
    shipped, fresh = known_analysis(built_in(name)), analyse(built_in(name))
    assert shipped.edge == pytest.approx(fresh.edge, abs=1e-6)
    assert shipped.chart.grids() == fresh.chart.grids()
    for shown, column in fresh.chart.columns.items():
        for row, cell in column.items():
            assert shipped.chart.columns[shown][row] == pytest.approx(cell, abs=1e-5)


@pytest.mark.parametrize(
    ("name", "percent"),
    [
        ("vegas-shoe", -0.459),
        ("atlantic-city", -0.355),
        ("double-deck", -0.38),
        ("european", -0.514),
    ],
)
def test_the_edges_of_the_casino_tables(name, percent):
    assert 100 * known_analysis(built_in(name)).edge == pytest.approx(percent, abs=0.0006)


@pytest.mark.slow
@settings(max_examples=160)
@given(in_turn_tables | together_tables, st.integers(0, 2**32), st.integers(1, 8))
def test_brute_force_agrees_on_small_decks_that_run_out(table, seed, unseen):
    table = rules_from({"base": "classic", **small(table)})
    deck = Random(seed).sample(DECK, 52)
    shown = 1 + (table.together and seed % 2)
    hand, dealer = deck[: 1 + shown], deck[3 : 3 + shown]
    rest = [card for card in deck if card not in hand + dealer]
    view = position(table, hand, dealer, seen=rest[unseen:])
    assume(11 + 2 * table.together <= sum(points(hand)) + unseen // 2 and view.hands[0].total < 21)
    brute = BruteForce(table)
    worlds = brute.worlds(points(dealer), points(rest[:unseen]), points(rest[unseen:]))
    if not worlds:
        with pytest.raises(BadInput):
            evaluate(view)
        return
    state = [points(hand)], points(dealer), worlds
    wanted = {Move.STAND: brute.stand(*state), Move.HIT: brute.hit(*state)}
    if Move.DOUBLE in view.legal_moves:
        wanted[Move.DOUBLE] = brute.double(points(hand), *state[1:])
    values = evaluate(view).values
    assert {move: values[move] for move in wanted} == pytest.approx(wanted, abs=1e-9)


def small(table):
    keys = "dealer_hits_soft_17", "ties", "double", "play", "hole_card"
    return {key: getattr(table, key) for key in keys}


def with_unseen(table, dealt, unseen, moves):
    """The view after `moves`, when only `unseen` was left in the shoe behind `dealt`."""
    kept = parse_cards(f"{dealt} {unseen}", 1)
    game = Table(
        table, cards=kept[: len(dealt.split())], discards=[c for c in DECK if c not in kept]
    )
    for move in parse_moves(moves):
        game.apply(move)
    return game.view


@pytest.mark.slow
def test_two_no_dice_hands_are_estimated_closely():
    unseen = "A 2 3 4 5 6 7 9 9 10 J Q K K"
    table, brute = built_in("no-dice"), BruteForce(built_in("no-dice"))
    view = with_unseen(table, "8 10 8 7 6 5", unseen, "bet 20, split")
    worlds = brute.worlds((10,), (7, *points(parse_cards(unseen, 1))), points(view.discards))
    state = [(8, 6), (8, 5)], (10,), worlds
    odds = evaluate(view)
    assert odds.estimated == {Move.HIT}
    assert odds.values[Move.STAND] == pytest.approx(brute.stand(*state), abs=1e-9)
    assert odds.values[Move.HIT] == pytest.approx(brute.hit(*state), abs=0.03)


@pytest.mark.slow
def test_a_no_dice_split_is_estimated_closely():
    unseen = "A 3 4 5 6 7 8 10 J Q K K"
    table, brute = built_in("no-dice"), BruteForce(built_in("no-dice"))
    view = with_unseen(table, "9 8 9 7", unseen, "bet 20")
    worlds = brute.worlds((8,), (7, *points(parse_cards(unseen, 1))), points(view.discards))
    exact = brute.hit([(9,), (9,)], (8,), worlds, dealer_too=False)
    assert evaluate(view).values[Move.SPLIT] == pytest.approx(exact, abs=0.03)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "dealt", "unseen"),
    [
        ("classic", "8 3 8", "3 K J"),
        ("classic", "6 8 6", "7 5 9 4 A K"),
        (rules(hole_card=False), "8 A 8", "3 5 9"),
        (rules(hole_card=False), "6 K 6", "A 5"),
        ("no-dice", "3 5 3", "8 9 J"),
        ("no-dice", "7 A 7", "5 K 8 10"),
    ],
)
def test_a_split_of_the_last_cards_is_worth_what_the_engine_pays(table, dealt, unseen):
    rng, nets, best = Random(1), [], cache(lambda view: evaluate(view).best)
    table = built_in(table) if isinstance(table, str) else table
    cards = parse_cards(f"{dealt} {unseen}", 1)
    discards = [card for card in DECK if card not in cards]
    while len(nets) < 400:
        order = cards[:3] + rng.sample(cards[3:], len(cards) - 3)
        game = Table(table, rng=rng, cards=order, discards=discards, quiet=True)
        game.apply(Bet(2000))
        if Move.SPLIT in game.legal_moves:
            opening = game.view
            game.apply(Move.SPLIT)
            while Move.HIT in game.legal_moves:
                game.apply(best(game.view))
            nets.append(game.view.net / 2000)
    assert evaluate(opening).values[Move.SPLIT] == pytest.approx(
        mean(nets), abs=3.3 * stdev(nets) / 20
    )


def test_once_the_discards_are_back_the_hole_card_is_known_by_elimination():
    cards = parse_cards("10 10 5 9 3", 1)
    game = Table(built_in("classic"), cards=cards, discards=[c for c in DECK if c not in cards[:4]])
    game.apply(Bet(2000))
    game.apply(Move.HIT)
    values = evaluate(game.view).values
    assert values[Move.STAND] == pytest.approx(-1), "18 against what must be 19"
    assert values[Move.HIT] == pytest.approx((4 + 3) / 47 - 4 / 47 * (1 - 2 * 7 / 46) - 36 / 47)


def test_the_hole_card_makes_no_difference():
    views = [play("vegas-strip", f"10 9 6 {hole}", "bet 20").view for hole in "2K"]
    assert evaluate(views[0]) == evaluate(views[1])


def test_insurance_is_a_bet_on_the_unseen_tens():
    view = play("single-deck", "5 A 4 9", "bet 20", discards="2 2 2 2 3 3 3").view
    odds = evaluate(view)
    assert odds.values[Move.INSURE] == pytest.approx(16 / 42 - 26 / 42 / 2, abs=1e-12)
    assert odds.best is Move.INSURE


def test_a_split_is_worth_less_without_cash_to_double_or_split_again():
    rich, poor = (play("vegas-strip", "8 6 8 9", "bet 20", cash).view for cash in (50000, 4000))
    two_plain = described(rules("vegas-strip", max_hands=2, double="none"), "8 8", "6")
    split = [evaluate(view).values[Move.SPLIT] for view in (rich, poor, two_plain)]
    assert split[0] > split[1] == pytest.approx(split[2])


def test_two_no_dice_hands_are_charged_for_having_to_move_together():
    """Valued one by one, these two would seem 0.07 better off."""
    unseen = "3 4 5 8 9 9 10 J Q K"
    table, brute = built_in("no-dice"), BruteForce(built_in("no-dice"))
    view = with_unseen(table, "2 6 2 7 3 9", unseen, "bet 20, split")
    worlds = brute.worlds((6,), (7, *points(parse_cards(unseen, 1))), points(view.discards))
    exact = brute.hit([(2, 3), (2, 9)], (6,), worlds)
    assert evaluate(view).values[Move.HIT] == pytest.approx(exact, abs=0.02)


def test_nothing_leans_on_a_64_bit_default_integer():
    """NumPy 1 on Windows makes 32-bit integers unless it is told otherwise."""
    code = """
import numpy as np
def narrowed(make):
    def narrow(*given, **options):
        made = make(*given, **options)
        return made.astype(np.int32) if made.dtype == np.int64 and "dtype" not in options else made
    return narrow
np.arange, np.array = narrowed(np.arange), narrowed(np.array)
import main
main.main(["odds", "--table", "vegas-strip", "--hand", "8 8", "--dealer", "9", "--json"])
"""
    printed = json.loads(subprocess.check_output([sys.executable, "-c", code], cwd=ROOT))
    wide = evaluate(described(built_in("vegas-strip"), "8 8", "9")).values
    assert printed["ev"] == pytest.approx(wide, abs=1e-9)


def test_with_no_hole_card_an_empty_shoe_means_the_discards():
    table, cards = rules(hole_card=False), parse_cards("10 6 A", 1)
    rest = [card for card in DECK if card not in cards]
    spent, fresh = (evaluate(position(table, cards[:2], cards[2:], seen)) for seen in (rest, ()))
    assert spent.values == pytest.approx(fresh.values, abs=1e-12)


def test_a_split_hand_is_estimated_only_while_another_waits_and_the_shoe_may_run_out():
    moves = "bet 20, split"
    last_cards = with_unseen(rules(), "8 10 8 7 3", "4 5 9", moves)
    assert evaluate(last_cards).estimated == {Move.HIT, Move.STAND}
    assert not evaluate(play(rules(), "8 10 8 7 3", moves).view).estimated


@pytest.mark.parametrize(("unseen", "estimated"), [("2 3 K", {Move.INSURE}), ("9 10 J Q K", set())])
def test_insurance_with_no_hole_card_is_estimated_if_the_shoe_may_be_used_up(unseen, estimated):
    view = with_unseen(rules(hole_card=False, insurance=True), "5 A 4", unseen, "bet 20")
    assert evaluate(view).estimated == estimated


def test_the_chart_never_takes_insurance():
    view = play("single-deck", "5 A 4 9", "bet 20", discards="2 2 2 2 3 3 3").view
    assert chart_of(view.rules).move(view.glance) is Move.DECLINE


def test_more_cards_use_the_cell_of_their_total_even_where_their_own_odds_differ():
    view = described(built_in("european"), "4 4 4 4", "10")
    assert (chart_of(view.rules).move(view.glance), evaluate(view).best) == (Move.HIT, Move.STAND)


def test_a_pair_that_cannot_be_split_uses_the_cell_of_its_total():
    view = play("european", "8 8 8", "bet 20", cash=2000).view
    assert chart_of(view.rules).move(view.glance) is Move.HIT


@pytest.mark.parametrize(("hands", "move"), [((11, 20), Move.STAND), ((11, 18), Move.HIT)])
def test_of_two_no_dice_hands_the_one_with_more_to_lose_decides(hands, move):
    def chart_move(*totals):
        glance = Glance(tuple(map(Total, totals)), Total(8), (Move.HIT, Move.STAND))
        return chart_of(built_in("no-dice")).move(glance)

    assert [chart_move(total) for total in hands] == [Move.HIT, Move.STAND]
    assert chart_move(*hands) is move


@pytest.mark.slow
@pytest.mark.parametrize("name", ["vegas-strip", "single-deck"])
def test_the_shortcuts_hardly_move_an_edge(name, mocker):
    mocker.patch.multiple(in_turn, _RARE=0, _CLEARLY_BAD=-99)
    chances = _Endings.chances
    mocker.patch.object(_Endings, "chances", lambda self, pools, *_: chances(self, pools))
    full_search = analyse(built_in(name)).edge
    assert 0 < abs(full_search - known_analysis(built_in(name)).edge) < 5e-7
