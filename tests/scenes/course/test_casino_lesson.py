import pytest

from game import built_in
from game.course.steps import Step
from scenes.course.log import CourseLog
from sprites.paint import theme


@pytest.fixture
def learn(launch):
    return lambda table="vegas-strip": launch(
        "--name", "Ada", "--table", table, "--learn", "casino"
    ).think()


@pytest.fixture
def ada(learn):
    """Ada, at the first question of the test."""
    return learn().click("Skip to the test").press("return")


def question(ada):
    return ada.context.stack.top.question


def right_key(ada):
    labels = [button.label for button in question(ada).widgets]
    return str(labels.index(question(ada).right_answer) + 1)


def has_passed(ada):
    records = ada.context.service(CourseLog).records("Ada", built_in("vegas-strip"))
    return records[Step.CASINO].is_passed


def test_the_pages_have_this_tables_signals_and_figures(learn):
    ada = learn("double-deck").press("right")
    assert ada.sees("show two fingers") and ada.sees("dealt face down")
    assert not ada.sees("Draw a line")
    assert ada.press("right").sees("about $22 more an hour")
    assert ada.press("right").sees("22.33%")
    assert ada.press("right").sees("loses slowly")


def test_gold_is_for_the_good_table_and_each_side_bet_is_listed_once(learn):
    ada = learn().press("right", "right")
    inks = {line.text: line.style.colour for line in ada.context.canvas.captions}
    assert (inks["Pays 3:2"], inks["Pays 6:5"]) == (theme.GLEAM, theme.LOSS)
    assert ada.press("right").sees("5.79% or 6.11% Perfect Pairs 3.24% or 4.62% 21+3")


def test_every_page_has_a_next_button_and_says_what_the_dots_mean(learn):
    ada = learn().click("Next")
    assert ada.sees("Try it") and not ada.sees("dotted word")
    assert ada.click("Next").sees("Point at a dotted word")
    assert ada.click("Next", "Next", "To the test").scene == "BeforeTheTest"


def test_each_signal_can_be_tried(learn):
    ada, answers = learn().press("right", "return"), set()
    while ada.scene == "QuizScene":
        answers.add(question(ada).right_answer)
        ada.press("1", "return")
    assert answers == {"Hit", "Stand", "Double", "Split", "Surrender"}


def test_right_answers_pass(ada):
    for _ in range(8):
        ada.press(right_key(ada), "return")
    assert ada.sees("You got 8 of 8 right.") and has_passed(ada)


def test_always_the_first_answer_fails(ada):
    ada.press(*["1", "return"] * 8)
    assert ada.sees("Not yet") and not has_passed(ada)


def test_a_click_answers_and_is_explained(ada):
    ada.click(question(ada).right_answer)
    assert question(ada).right and ada.sees(question(ada).recap)


def test_the_arrows_and_enter_answer(ada):
    ada.press(*["down"] * int(right_key(ada)), "return")
    assert question(ada).right


def test_a_second_answer_changes_nothing(ada):
    right = right_key(ada)
    ada.press("2" if right == "1" else "1", right)
    assert question(ada).right is False


def test_the_answer_keys_still_type_in_a_field(sit):
    ada = sit("", "vegas-strip").press("1", "2", "3", "return")
    assert ada.context.stack.view.hands[0].bet == 12300
