"""A student's tries decide which steps are passed, at each table and for each system."""

import json

import pytest

from game import BadInput, built_in
from game.counting.choices import Counting
from game.counting.ramp_text import parse_ramp, spell_ramp
from game.counting.selection import Selection
from game.counting.systems import HI_LO, KO
from game.course import words
from game.course.progress import Try, next_step, records_of
from game.course.sound_plan import made_sound
from game.course.steps import Step, find_step, steps_for
from game.planner.plan import Plan
from game.store import course
from tests.support.journals import fill, one_round
from tests.support.playing import rules

STRIP = built_in("vegas-strip")


def a_try(step, right, number=0, **changes):
    return Try(f"{step} {number}", STRIP, "hi-lo", Step(step), True, right, True)._replace(
        **changes
    )


def passed(tries, table=STRIP, system=HI_LO):
    return [step for step, record in records_of(tries, table, system).items() if record.is_passed]


@pytest.mark.parametrize(
    ("table", "system", "left_out"),
    [
        (STRIP, HI_LO, ""),
        (STRIP, KO, "decks true"),
        (rules("vegas-strip", double="none", max_hands=1), HI_LO, "double split"),
        (rules("european", insurance=False), HI_LO, "surrender"),
        (
            rules("vegas-strip", penetration=0),
            HI_LO,
            "running decks true betting indices casino-test",
        ),
    ],
)
def test_a_step_that_the_table_has_no_use_for_is_left_out(table, system, left_out):
    assert [step for step in Step if step not in steps_for(table, system)] == left_out.split()


def test_a_step_is_named_for_what_the_table_has():
    assert words.step_title(Step.SURRENDER, built_in("european")) == "Insurance"


@pytest.mark.parametrize(
    "name", ["hit-stand", "Hit Stand", "hit or stand", "HIT_STAND", "hit/stand"]
)
def test_a_step_is_found_as_people_write_it(name):
    assert find_step(name) is Step.HIT_STAND
    with pytest.raises(BadInput, match="not a step of the course: use game, hit-stand"):
        find_step(f"{name}s")


def test_a_pass_needs_the_mark_and_a_finished_try():
    assert passed([a_try("double", 17), a_try("split", 18, is_finished=False)]) == []
    records = records_of(
        [a_try("game", 3), a_try("double", 18), a_try("double", 9, 1)], STRIP, HI_LO
    )
    assert records[Step.DOUBLE][1:4] == (2, 18, True) and next_step(records) is Step.HIT_STAND


def test_passing_a_parts_test_passes_its_steps_and_no_others():
    assert passed([a_try("test", 48)]) == list(Step)[:8]
    assert passed([a_try("casino-test", 4)]) == list(Step)[8:]


def test_a_pass_with_the_clock_off_says_so_until_one_is_timed():
    tries = [a_try("test", 50, is_timed=False)]
    assert words.standing(records_of(tries, STRIP, HI_LO)[Step.TEST]) == "Passed, untimed"
    assert (
        words.standing(records_of([*tries, a_try("test", 48, 1)], STRIP, HI_LO)[Step.TEST])
        == "Passed"
    )


def test_progress_is_for_tables_with_the_same_odds_and_counting_for_one_system():
    tries = [a_try("soft", 20), a_try("running", 3)]
    assert passed(tries, rules("vegas-strip", name="Mine", min_bet=5)) == ["soft", "running"]
    assert (passed(tries, built_in("european")), passed(tries, system=KO)) == ([], ["soft"])


def test_a_sound_plan_fills_in_only_what_is_missing():
    flat = Plan(Counting(KO, ramp=parse_ramp("$25")), 2500, 10**6)
    _, plays, ramp = made_sound(flat, rules("vegas-strip", max_bet=250)).counting
    assert (plays, spell_ramp(ramp)) == (Selection(18), "$25, -3:$50, 0:$100, 3:$200, 5:$250")
    own = flat._replace(counting=Counting(HI_LO, Selection(3), parse_ramp("$25,$50")))
    assert made_sound(own, STRIP) == own


def keep(player, finished):
    course.keep_start(player, finished)
    course.keep_score(player, finished)


def test_a_damaged_line_costs_only_itself(home):
    keep("Ada", first := a_try("double", 14))
    with (home / "practice-course.jsonl").open("a") as file:
        file.write('\n{"player": "Ada", "try": "double 0", "right": 99}\n{"player": "Ada"}\n{"pl')
    course.keep_start("ADA", begun := a_try("test", 0, is_finished=False))
    assert list(course.kept("ada").values()) == [first, begun]


def test_the_course_command(cli):
    fill([one_round(rules(), "10 6 8 10 K", "bet 100, hit")])
    keep("Bo", a_try("test", 46))
    steps = json.loads(cli("course", "--json")[1])["steps"]
    assert [each["id"] for each in steps] == list(Step)
    assert steps[7] == {"id": "test", "tries": 1, "best": 0.92, "passed": False}
    assert steps[0] == {"id": "game", "tries": 0, "best": None, "passed": False}
    assert "Best: 46 of 50 (1 try)" in cli("course")[1]
    assert "Best" not in cli("course", "--name", "Ada")[1] + cli("course", "--table", "european")[1]
    assert cli("course", "--table", "classic")[::2] == (
        2,
        f"blackjack: {words.NOT_A_CASINO.format('Classic')}\n",
    )
