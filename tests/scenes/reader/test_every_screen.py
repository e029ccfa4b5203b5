"""Every screen can be read: it says something, and the Tab key reaches only what has a name."""

import pytest

from game.course.steps import Step
from game.narration import card_name
from scenes.shell.screens import QuizKind
from sprites.widgets import ChoiceButton
from tests.support.listener import Listener
from tests.support.monkey import rampage
from tests.support.screens import open_quiz, openers

pytestmark = pytest.mark.slow


def assert_readable(listener):
    player = listener.player.think()
    assert listener.heard(), player.scene
    controls = player.context.stack.top.controls
    for widget in [each for each in controls.widgets if each.enabled]:
        controls.focus(widget)
        player.loop._stale = True
        player.frame()
        assert listener.focused.label == widget.describe().name != "", player.scene
    controls.focus(None)


@pytest.fixture
def listener(sit):
    player = sit("TH TS 6D 9C", "vegas-shoe")
    player.context.change(count=True)
    return Listener(player.think().press("return", "s").think())


def test_every_window_of_the_menus(listener):
    player, stack = listener.player, listener.player.context.stack
    result = stack.top
    for item in openers(player.app._menus.titles()):
        listener.heard()
        item.on_choose()
        assert_readable(listener)
        if player.scene in ("StatisticsDialog", "Planner"):
            for tab in player.widgets(ChoiceButton)[1:]:
                tab.activate()
                assert_readable(listener)
        stack.uncover(result)
        player.think()


@pytest.mark.parametrize("kind", QuizKind)
def test_every_quiz(listener, kind):
    listener.heard()
    open_quiz(listener.player, kind)
    assert_readable(listener)


@pytest.mark.parametrize("step", Step)
def test_every_picture_of_every_lesson_is_put_into_words(launch, step):
    listener = Listener(launch("--name", "Ada", "--learn", step).think())
    player, screen = listener.player, listener.player.context.stack.top
    while player.context.stack.top is screen and getattr(screen, "page", None):
        listener.press("f3")
        heard = listener.heard()
        for picture in screen.page.illustrations:
            assert (words := picture.in_words(screen.view.rules)) and words[-12:] in heard
        listener.press("right")
    assert_readable(listener)


def test_the_cards_of_a_drill_are_told_one_by_one_and_its_clock_is_not(listener):
    open_quiz(listener.player, QuizKind.WHOLE_DECK)
    question = listener.player.think().context.stack.top.question
    for _ in range(5):
        listener.heard()
        listener.press("return")
    (card,) = question.on_felt
    assert listener.heard() == f"{card_name(card)}."
    listener.player.watch(3)
    assert listener.heard() == ""


@pytest.mark.parametrize(("seed", "seating"), [(1, "alone"), (2, "everyone")])
def test_random_input_with_a_reader_running(shared_art, seed, seating):
    assert len(rampage(750, seed, seating, is_heard=True)) > 5
