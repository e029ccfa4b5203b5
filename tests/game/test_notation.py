"""How cards, moves and money are written and read."""

import pytest

from game import BadInput, Bet, Card, Move, Ratio
from game.cards import RANKS, parse_cards, spell
from game.money import dollars, parse_money, plain, signed
from game.moves import parse_moves, spell_moves
from tests.support.playing import ranks


def test_what_each_rank_counts():
    assert [Card(rank, "S").points for rank in RANKS] == [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]


def test_a_face_down_card_is_spelled_with_question_marks():
    assert spell([Card("10", "H"), None, Card("A", "S")]) == "10H ?? AS"


@pytest.mark.parametrize(
    ("text", "decks", "cards"),
    [
        ("10 5 10", 1, "10 5 10"),
        ("10 10 10 10 10", 1, "10 10 10 10 J"),
        ("10 10 10 10 10H", 1, "10 10 10 J 10"),
        ("J J J 10 10 10 10 10 10", 1, "J J J 10 10 10 10 J Q"),
        ("10 " * 9, 2, "10 " * 8 + "J"),
        ("10 " * 16, 1, "10 10 10 10 J J J J Q Q Q Q K K K K"),
    ],
)
def test_a_bare_ten_may_stand_for_a_picture_card(text, decks, cards):
    assert ranks(parse_cards(text, decks, any_ten=True)) == cards


@pytest.mark.parametrize(
    ("text", "any_ten", "said"),
    [
        ("AS " * 3, False, "AS.* 2 decks holds 2\\."),
        ("10 " * 9, False, "10.* 2 decks holds 8\\."),
        ("10 " * 33, True, "tens.* 2 decks holds 32\\."),
    ],
    ids=["card", "rank", "tens"],
)
def test_too_many_of_a_card_says_how_many_there_are(text, any_ten, said):
    with pytest.raises(BadInput, match=said):
        parse_cards(text, 2, any_ten=True) if any_ten else parse_cards(text, 2)


def test_moves_are_read_as_people_type_them_and_spelled_one_way():
    moves = parse_moves("Bet $1,000, HIT;stand bet37.50,split")
    assert moves == [Bet(100000), Move.HIT, Move.STAND, Bet(3750), Move.SPLIT]
    assert spell_moves(moves) == "bet 1000, hit, stand, bet 37.50, split"


@pytest.mark.parametrize(
    ("text", "cents"), [("37.5", 3750), ("37.05", 3705), (".5", 50), ("20.", 2000), (" $ 7 ", 700)]
)
def test_money_is_read_as_people_type_it(text, cents):
    assert parse_money(text) == cents


@pytest.mark.parametrize(
    ("cents", "shown", "with_sign", "typed"),
    [
        (0, "$0", "$0", "0"),
        (1, "$0.01", "+$0.01", "0.01"),
        (-1, "−$0.01", "−$0.01", "-0.01"),
        (125050, "$1,250.50", "+$1,250.50", "1250.50"),
    ],
)
def test_how_money_is_written(cents, shown, with_sign, typed):
    assert (dollars(cents), signed(cents), plain(cents)) == (shown, with_sign, typed)


def test_odds_as_text_and_as_a_number():
    assert (str(Ratio(3, 2)), float(Ratio(3, 2))) == ("3:2", 1.5)
