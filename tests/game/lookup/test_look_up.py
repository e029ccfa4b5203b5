"""Looking up a described hand."""

import pytest

from game import Move
from game.counting.systems import HI_LO
from game.lookup.answer import SupposedCount, look_up, what_is_missing
from game.lookup.described import DescribedHand
from tests.support.playing import rules


def described(mine, dealers, table="vegas-strip"):
    hand = DescribedHand(rules(table))
    for rank in mine.split():
        hand = hand.with_mine(rank)
    for rank in dealers.split():
        hand = hand.with_dealers(rank)
    return hand


def test_the_count_changes_twelve_against_three():
    hand = described("10 2", "3")
    assert look_up(hand).headline == look_up(hand, SupposedCount(HI_LO, 1)).headline == "Hit"
    answer = look_up(hand, SupposedCount(HI_LO, 4))
    assert (answer.headline, answer.aside) == (
        "Stand",
        "Below +2, or if you are not counting, hit.",
    )
    assert [f"{each.move} {each}" for each in answer.worths[:2]] == [
        "stand loses $20",
        "hit loses $24",
    ]
    assert [each.is_right for each in answer.worths] == [True, False, False, False]


def test_only_a_pair_is_offered_a_split_and_only_two_cards_a_double():
    def moves(mine):
        return {each.move for each in look_up(described(mine, "6")).worths}

    assert moves("8 8") - moves("10 6") == {Move.SPLIT}
    assert moves("5 5 6") == {Move.HIT, Move.STAND}


def test_a_move_that_gains_wins():
    answer = look_up(described("6 5", "6"))
    assert (answer.headline, str(answer.worths[0])) == ("Double", "wins $68")
    assert "every move loses" not in answer.caption


@pytest.mark.parametrize(
    ("mine", "dealers", "headline"),
    [("A 10", "6", "Blackjack"), ("7 7 7", "6", "Stand"), ("10 6 9", "", "Bust")],
)
def test_some_hands_leave_nothing_to_decide(mine, dealers, headline):
    hand = described(mine, dealers)
    assert (what_is_missing(hand), look_up(hand).headline) == ("", headline)
    assert look_up(hand).worths == () and hand.with_mine("2") is None


def test_insurance_is_answered_where_it_is_offered():
    assert look_up(described("10 9", "A")).insurance == "If you are offered insurance, say no."
    assert "even money" in look_up(described("10 A", "A")).insurance
    said = [look_up(described("10 9", "A"), SupposedCount(HI_LO, n)).insurance for n in (2, 3)]
    assert said[0].startswith("Say no") and said[1].startswith("Take")
    assert look_up(described("10 9", "A", "classic")).insurance == ""


def test_a_shoe_has_only_so_many_of_a_card():
    assert described("2 2 2", "2", "single-deck").with_mine("2") is None
    moved = described("2 2 2 2 2", "2").at(rules("single-deck"))
    assert (len(moved.mine), len(moved.dealers)) == (3, 1)


def test_the_dealer_shows_one_card_unless_hits_deal_to_both():
    assert [card.rank for card in described("10 2", "3 9").dealers] == ["9"]
    assert "dealt the dealer a card" in what_is_missing(described("5 2 4", "3", "no-dice"))
    assert what_is_missing(described("5 2 4", "3 9", "no-dice")) == ""
    assert described("5 2 4", "10 9", "no-dice").with_dealers("2") is None
    assert "round would be over" in look_up(described("5 2 4", "10 10", "no-dice")).reason
