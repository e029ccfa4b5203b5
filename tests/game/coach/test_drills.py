from random import Random

import pytest

from game.coach.advice import advise, cell_of
from game.coach.count import tag
from game.coach.drills import RETURNS_AFTER, CountDrill, Habit, StrategyDrill
from game.hand import Total
from game.odds.chart import LATER_COLUMNS, Row
from tests.support.playing import rules

SIXTEEN = Total(10), Row("hard", 16)
TWELVE = Total(3), Row("hard", 12)


def drill(table="single-deck", habits=None):
    return StrategyDrill(rules(table), habits or {}, Random(1))


def test_a_newcomer_gets_common_close_hands_and_not_obvious_ones():
    weights = drill().weights
    assert weights[SIXTEEN] > 20 * weights[Total(10), Row("hard", 20)]
    assert weights[Total(10), Row("hard", 14)] > 5 * weights[Total(3), Row("pairs", 7)]


def test_weights_follow_what_this_player_loses():
    plain = drill().weights
    known = drill(habits={TWELVE: Habit(10, bets=3), SIXTEEN: Habit(60)}).weights
    assert known[TWELVE] > 5 * plain[TWELVE]
    assert known[SIXTEEN] < plain[SIXTEEN] / 10


def test_a_missed_hand_comes_back_soon():
    hands = drill()
    missed = hands.deal()
    hands.missed(missed)
    following = [hands.deal() for _ in range(RETURNS_AFTER + 1)]
    assert [view == missed for view in following] == [False] * RETURNS_AFTER + [True]


@pytest.mark.slow
@pytest.mark.parametrize("table", ["classic", "no-dice", "vegas-strip"])
def test_every_hand_dealt_can_be_answered(table):
    hands = drill(table)
    views = [hands.deal() for _ in range(60)]
    assert all(advise(view).best in view.legal_moves for view in views)
    assert any(len(view.hands[0].cards) > 2 for view in views)
    assert any(cell_of(view)[0] in LATER_COLUMNS for view in views) == (table == "no-dice")


def test_the_count_goes_on_from_run_to_run_until_the_shuffle():
    cards, shuffles = CountDrill(1, Random(1)), 0
    for _ in range(12):
        run = cards.run()
        shuffles += cards.before == (0, 52)
        assert cards.count == (
            cards.before.running + sum(map(tag, run)),
            cards.before.unseen - len(run),
        )
        assert cards.is_true_count(int(cards.count.true))
        assert not cards.is_true_count(cards.count.true + 1.01)
    assert 3 < shuffles < 12
