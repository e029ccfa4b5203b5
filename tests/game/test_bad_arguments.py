"""A caller's slip raises BadInput, which says what was wanted."""

from dataclasses import FrozenInstanceError

import pytest

from game import BadInput, BadTable, Card, Ratio, Rules, Table, built_in
from game.cards import DECK


def test_a_table_needs_rules_and_not_their_name():
    with pytest.raises(BadInput, match=r'needs Rules.*built_in.*not "classic"'):
        Table("classic")


def test_a_seed_is_not_a_random_source():
    with pytest.raises(BadInput, match=r'rng must be a Random.*not "5"'):
        Table(Rules(), rng=5)


def test_a_built_in_table_is_asked_for_by_name():
    with pytest.raises(BadInput, match=r'"5" is not a built-in table.*classic'):
        built_in(5)


@pytest.mark.parametrize("cash", [0, -100, 500.0, "500", True])
def test_cash_is_a_positive_whole_number_of_cents(cash):
    with pytest.raises(BadInput, match="cash"):
        Table(Rules(), cash=cash)


@pytest.mark.parametrize(
    ("cards", "discards"),
    [(DECK[:1] * 2, ()), ((), DECK[:1] * 2), (DECK[:1], DECK[:1]), (DECK[:1], DECK[:51])],
)
def test_a_card_cannot_be_in_two_places(cards, discards):
    with pytest.raises(BadInput, match="does not hold"):
        Table(Rules(), cards=cards, discards=discards)


@pytest.mark.parametrize(("rank", "suit"), [("1", "S"), ("A", "X")])
def test_a_card_needs_a_real_rank_and_suit(rank, suit):
    with pytest.raises(BadInput, match=f'"{rank}{suit}" is not a card'):
        Card(rank, suit)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("decks", 0),
        ("max_hands", 0),
        ("max_hands", 5),
        ("penetration", -0.1),
        ("penetration", 1.1),
        ("penetration", True),
        ("blackjack_pays", Ratio(0, 1)),
        ("blackjack_pays", (3, 2)),
        ("min_bet", 20.0),
        ("starting_cash", 10**12 + 1),
        ("name", ""),
    ],
)
def test_a_rule_out_of_its_range_is_refused(key, value):
    with pytest.raises(BadTable, match=f"{key} must be"):
        Rules(**{key: value})


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("double", "any"),
        ("surrender", True),
        ("insurance", True),
        ("max_hands", 3),
        ("split_aces", "one-card"),
        ("blackjack_pays", Ratio(3, 2)),
    ],
)
def test_playing_together_is_refused_beside_each_casino_rule(key, value):
    with pytest.raises(BadTable, match=f"cannot go with.*{key}"):
        Rules(play="together", **{key: value})


def test_rules_cannot_be_changed_under_a_game():
    with pytest.raises(FrozenInstanceError):
        Rules().decks = 2
