"""Each field that a casino table switches on, and the faults that such games are prone to."""

import pytest

from game import BadTable, IllegalMove, Move, Phase
from game import result_words as results
from tests.support.playing import play, ranks, rules

VEGAS = "vegas-strip"


def nets(game):
    return [hand.net for hand in game.view.hands]


@pytest.mark.parametrize("aces", ["play", "one-card"])
@pytest.mark.parametrize("cards", ["A 9 A 9 K K", "K 9 Q 9 A A"])
def test_21_after_a_split_is_not_a_blackjack(cards, aces):
    assert nets(play(rules(VEGAS, split_aces=aces), cards, "bet 20, split")) == [2000, 2000]


def test_21_after_a_split_pushes_with_the_dealers_drawn_21():
    assert nets(play(VEGAS, "A 6 A 5 K 9 K", "bet 20, split")) == [0, -2000]


def test_each_split_hand_is_settled_against_its_own_stake():
    moves = "bet 25, split, split, split, double, stand, double, hit"
    game = play(VEGAS, "8 10 8 8 8 8 3 9 10 2 5 7 K", moves)
    assert [ranks(hand.cards) for hand in game.view.hands] == ["8 3 9", "8 10", "8 2 5", "8 7 K"]
    assert nets(game) == [5000, 0, -5000, -2500]
    assert game.view.statistics == (1, 2, 1, 5000, 5000)


def test_a_new_hand_goes_right_after_the_one_it_came_from():
    view = play(VEGAS, "K 6 Q 10 J 2", "bet 20, split, split").view
    assert [ranks(hand.cards) for hand in view.hands] == ["K 2", "J", "Q"]


@pytest.mark.parametrize(
    ("table", "cards", "moves", "cash"),
    [
        (rules(VEGAS), "10 A 9 K", "bet 25, insure", 50000),
        (rules(VEGAS), "10 A 9 7", "bet 25, insure, stand", 51250),
        (rules(VEGAS), "10 A 6 7", "bet 25, insure, surrender", 47500),
        (rules(VEGAS), "A A K K", "bet 25, insure", 52500),
        (rules(VEGAS), "A A K 9", "bet 25, insure", 52500),
        (rules(VEGAS), "A A K K", "bet 25, decline", 50000),
        (rules(VEGAS), "9 K 9 A", "bet 25", 47500),
        (rules(VEGAS, ties="dealer"), "A A K K", "bet 25, insure", 50000),
        (rules(VEGAS, blackjack_pays="6:5"), "A 9 K 7", "bet 21", 52520),
        (rules(VEGAS, blackjack_pays="7:3"), "A 9 K 7", "bet 20", 54666),
    ],
)
def test_insurance_and_odd_bets_are_paid_to_the_cent(table, cards, moves, cash):
    view = play(table, cards, moves).view
    assert (view.phase, view.cash) == (Phase.RESULT, cash)


def test_a_fraction_of_a_cent_is_dropped():
    assert play(VEGAS, "A 9 K 7", "bet 12.51", cash=1251).view.cash == 1251 + 1876
    assert play(VEGAS, "10 10 6 9", "bet 12.51, surrender", cash=1251).view.cash == 625


def test_insurance_is_left_out_of_the_statistics():
    assert play(VEGAS, "10 A 9 K", "bet 40, insure").view.statistics == (0, 1, 0, 0, 4000)


@pytest.mark.parametrize(
    ("fields", "cards", "moves", "cash", "legal"),
    [
        ({}, "5 6 5 6", "bet 250", 50000, "hit stand split double surrender"),
        ({}, "5 6 5 6", "bet 250", 49999, "hit stand surrender"),
        ({}, "5 6 5 6 5", "bet 200, split", 50000, "hit stand"),
        ({}, "5 A 5 6", "bet 100", 15000, "insure decline"),
        ({}, "5 A 5 6", "bet 100", 14999, "hit stand surrender"),
        ({}, "5 A 5 6", "bet 100, insure", 24999, "hit stand surrender"),
        ({}, "2 6 3 6 2", "bet 20, hit", 50000, "hit stand"),
        ({"double": "9-11"}, "5 6 4 6", "bet 20", 50000, "hit stand double surrender"),
        ({"double": "9-11"}, "A 6 8 6", "bet 20", 50000, "hit stand surrender"),
        ({"double": "10-11"}, "5 6 4 6", "bet 20", 50000, "hit stand surrender"),
        ({"double_after_split": False}, "5 6 5 6 6", "bet 20, split", 50000, "hit stand"),
        ({"max_hands": 1}, "5 6 5 6", "bet 20", 50000, "hit stand double surrender"),
        ({"max_hands": 3}, "5 6 5 6 5 5", "bet 20, split, split", 50000, "hit stand double"),
        ({"split_by": "rank"}, "K 6 Q 6", "bet 20", 50000, "hit stand double surrender"),
        ({"split_aces": "play"}, "A 6 A 6 A", "bet 20, split", 50000, "hit stand split double"),
    ],
)
def test_what_is_offered(fields, cards, moves, cash, legal):
    assert play(rules(VEGAS, **fields), cards, moves, cash).legal_moves == tuple(legal.split())


def test_insurance_must_be_answered_first():
    with pytest.raises(IllegalMove, match="insurance"):
        play(VEGAS, "5 A 5 6", "bet 20").apply(Move.HIT)


@pytest.mark.parametrize(
    ("fields", "even"),
    [({}, True), ({"blackjack_pays": "6:5"}, False), ({"ties": "dealer"}, False)],
)
def test_it_is_called_even_money_only_where_it_is(fields, even):
    assert results.is_even_money(play(rules(VEGAS, **fields), "A A K 5", "bet 20").view) == even


@pytest.mark.parametrize(
    ("cards", "moves", "cash", "dealer"),
    [
        ("10 10 6", "bet 20, surrender", 49000, "10"),
        ("10 A 6 K", "bet 20, insure, surrender", 51000, "A K"),
        ("10 A 9 5 5", "bet 20, insure, stand", 47000, "A 5 5"),
        ("A A K 5", "bet 20, insure", 52000, "A 5"),
        ("A A K K", "bet 20, insure", 52000, "A K"),
        ("A 10 A K K A", "bet 20, split", 46000, "10 A"),
    ],
)
def test_with_no_hole_card(cards, moves, cash, dealer):
    view = play(rules(VEGAS, hole_card=False), cards, moves).view
    assert (view.phase, view.cash, ranks(view.dealer.cards)) == (Phase.RESULT, cash, dealer)


@pytest.mark.parametrize(("up", "offered"), [("A", False), ("K", True)])
def test_no_surrender_against_an_ace(up, offered):
    game = play(
        rules(VEGAS, surrender_against_ace=False, insurance=False), f"10 {up} 6 7", "bet 20"
    )
    assert (Move.SURRENDER in game.legal_moves) == offered


def test_the_maximum_limits_the_first_bet_and_nothing_else():
    table = rules(VEGAS, max_bet=100)
    assert play(table, "6 6 5 9 9 9", "bet 100, double").view.cash == 70000
    assert play(table, "5 6 5 9", "bet 99.50", cash=9950).view.stake == 9950
    for bet in ("101", "100.50"):
        with pytest.raises(
            IllegalMove, match=r"above the maximum. Bet whole dollars from .20 to .100"
        ):
            play(table, "", f"bet {bet}", cash=10050 if "." in bet else None)


@pytest.mark.parametrize(
    "fields", [{"max_bet": 19}, {"max_bet": -1}, {"play": "together", "hole_card": False}]
)
def test_fields_that_cannot_be(fields):
    with pytest.raises(BadTable):
        rules(**fields)


@pytest.mark.parametrize(
    ("table", "differences"),
    [
        (VEGAS, {"decks": 6, "penetration": 0.75, "dealer_hits_soft_17": False}),
        (VEGAS, {"double_after_split": True, "surrender": True, "max_hands": 4}),
        ("european", {"hole_card": False, "surrender": False}),
        ("atlantic-city", {"decks": 8}),
        ("vegas-shoe", {"dealer_hits_soft_17": True, "resplit_aces": True}),
        (
            "double-deck",
            {"decks": 2, "penetration": 0.65, "dealer_hits_soft_17": True, "surrender": False},
        ),
        (
            "single-deck",
            {
                "decks": 1,
                "penetration": 0.6,
                "dealer_hits_soft_17": True,
                "double_after_split": False,
                "surrender": False,
            },
        ),
    ],
)
def test_how_each_casino_differs_from_vegas_strip(table, differences):
    assert rules(table) == rules(VEGAS, name=rules(table).name, **differences)


def test_there_is_no_surrender_before_the_dealer_has_looked():
    assert play(VEGAS, "10 K 6 A", "bet 20").view.cash == 48000
    assert Move.SURRENDER not in play(VEGAS, "10 A 6 K", "bet 20").legal_moves


def test_a_doubled_hand_gets_one_card_however_low_it_is():
    view = play(VEGAS, "2 10 3 7 2", "bet 20, double").view
    assert (view.phase, ranks(view.hands[0].cards)) == (Phase.RESULT, "2 3 2")
