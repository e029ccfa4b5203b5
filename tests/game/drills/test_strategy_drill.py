from copy import copy
from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from game.coach.advice import advise, cell_of
from game.drills.hands import DrillHands
from game.drills.learning import DrillAnswer, Learning
from game.drills.mastery import Habit
from game.drills.strategy_drill import Focus, StrategyDrill
from game.hand import Total
from game.odds.chart import LATER_COLUMNS, Row
from game.store import drill_answers, notebook
from game.store.table_fields import rules_text
from game.tables import BUILT_IN
from tests.support.playing import rules

SIXTEEN = Total(10), Row("hard", 16)
TWELVE = Total(3), Row("hard", 12)
NINES = Total(7), Row("pairs", 9)


@cache
def hands_at(table):
    return DrillHands(table, Random(1))


def drill(table=None, habits=None, answers=()):
    hands = copy(hands_at(table or rules("single-deck")))
    hands._rng, hands._latest_cards = Random(1), {}  # so that no test depends on another
    return StrategyDrill(hands, habits or {}, Learning(answers), Random(1))


def play(hands, count, focus=Focus.ALL, is_right=lambda number: True):
    views = []
    for number in range(count):
        views.append(view := hands.deal(focus))
        hands.learning.add(
            DrillAnswer(cell_of(view), len(view.hands[0].cards) == 2, is_right(number))
        )
    return views


def cells(views):
    return [cell_of(view) for view in views]


def test_a_newcomer_gets_common_close_hands_and_not_obvious_ones():
    weight = drill().weight
    assert weight(SIXTEEN) > 20 * weight((Total(10), Row("hard", 20)))
    assert weight((Total(10), Row("hard", 14))) > 5 * weight((Total(3), Row("pairs", 7)))


def test_weights_follow_what_this_player_loses():
    plain, known = drill(), drill(habits={TWELVE: Habit(10, bets=3), SIXTEEN: Habit(60)})
    assert known.weight(TWELVE) > 5 * plain.weight(TWELVE)
    assert known.weight(SIXTEEN) < plain.weight(SIXTEEN) / 10


def test_a_cell_that_is_now_known_fades_however_often_it_was_missed():
    answers = [DrillAnswer(TWELVE, True, right) for right in [False] * 50 + [True] * 5]
    assert drill(answers=answers).weight(TWELVE) == drill().weight(TWELVE) / 16


@pytest.mark.parametrize("focus", Focus)
def test_a_missed_cell_comes_back_twice_with_other_cards(focus):
    hands = drill()
    views = play(hands, 11, focus, is_right=lambda number: number > 0)
    assert [n for n, cell in enumerate(cells(views)) if cell == cell_of(views[0])] == [0, 3, 10]
    held = [set(views[n].hands[0].cards) for n in (0, 3, 10)]
    assert held[0] != held[1] != held[2]
    assert views[0].legal_moves == views[3].legal_moves == views[10].legal_moves
    assert hands.learning.shaky == set()


@pytest.mark.slow
@pytest.mark.parametrize("focus", Focus)
def test_missing_every_hand_still_brings_new_ones(focus):
    hands = drill(habits={TWELVE: Habit(1, 0.1, 100)})
    dealt = cells(play(hands, 240, focus, is_right=lambda number: False))
    assert len(set(dealt[:40])) == 21
    assert all(first != second for first, second in pairwise(dealt))
    if focus not in (Focus.ALL, Focus.WEAKEST):
        assert {row.kind for _, row in dealt} == {focus}


def test_the_weakest_hands_are_the_ten_that_lose_most_whatever_was_bet():
    places = [(Total(shown), Row("soft", total)) for shown in range(2, 8) for total in (17, 18)]
    habits = {place: Habit(1, n / 10, 1000 / n) for n, place in enumerate(places, start=1)}
    assert set(cells(play(drill(habits=habits), 40, Focus.WEAKEST))) == set(places[2:])


def test_one_costly_cell_comes_often_among_others():
    only_after_a_split = Total(5), Row("hard", 4)
    habits = dict.fromkeys((NINES, only_after_a_split), Habit(1, 0.1, 100))
    dealt = cells(play(drill(habits=habits), 20, Focus.WEAKEST))
    assert dealt.count(NINES) >= 2 and len(set(dealt)) >= 8


@pytest.mark.slow
def test_a_cell_too_rare_to_be_sampled_can_still_be_dealt():
    hands, rare = drill(rules("no-dice")).hands, (Total(20, True), Row("soft", 14))
    assert rare not in hands.chances and cell_of(hands.deal(rare)) == rare


@pytest.mark.slow
def test_pairs_at_a_table_with_no_split_are_the_whole_chart():
    dealt = cells(play(drill(replace(rules("single-deck"), max_hands=1)), 20, Focus.PAIRS))
    assert len(set(dealt)) > 12 and "pairs" not in {row.kind for _, row in dealt}


def test_answers_are_kept_by_player_and_by_chart():
    table, missed = rules("single-deck"), DrillAnswer(NINES, True, False)
    drill_answers.keep("Ada", table, missed)
    kept = drill_answers.kept("ADA", replace(table, name="Mine", max_bet=400))
    assert kept == [missed]
    assert drill_answers.kept("Bob", table) == drill_answers.kept("Ada", rules("european")) == []
    assert cells(play(drill(answers=kept), 3))[2] == NINES


def test_a_damaged_answer_costs_only_itself():
    table = rules("single-deck")
    good = {"table": rules_text(table), "hand": "9-9", "dealer": "7"}
    good |= {"opening": True, "right": False}
    for key in good:
        for value in (None, 7, "nonsense", "[]", [], {}):
            notebook.note("drill", "Ada", good | {key: value})
    notebook.note("drill", "Ada", {})
    notebook.note("drill", "Ada", good)
    assert drill_answers.kept("Ada", table) == [DrillAnswer(NINES, True, False)]


@pytest.mark.slow
@pytest.mark.parametrize("table", BUILT_IN)
def test_every_hand_dealt_can_be_answered(table):
    hands = drill(rules(table))
    views = play(hands, 60, is_right=lambda number: number % 5 > 0)
    views += [view for focus in Focus for view in play(hands, 4, focus)]
    assert all(advise(view).advised in view.legal_moves for view in views)
    assert any(len(view.hands[0].cards) > 2 for view in views)
    assert any(cell_of(view)[0] in LATER_COLUMNS for view in views) == (table == "no-dice")


@pytest.mark.parametrize(
    ("answers", "need"),
    [("", 1), ("+", 1 / 2), ("++", 1 / 4), ("+" * 9, 1 / 16), ("++x", 2), ("x++", 1 / 2)],
)
def test_each_right_answer_in_a_row_halves_a_cells_share(answers, need):
    learning = Learning(DrillAnswer(TWELVE, True, mark == "+") for mark in answers)
    assert learning.need(TWELVE) == need


@pytest.mark.parametrize(("answers", "learned"), [("x+", False), ("x+x+", False), ("x++", True)])
def test_a_missed_cell_is_learned_when_it_is_right_twice_running(answers, learned):
    learning = Learning(DrillAnswer(TWELVE, True, mark == "+") for mark in answers)
    assert (TWELVE in learning.known) is learned


def test_missed_cells_never_take_two_hands_in_a_row():
    missed = [TWELVE, SIXTEEN, NINES]
    hands = drill(answers=[DrillAnswer(place, True, False) for place in missed])
    dealt = cells(play(hands, 6))
    assert dealt[::2] == missed and not set(dealt[1::2]) & set(missed)


def test_hands_are_dealt_from_a_fresh_shoe():
    assert not any(view.discards for view in play(drill(), 20))
