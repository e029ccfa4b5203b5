import re
from dataclasses import replace
from random import Random

import pytest

from game import Card, Move, built_in
from game.coach.advice import advise, cell_of
from game.coach.phrases import DOING
from game.course.strategy import feedback, picture_words
from game.course.strategy.hands import AskedHand, HandPicker
from game.course.strategy.mistakes import page_for
from game.course.strategy.rulebook import Rulebook, insurance_offer
from game.course.strategy.topics import HIT_OR_STAND, PRECEDENCE
from game.position import position
from game.tables import BUILT_IN
from game.tables.built_ins import is_house_game

CASINOS = [key for key in BUILT_IN if not is_house_game(built_in(key))]
VEGAS = built_in("vegas-strip")


def cards(ranks):
    return [Card(rank, "S") for rank in ranks]


def asked(hand, up, moves=(*HIT_OR_STAND, *PRECEDENCE)):
    view = position(VEGAS, cards(hand), cards(up))
    legal = tuple(move for move in view.legal_moves if move in moves)
    return AskedHand(replace(view, legal_moves=legal), moves)


@pytest.mark.parametrize("table", CASINOS)
def test_practice_needs_no_later_page(table):
    book = Rulebook(rules := built_in(table))
    picker = HandPicker(book, Random(1))
    for number, page in enumerate(book.pages):
        for turn in range(12):
            view = picker.practice(page, follows_rule=turn % 2 == 0).view
            right = book.chart.move(view.glance)
            assert (right is Move.DECLINE) == (page.scope.move is Move.DECLINE)
            for made in set(view.legal_moves) - {right}:
                step, index = page_for(rules, view, right, made)
                assert book.pages_of(step)[index] in book.pages[: number + 1], (page.topic, view)


def test_the_first_page_is_practised_on_its_own_rule_alone():
    book = Rulebook(VEGAS)
    picker = HandPicker(book, Random(1))
    hands = [picker.practice(book.pages[0], follows_rule=False) for _ in range(30)]
    assert max(cell_of(hand.view)[1].number for hand in hands) == 11


@pytest.mark.parametrize(
    ("hand", "up", "tempting", "starts"),
    [
        ("K4", "A", None, ["With 13 to 16, hit if the dealer shows 7 to 10 or an ace."]),
        ("65", "A", Move.DOUBLE, ["With 11, double only if", "Otherwise, with 11 or less, hit."]),
        ("88", "K", Move.SURRENDER, ["Never surrender a pair of 8s.", "Always split"]),
        ("99", "K", None, ["With a pair of 9s, split only if", "Otherwise, with 17 or more"]),
        ("55", "6", Move.SPLIT, ["Never split", "With 10, double if"]),
        ("236", "6", Move.DOUBLE, ["You have three cards, so it is too late", "With 11 or less"]),
    ],
)
def test_a_hand_is_given_the_rules_that_cover_it(hand, up, tempting, starts):
    rules = feedback.rules_for(Rulebook(VEGAS), asked(hand, up), tempting)
    assert all(rule.startswith(start) for rule, start in zip(rules, starts, strict=True))


def test_three_cards_are_not_remarked_on_before_doubling_is_taught():
    rules = feedback.rules_for(Rulebook(VEGAS), asked("236", "6", HIT_OR_STAND))
    assert rules == ["With 11 or less, hit against any card."]


@pytest.mark.parametrize(("hand", "up"), [("65", "A"), ("K4", "K"), ("99", "7"), ("A7", "2")])
def test_a_right_hit_or_stand_is_not_answered_with_talk_of_other_moves(hand, up):
    advice = advise(asked(hand, up).view)
    reason = feedback.explain(advice, advice.advised).reason.lower()
    assert not any(DOING[move][:5] in reason for move in PRECEDENCE)


@pytest.mark.parametrize("made", [Move.HIT, Move.DOUBLE])
def test_a_price_that_is_more_than_the_bet_adds_up(made):
    price = feedback.explain(advise(asked("KK", "6").view), made).price
    bet, cost, won, lost = map(int, re.findall(r"\$(\d+)", str(price)))
    assert price.lead == "On a $100 bet, that costs" and bet < cost == won + lost


@pytest.mark.parametrize("made", HIT_OR_STAND)
@pytest.mark.parametrize("up", "23")
def test_twelve_is_hit_against_a_low_card_because_it_seldom_busts(up, made):
    assert "12 seldom busts" in feedback.explain(advise(asked("84", up).view), made).reason


@pytest.mark.parametrize(
    ("hand", "up", "often"), [("K3", "6", 42), ("76", "6", 42), ("K6", "3", 37), ("9K", "5", 85)]
)
def test_a_verdict_gives_the_chance_of_a_bust_that_the_page_does(hand, up, often):
    assert f"{often} times" in feedback.explain(advise(asked(hand, up).view), Move.HIT).reason


@pytest.mark.parametrize("made", [Move.SURRENDER, Move.HIT, None])
def test_a_hand_with_two_right_moves_says_why_and_what_to_remember(made):
    reason = feedback.explain(advise(asked("87", "K").view), made).reason
    assert "hitting is right too. Remember just the rule" in reason


def test_the_page_and_the_verdict_give_insurance_the_same_chance():
    advice = advise(insurance_offer(VEGAS, cards("KQ"), Card("A", "H")))
    assert "31 times in 100" in feedback.explain(advice, Move.INSURE).reason
    assert "31 times in 100" in picture_words.insurance(VEGAS)[1].caption
