"""What a student misses comes back over the following days, and is priced in the readiness line."""

from datetime import date, timedelta
from random import Random

import pytest

from game import Move, built_in
from game.coach.advice import advise, cell_of
from game.counting.choices import Counting
from game.counting.selection import USUAL_PLAYS
from game.course.readiness import latest_losses, readiness
from game.course.review import review_hands
from game.drills.hands import DrillHands
from game.drills.recall import ChartTopic, IndexTopic, Recall, due
from game.hand import Total
from game.odds.chart import ROWS, UP_CARDS, Row
from game.planner.plan import Plan
from game.planner.trip import MistakeRate
from game.store import recalls
from tests.support.playing import play

STRIP = built_in("vegas-strip")
TWELVE = ChartTopic((Total(4), Row("hard", 12)))
SIXTEEN = ChartTopic((Total(10), Row("hard", 16)), is_opening=False)
PLAN = Plan(Counting(), 2000, 10**6)


def day(number):
    return date(2026, 3, 1) + timedelta(days=number)


@pytest.mark.parametrize(
    ("answers", "next_due"),
    [
        ({0: False}, 1),
        ({0: False, 0.5: True}, 1),
        ({0: False, 1: True}, 4),
        ({0: False, 1: True, 2: True}, 4),
        ({0: False, 1: True, 6: True}, 13),
        ({0: False, 1: True, 4: False}, 5),
        ({0: False, 1: True, 4: True, 11: True}, None),
        ({0: True}, None),
    ],
)
def test_a_miss_comes_back_after_one_three_and_seven_days(answers, next_due):
    given = [(day(number), Recall(TWELVE, is_right)) for number, is_right in answers.items()]
    assert next((number for number in range(99) if due(given, day(number))), None) == next_due


def test_a_wrong_move_is_recalled_by_its_cell_with_its_loss():
    topic, is_right, loss = Recall.of(advise(play(STRIP, "10 10 3 7", "bet 20").view), Move.STAND)
    assert (topic, is_right) == (ChartTopic((Total(10), Row("hard", 13))), False)
    assert loss == pytest.approx(0.12, abs=0.01)


def test_answers_are_kept_and_a_damaged_one_is_skipped(home):
    topics = TWELVE, ChartTopic(None), IndexTopic("insurance", is_at_or_above=True)
    answers = [(day(0), Recall(topic, is_right=False, loss=0.25)) for topic in topics]
    for answer in answers:
        recalls.keep("Ada", *answer)
    with (home / "practice-recall.jsonl").open("a") as file:
        file.write('\n{"player": "Ada", "day": "9999-12-31", "right": false, "loss": 0}')
    assert recalls.kept("ADA") == answers


def test_a_review_has_a_hand_for_each_topic_that_the_student_has_a_use_for():
    topics = [
        SIXTEEN,
        ChartTopic(None),
        IndexTopic("hard 12 v 2 stand", is_at_or_above=True),
        IndexTopic("no such play", is_at_or_above=True),
    ]
    hands, counting = DrillHands(STRIP, Random(1)), Counting(plays=USUAL_PLAYS)
    sixteen, insurance, counted = review_hands(topics, STRIP, hands, counting, Random(1))
    assert cell_of(sixteen) == SIXTEEN.place and len(sixteen.hands[0].cards) > 2
    assert Move.INSURE in insurance.legal_moves and counted.right is Move.STAND
    assert len(review_hands([TWELVE] * 30, STRIP, hands, counting, Random(1))) == 10


def test_the_readiness_line_prices_play_then_practice_or_says_that_it_cannot_tell():
    cells = [(up, row) for row in ROWS[:4] for up in UP_CARDS]
    answers = [(day(0), Recall(ChartTopic(cell), is_right=False, loss=0.5)) for cell in cells]
    answers += [(day(0), Recall(ChartTopic(cell), is_right=True)) for cell in cells[1:]]
    losses, chances, few = latest_losses(answers), dict.fromkeys(cells, 0.01), MistakeRate(99, 0.5)
    assert readiness(PLAN, few, {}, chances).lead.startswith("After a few lessons")
    one_short = readiness(PLAN, few, latest_losses(answers[:39]), chances)
    assert one_short.lead.startswith("Practise 1 new hand,") and not one_short.figure
    assert readiness(PLAN, few, losses, chances).figure == "about $8 an hour"
    assert str(readiness(PLAN, MistakeRate(100, 0.0025), losses, chances)) == (
        "Your play costs about $4 an hour more than perfect play at $20 a hand."
    )
    assert readiness(PLAN, MistakeRate(100), losses, chances).figure == "no errors."
