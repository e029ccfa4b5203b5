from dataclasses import replace
from random import Random

import pytest

from game import Move, built_in, simulate
from game.course.casino import costs, words
from game.course.casino.paper import QUOTAS, CasinoTopic, paper, pool
from game.course.steps import PASS_MARKS, Step
from game.money import Ratio
from game.odds.cache import analysis_of

STRIP = built_in("vegas-strip")
BARE = replace(STRIP, double="none", max_hands=1, surrender=False, insurance=False, min_bet=1)
TABLES = [STRIP, built_in("single-deck"), built_in("european"), BARE, replace(STRIP, min_bet=5000)]
MARK = PASS_MARKS[Step.CASINO]


@pytest.mark.parametrize("rules", TABLES)
def test_every_question_has_four_different_answers(rules):
    questions = [question for topic in pool(rules).values() for question in topic]
    assert len(questions) > 1.5 * MARK.out_of
    assert all(len({each.right, *each.wrong}) == len(each.wrong) + 1 == 4 for each in questions)


@pytest.mark.parametrize("rules", TABLES)
def test_a_paper_covers_every_topic_and_repeats_nothing(rules):
    items = paper(rules, Random(1))
    assert len({item.question for item in items}) == MARK.out_of
    assert {item.topic for item in items} == set(CasinoTopic)


def test_no_one_place_holds_enough_right_answers_to_pass():
    for seed in range(300):
        places = [item.answers.index(item.question.right) for item in paper(STRIP, Random(seed))]
        assert max(map(places.count, places)) < MARK.right


@pytest.mark.parametrize("rules", TABLES)
@pytest.mark.parametrize("pick", [max, min])
def test_the_longest_or_shortest_answer_fails_even_the_kindest_paper(rules, pick):
    def is_picked(question):
        return len(question.right) == pick(map(len, (question.right, *question.wrong)))

    best = sum(min(QUOTAS[topic], sum(map(is_picked, own))) for topic, own in pool(rules).items())
    assert best < MARK.right


def test_only_the_tables_own_moves_are_signalled():
    assert {each.signal for each in pool(BARE)[CasinoTopic.SIGNALS]} == {Move.HIT, Move.STAND}


def test_only_a_game_of_few_decks_is_said_to_be_dealt_face_down():
    assert "face down" in words.signals(built_in("double-deck"))[1]
    assert "face down" not in words.signals(STRIP)[1]


@pytest.mark.slow
@pytest.mark.parametrize("table", ["vegas-strip", "single-deck", "european"])
def test_the_cost_of_6_to_5_is_what_the_full_analysis_gives(table):
    rules = built_in(table)
    short = analysis_of(replace(rules, blackjack_pays=Ratio(6, 5))).edge
    hourly = costs.hourly_result(rules, analysis_of(rules).edge, costs.SHORT_PAY)
    assert hourly == pytest.approx(short * 2000 * 80, abs=0.1)


@pytest.mark.slow
def test_the_swing_of_a_visit_is_near_that_of_simulated_play():
    results = costs.visit_results(STRIP, 0)
    swing = 1.2816 * simulate(STRIP, 200_000, seed=1).sd * 240**0.5 * 2000
    assert (-results.bad, results.good) == pytest.approx((swing, swing), rel=0.03)
