"""Cards, moves and money as people type them on the command line."""

import json

import pytest

from game import BadInput
from game.cards import split_cards
from game.moves import parse_moves, spell_moves


@pytest.mark.parametrize(
    ("cards", "spellings"),
    [
        ("AS", ["A♠", "a♤", "A♠\ufe0f", "ace of spades", "Ace-of-Spades", "A ♠", "ace spades"]),
        ("10H 6D", ["10♥6♦", "10♥\ufe0f6♦\ufe0f", "10h6d", "ten of hearts, 6 of diamonds"]),
        ("A K", ["ace king", "Ace-King", "A/K", "a + k", "ace and king", "A;K"]),
        ("8 8", ["8-8", "8–8", "8 - 8", "eight eight"]),
    ],
)
def test_cards(cards, spellings):
    for typed in spellings:
        assert " ".join(map("".join, split_cards(typed))) == cards, typed


@pytest.mark.parametrize("typed", ["aces", "tens", "16", "88", "-5", "ace of", "ten and a six"])
def test_what_may_mean_something_else_is_not_a_card(typed):
    with pytest.raises(BadInput, match="not a card"):
        split_cards(typed)


@pytest.mark.parametrize(
    ("typed", "moves"),
    [
        ("Double  Down double-down, doubledown", "double, double, double"),
        ("no insurance, decline insurance, take insurance", "decline, decline, insure"),
        ("bet 1 000 hit me, then stay", "bet 1000, hit, stand"),
        ("bet $ 20, bet 1'000, bet 20 dollars", "bet 20, bet 1000, bet 20"),
    ],
)
def test_moves(typed, moves):
    assert spell_moves(parse_moves(typed)) == moves


@pytest.mark.parametrize("typed", ["no, insurance", "no double", "bet 20 30", "double downs"])
def test_what_may_mean_something_else_is_not_a_move(typed):
    with pytest.raises(BadInput):
        parse_moves(typed)


@pytest.mark.parametrize("given", [("--cash", "10.000"), ("--moves", "bet $1.000")])
def test_an_ambiguous_amount_is_refused(cli, given):
    status, _, err = cli("replay", *given)
    assert (status, "is ambiguous" in err) == (2, True)


def test_a_round_typed_in_words(cli):
    given = "--cards", "six 10♥ five 7♣ king", "--moves", "bet $20, double down"
    _, out, _ = cli("replay", "--table", "vegasstrip", *given, "--json")
    assert json.loads(out)["cash_cents"] == 54000
