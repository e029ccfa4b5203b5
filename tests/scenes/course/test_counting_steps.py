"""The five steps of counting, through the real scenes."""

import pytest

from game import built_in
from game.counting.bet_words import wager_words
from game.counting.ramp import NO_WAGER, Ramp, Wager
from game.counting.systems import SYSTEMS
from game.course.steps import Step, steps_for
from game.drills.tray_drill import decks_left
from game.store import course
from game.text import capitalised
from scenes.course.counting import teacher
from scenes.course.student import Student, Ways
from scenes.journal.plans import Plans
from tests.support.contrast import faint_text
from tests.support.player import key_for

STEPS = [Step.RUNNING, Step.DECKS, Step.TRUE, Step.BETTING, Step.INDICES]


def student_of(player, system="hi-lo", ramp=None):
    plans, rules = player.context.service(Plans), player.current.rules
    plan = plans.plan("Ada", rules).with_system(SYSTEMS[system], rules)
    plans.save("Ada", rules, plan.with_ramp(ramp or plan.counting.ramp))
    return Student(player.context, player.current, Ways(print, print, print, print))


def begun(sit, step, system="hi-lo", **settings):
    player = sit("", "vegas-strip")
    player.context.change(**settings)
    teacher.begin_test(student_of(player, system), step)
    return player.think()


def question_of(player):
    return player.context.stack.top.question


def count_a_deck(player, seconds_a_turn=0.0):
    """Turn every card, and give the count of those that were seen."""
    question, seen = question_of(player), []
    while not question.is_open:
        player.tap("space")
        player.frame(seconds_a_turn)
        assert len(question.on_felt) <= 2
        seen += question.on_felt
    assert not question.on_felt
    system = player.context.stack.top.quiz.system
    player.type(str(system.starting_count(6) + system.total(seen))).tap("return")


def answer_rightly(player, step):
    question = question_of(player)
    if step is Step.RUNNING:
        count_a_deck(player)
    elif step is Step.BETTING:
        player.click(capitalised(wager_words(question.ramp.at(question.number))))
    elif step is Step.INDICES:
        player.tap(key_for(question.hand.right))
    else:
        said = question.count.true if step is Step.TRUE else decks_left(6, question.discards)
        player.type(f"{said:.1f}").tap("return")


@pytest.mark.slow
@pytest.mark.parametrize("step", STEPS)
def test_right_answers_pass_with_help_closed(sit, step):
    player = begun(sit, step, drill_pairs=True)
    assert not player.context.stack.allows_help and faint_text(player) == {}
    while player.scene == "QuizScene":
        answer_rightly(player, step)
        player.tap("return")
    (only,) = course.kept("Ada").values()
    assert player.wait().sees("Passed") and only.has_passed and only.is_timed
    kept = player.context.service(Plans).plan("Ada", player.current.rules)
    assert kept.counting.ramp.is_flat == (step not in (Step.BETTING, Step.INDICES))


@pytest.mark.slow
@pytest.mark.parametrize("clocks", [True, False])
def test_a_slow_deck_is_wrong_unless_the_clock_is_off(sit, clocks):
    player = begun(sit, Step.RUNNING, "ko", clocks=clocks, drill_pairs=True)
    assert player.sees("Count from −20") and player.sees("Seconds left") == clocks
    count_a_deck(player, seconds_a_turn=2)
    (only,) = course.kept("Ada").values()
    assert player.sees("too slow") == clocks
    assert (only.right, only.is_timed) == (not clocks, clocks)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "system"),
    [
        ("vegas-strip", "hi-lo"),
        ("vegas-shoe", "ko"),
        ("atlantic-city", "omega-2"),
        ("european", "hi-opt-2"),
        ("double-deck", "halves"),
        ("single-deck", "zen"),
    ],
)
def test_every_lesson_fits_the_table_and_the_system(sit, table, system):
    student = student_of(sit("", table), system)
    for step in set(STEPS) & set(steps_for(built_in(table), SYSTEMS[system])):
        pages = teacher.lesson(student, step).pages
        questions = [make() for page in pages for make in page.try_it]
        assert 2 <= len(pages) <= 5 and len(questions) >= 5
        if step is Step.TRUE:
            assert all(0 < each.count.decks < student.rules.decks for each in questions)
        words = " ".join(page.rule + page.reason for page in pages)
        assert system != "ko" or "true count" not in words


@pytest.mark.slow
@pytest.mark.parametrize("table", ["vegas-strip", "vegas-shoe", "european", "double-deck"])
def test_the_first_index_plays_bars_turn_at_its_index(sit, table):
    page = teacher.lesson(student_of(sit("", table)), Step.INDICES).pages[0]
    assert page.illustrations[1].lit == [4, 5, 6, 7]


def test_the_betting_lesson_teaches_sitting_out_and_two_hands(sit):
    ramp = Ramp((NO_WAGER, Wager(2000), Wager(6000, 2)), (-1, 2), is_money=True)
    pages = teacher.lesson(student_of(sit("", "vegas-strip"), ramp=ramp), Step.BETTING).pages
    assert pages[1].illustrations[0].lines == [
        ("−2 or less", "Sit out"),
        ("−1 to +1", "Bet $20"),
        ("+2 or more", "Play two hands of $60"),
    ]
    assert pages[2].rule == "Sit out the worst counts, and play two hands at the best."
