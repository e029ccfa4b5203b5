from dataclasses import replace
from itertools import product

import pytest

from game import Bet, Move, built_in, chart_of
from game.cards import parse_cards
from game.course.first_hands import words
from game.course.first_hands.hands import STAGED_HANDS, guided_move, guided_table
from game.hand import Outcome

CASINOS = "vegas-strip", "vegas-shoe", "atlantic-city", "double-deck", "single-deck", "european"


def play(rules):
    """Follow the guide, and return each decision's view and each hand's last one."""
    table, decisions, results = guided_table(rules), [], []
    for _ in STAGED_HANDS:
        table.apply(Bet(rules.min_bet * 100))
        while Move.STAND in table.legal_moves:
            decisions.append(table.view)
            table.apply(guided_move(table.view))
        results.append(table.view)
    return decisions, results


@pytest.mark.parametrize(
    ("hole_card", "decks", "penetration", "min_bet"),
    list(product([True, False], [1, 8], [0.01, 1.0], [1, 5000])),
)
def test_the_hands_come_out_the_same_at_any_table(hole_card, decks, penetration, min_bet):
    changes = {"hole_card": hole_card, "decks": decks, "penetration": penetration}
    _, results = play(replace(built_in("vegas-shoe"), min_bet=min_bet, **changes))
    hands = [view.hands[0] for view in results]
    assert [hand.outcome for hand in hands] == [Outcome.HIGHER, Outcome.BUST, Outcome.BLACKJACK]
    assert [list(hand.cards) for hand in hands] == [parse_cards(h.player, 1) for h in STAGED_HANDS]


@pytest.mark.parametrize("table", CASINOS)
def test_the_guide_asks_only_for_the_charts_moves(table):
    decisions, _ = play(rules := built_in(table))
    charts = [chart_of(rules).move(view.glance) for view in decisions]
    assert charts == list(map(guided_move, decisions)) == ["hit", "stand", "hit", "hit"]


def test_each_total_to_try_has_its_right_answer_on_offer():
    asked = (*words.TOTALS_TO_TRY, *words.SOFT_TOTALS_TO_TRY)
    right = [words.total_answer(parse_cards(cards, 1))[0] for cards, _ in asked]
    assert right == ["16", "24", "Soft 18", "Soft 17", "Hard 15"]
    assert all(answer in offered for answer, (_, offered) in zip(right, asked, strict=True))


def test_only_one_of_two_aces_counts_eleven():
    assert words.total_answer(parse_cards("AS AH 5C", 1))[1].endswith("11 + 1 + 5 = 17.")
