"""Files that the game wrote, as Ada took three of the course's tests and a drill, still open."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from game.course.steps import Step
from game.drills.recall import ChartTopic, IndexTopic, due
from game.store import course, drill_scores, recalls
from game.store.plans import PlansFile


@pytest.fixture(autouse=True)
def sample(home):
    shutil.copytree(Path(__file__).parents[2] / "data" / "course", home)


def test_the_tries():
    tries = course.kept("Ada").values()
    assert [(each.step, each.right, each.has_passed) for each in tries] == [
        (Step.HIT_STAND, 20, True),
        (Step.DOUBLE, 15, False),
        (Step.CASINO_TEST, 3, False),
    ]
    assert {each.rules.name for each in tries} == {"Vegas Strip"}


def test_the_answers_to_review():
    answers = recalls.kept("Ada")
    assert len(answers) == 111
    assert {type(topic) for topic in due(answers, date(2100, 1, 1))} == {ChartTopic, IndexTopic}


def test_the_drill_scores():
    assert [(score.right, score.out_of) for score in drill_scores.kept("Ada")] == [(0, 10)]


def test_the_plan_that_the_course_gave():
    (saved,) = PlansFile(pytest.fail).load()
    assert saved.plan.counting.ramp.largest == 24000
