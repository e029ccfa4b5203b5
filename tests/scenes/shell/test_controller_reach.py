"""On every screen the D-pad reaches every control, and B leaves."""

import pytest

from game.course.steps import Step
from scenes.shell.screens import QuizKind, Screen
from sprites.widgets import ChoiceButton, NumberField
from tests.support.controller import VirtualController
from tests.support.screens import open_quiz, openers

pytestmark = pytest.mark.slow


def assert_all_in_reach(pad):
    player = pad.player
    reached = pad.routes()
    missed = [
        (type(each).__name__, getattr(each, "label", ""), each.box)
        for each in player.context.stack.top.controls.widgets
        if each.enabled and each.shown and each not in reached
    ]
    assert not missed, f"{player.scene}: {missed}"


def walk(pad, seen, depth=1):
    """Check the top screen and what its buttons lead to, and then that B leaves it."""
    player, stack = pad.player, pad.player.context.stack
    scene = stack.top
    seen.add(type(scene))
    assert_all_in_reach(pad)
    for tab in player.widgets(ChoiceButton):
        tab.activate()
        player.think()
        assert_all_in_reach(pad)
    for widget in scene.controls.widgets if depth else ():
        if widget.enabled and getattr(widget, "label", "").endswith("..."):
            widget.activate()
            if player.think().context.stack.top is not scene:
                walk(pad, seen, depth - 1)
    pad.press("B")
    assert scene not in stack


@pytest.fixture
def counter(sit):
    """A counter who has played one round, and her controller."""
    player = sit("TH TS 6D 9C", "vegas-shoe")
    player.context.change(count=True)
    pad = VirtualController(player.think())
    pad.press("A", "Y").think()
    return player, pad


def test_every_window_of_the_menus(counter):
    player, pad = counter
    seen = set()
    for item in openers(player.app._menus.titles()):
        item.on_choose()
        player.think()
        walk(pad, seen)
    Screen.REVIEW.open(player.context, player.current)
    player.think()
    pad.press("A").think()
    walk(pad, seen)
    Screen.ONE_SEAT.open(player.context, player.current.rules)
    walk(pad, seen)
    assert {screen.load() for screen in Screen} <= seen


@pytest.mark.parametrize("kind", QuizKind)
def test_every_quiz(counter, kind):
    player, pad = counter
    below = player.context.stack.top
    open_quiz(player, kind)
    for button in ("A", "Y", "RB", "A", "A"):
        player.think()
        assert_all_in_reach(pad)
        player.context.stack.top.controls.focus(next(iter(player.widgets(NumberField)), None))
        pad.press(button)
    assert pad.press("B").context.stack.top is below


def test_the_chart_test_which_begins_with_no_lesson(launch):
    pad = VirtualController(launch("--name", "Ada", "--learn", Step.TEST).think())
    assert pad.player.scene == "QuizScene"
    assert_all_in_reach(pad)


@pytest.mark.parametrize("step", [step for step in Step if step is not Step.TEST])
def test_every_lesson_and_the_start_of_its_test(launch, step):
    pad = VirtualController(launch("--name", "Ada", "--learn", step).think())
    player, lesson = pad.player, pad.player.context.stack.top
    for _ in lesson.lesson.pages:
        assert_all_in_reach(pad)
        pad.press("RB").think()
    walk(pad, set())
    pad.press("RB", "A").think()  # into its test
    assert player.context.stack.top is not lesson
    assert_all_in_reach(pad)


@pytest.mark.parametrize("kind", [QuizKind.TODAYS_TEN, QuizKind.TRUE_COUNT, QuizKind.BETS])
def test_a_quiz_can_be_finished_and_its_summary_left(counter, kind):
    player, pad = counter
    open_quiz(player, kind)
    for _ in range(80):
        if player.think().scene != "QuizScene":
            break
        pad.press("RB" if player.widgets(NumberField) else "Y", "A")
    assert player.scene != "QuizScene"
    walk(pad, set())


def test_the_end_of_the_cash(sit):
    pad = VirtualController(sit("TH TS 6D 9C"))
    pad.choose("All in")
    assert pad.press("A", "Y").think().scene == "GameOver"
    assert_all_in_reach(pad)
    assert not pad.choose("Exit").context.running


@pytest.mark.parametrize("options", [(), ("--table", "vegas-shoe", "--players", 4)])
def test_the_first_screen_and_each_phase_of_a_round(launch, options):
    pad = VirtualController(player := launch(*options).think())
    for _ in range(5):
        pad.press("Select").think()
        assert_all_in_reach(pad)
        player.context.stack.top.controls.focus(None)
        pad.press("Y" if player.scene == "PlayerTurn" else "A").think()
    assert player.session.person.story.rounds


def test_a_whole_tournament_from_the_first_screen(launch):
    pad = VirtualController(player := launch("--speed", "instant").think())
    pad.press("Down", "Down", "Down", "Left", "Left", "Left")
    for _ in range(3):
        if player.context.stack.top.controls.ringed.label != "Tournament":
            pad.press("Right")
    assert pad.press("A").think().scene == "TourWindow"
    assert_all_in_reach(pad)
    pad.press("A").think()
    for _ in range(120):
        if player.scene == "Podium":
            break
        pad.press("Y" if player.sees("Stand") or player.sees("No thanks") else "A").think()
    assert player.scene == "Podium"
    walk(pad, set())
