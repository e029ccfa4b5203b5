import pytest

from game import Move, built_in
from game.course.steps import PASS_MARKS, Step
from game.store import drill_answers
from scenes.course.log import CourseLog
from tests.support.player import key_for

VEGAS = built_in("vegas-strip")
STEPS = (Step.HIT_STAND, Step.DOUBLE, Step.SPLIT, Step.SOFT, Step.SURRENDER)


def question(player):
    return player.context.stack.top.question


def answer_rightly(player):
    player.finish_jobs()
    player.tap(key_for(question(player).right_move))
    assert question(player).right
    player.tap("return")


def record(player, step):
    return player.context.service(CourseLog).records("Ada", VEGAS)[step]


def at_the_last_test(launch, *, clocks=True):
    player = launch("--name", "Ada", "--learn", "hit-stand").think()
    player.context.change(clocks=clocks)
    player.context.stack.top._student.ways.begin_test(Step.TEST)
    player.finish_jobs()
    player.watch(0.5)
    return player


@pytest.mark.slow
@pytest.mark.parametrize("step", STEPS)
def test_a_student_reads_tries_and_passes_a_step_by_keyboard(launch, step):
    player = launch("--name", "Ada", "--learn", step).think()
    for page in player.context.stack.top.lesson.pages:
        assert player.sees(page.rule) and player.sees(page.footnote)
        player.press("return")
        for _ in page.try_it:
            assert player.sees("Remember")
            answer_rightly(player)
        player.wait()
    assert player.sees("an hour, compared with")
    player.press("return").think()
    for _ in range(PASS_MARKS[step].out_of):
        answer_rightly(player)
    assert player.think().sees("Passed") and record(player, step).is_passed
    assert drill_answers.kept("Ada", VEGAS)


@pytest.mark.slow
def test_the_last_test_shows_no_total_and_running_out_of_time_is_a_miss(launch):
    player = at_the_last_test(launch)
    assert player.sees("Seconds left") and not player.context.stack.top.allows_help
    assert not player.sees("Showing") and not player.sees("against")
    player.watch(5)
    assert question(player).right is None
    player.watch(0.7)
    assert player.sees("Out of time") and question(player).right is False
    assert player.sees("You: Too late") and player.sees("Best: ")
    player.tap(key_for(question(player).right_move))
    assert question(player).right is False and not question(player).recall.is_right


@pytest.mark.slow
def test_an_answer_stops_the_clock(launch):
    player = at_the_last_test(launch)
    player.tap(key_for(question(player).right_move))
    player.wait()
    assert question(player).right and not player.sees("Out of time")


@pytest.mark.slow
def test_with_the_clock_off_a_pass_is_untimed(launch):
    player = at_the_last_test(launch, clocks=False).wait()
    assert not player.sees("Seconds left")
    for _ in range(50):
        answer_rightly(player)
    assert player.think().sees("Passed, untimed") and record(player, Step.TEST).is_untimed


@pytest.mark.slow
def test_the_first_lesson_has_buttons_only_to_hit_and_to_stand(launch):
    player = launch("--name", "Ada", "--learn", "hit-stand").think().press("return")
    assert {move for move in Move if move.title() in player.texts} == {Move.HIT, Move.STAND}


@pytest.mark.slow
@pytest.mark.parametrize("table", ["vegas-strip", "european", "single-deck"])
@pytest.mark.parametrize("step", STEPS)
def test_no_page_and_no_verdict_is_cut_short(launch, table, step):
    player = launch("--name", "Ada", "--table", table, "--learn", step).think()
    for page in player.context.stack.top.lesson.pages:
        assert not player.sees("…"), player.texts
        player.press("return")
        for _ in page.try_it:
            player.finish_jobs()
            asked = question(player)
            wrong = next(move for move in asked.view.legal_moves if move is not asked.right_move)
            assert not player.press(key_for(wrong)).sees("…"), player.texts
            player.press("return")


@pytest.mark.slow
def test_even_money_is_answered_with_a_button_of_that_name(launch):
    player = launch("--name", "Ada", "--learn", "surrender").think()
    player.press("right", "right", "right", "return").think()
    assert "Even money" in player.texts and "Insure" not in player.texts


@pytest.mark.slow
def test_the_first_tests_misses_are_recapped_without_later_moves(launch):
    player = launch("--name", "Ada", "--learn", "hit-stand").think()
    player.click("Skip to the test").press("return").think()
    for _ in range(20):
        player.finish_jobs()
        assert "too late" not in question(player).recap and question(player).recap
        answer_rightly(player)
