import pytest

from game import built_in
from game.course.steps import Step
from scenes.course.log import CourseLog


def record(ada, table="vegas-strip"):
    return ada.context.service(CourseLog).records("Ada", built_in(table))[Step.GAME]


@pytest.fixture
def learn(launch):
    return lambda table="vegas-strip": launch(
        "--name", "Ada", "--table", table, "--learn", "game"
    ).think()


@pytest.fixture
def guided(learn):
    """Ada, at the first bet of the guided hands."""
    return lambda table="vegas-strip": learn(table).click("Skip to the table").press("return")


def test_the_pages_have_totals_to_try_and_lead_to_the_table(learn):
    ada = learn().press("return", "return", "2")
    assert ada.sees("10 + 6 = 16")
    ada.press("return", "1", "return")
    assert ada.sees("You play first") and ada.sees("Players call that")
    assert ada.press("right").sees("A hand is soft")
    assert ada.press("right", "right", "return").sees("First, bet $20.")


def test_the_pages_give_this_tables_own_rules(learn):
    ada = learn("6D H17 ENHC 6:5 $10-$500").press("right", "right")
    assert ada.sees("The dealer gets one for now")
    assert ada.texts[ada.texts.index("17 with an ace as 11") - 1] == "Must hit"
    assert ada.press("right", "right").sees("+$12") and not ada.sees("peeks")


@pytest.mark.slow
@pytest.mark.parametrize("table", ["vegas-strip", "european", "single-deck"])
def test_three_guided_hands_pass_the_step_and_leave_the_game_alone(guided, table):
    ada = guided(table).press("return")
    assert ada.sees("hides a second card") is (table != "european")
    assert ada.press("h", "s").sees("Now it is the dealer’s turn.")
    assert ada.press("return").sees("Your 20 beats the dealer’s 18. You win $20.")
    assert ada.press("return", "return").sees("You have a soft 16.")
    assert ada.press("h").sees("Your ace now counts 1")
    assert ada.press("h").sees("Bust: 24 is over 21. You lose $20.")
    assert not record(ada, table).is_passed
    assert ada.press("return", "return").sees("Blackjack! You win $30.")
    assert ada.press("return").sees("Next: Hit or stand")
    assert ada.sees("Hands played") and "Right" not in ada.texts
    assert record(ada, table).is_passed
    assert (ada.current.cash, ada.session.in_progress) == (50000, False)


def test_another_move_is_explained_and_not_made(guided):
    ada = guided().press("return")
    assert ada.press("s").sees("The dealer never stops below 17")
    assert ada.press("d").sees("only two moves")
    assert ada.press("h", "h").sees("Not this time. Press Stand.")
    assert ada.context.stack.view.hands[0].total == 20


def test_the_dealer_waits_for_play_on(guided):
    ada = guided().press("return", "h", "s", "h", "s").wait()
    assert None in ada.context.stack.view.dealer.cards and not ada.sees("Your move")
    ada.tap("return")
    assert ada.watch(3).has_seen("The dealer has 14, and must take another card.")


def test_a_student_may_choose_the_bet_but_not_bet_everything(guided):
    ada = guided().bet(500)
    assert ada.sees("Never bet all that you have.")
    assert ada.bet(35).press("h", "s", "return").sees("You win $35.")


def test_leaving_counts_as_a_try(guided):
    ada = guided().press("return", "h", "s", "return", "escape")
    assert record(ada)[1:4] == (1, 1, False)
    assert not ada.sees("Guide")


@pytest.mark.parametrize("hide_count", [True, False])
def test_the_coach_the_count_and_instant_cards_do_not_disturb_the_guide(guided, hide_count):
    ada = guided()
    ada.context.change(speed="instant", coach="advise", count=True, hide_count=hide_count)
    ada.press("return", "h", "s", "return", "return", "return", "h", "h", "return", "return")
    assert ada.sees("Blackjack! You win $30.")
    assert not ada.has_seen("Running")
