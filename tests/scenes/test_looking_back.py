"""Statistics, Review and Progress show the right rounds."""

from tests.support.contrast import faint_text
from tests.support.journals import fill, one_round
from tests.support.playing import rules

MISTAKE = "10 6 8 10 K", "bet 100, hit"


def test_with_no_mistake_the_costliest_hand_is_the_largest_loss(sit):
    player = sit("10 J 7 9 Q K 8 9 10 J 7 9").bet(20).press("s", "y").bet(90).press("s", "y")
    player.bet(30).press("s").click("Statistics...").think().click(
        "Mistakes", "Review my costliest hand"
    )
    assert player.think().sees("Stand on 18")


def test_left_and_right_step_through_a_rounds_decisions(sit):
    fill([one_round(rules(), "5 6 3 10 K 9", "bet 20, hit, stand")])
    player = sit().click("Coach", "Review past rounds...").think().press("return", "right").think()
    assert player.sees("2 of 3 · Standing was right")
    assert player.press("left").think().sees("1 of 3 · Hitting was right")


def test_progress_is_about_one_table(sit):
    fill([one_round(rules(), *MISTAKE)] * 20)
    fill([one_round(rules("vegas-strip"), "10 6 9 10 K", "bet 100, hit")] * 20)
    player = sit().click("Learn", "Progress...").think()
    assert player.sees("In 20 rounds") and player.sees("Hard 18 against 6")
    assert not player.sees("Hard 19 against 6")


def test_statistics_opens_on_the_hands(sit):
    player = sit("K 7 Q 10 10 6 8 10 K").bet(20).press("s", "y").bet(100).press("h")
    player.click("Statistics...")
    labels = "Hands won", "Hands lost", "Total hands played", "Largest payoff", "Largest loss"
    assert [player.after(label) for label in labels] == ["1", "1", "2", "$20", "$100"]


def test_no_page_of_statistics_mixes_this_game_with_all_games(sit):
    fill([one_round(rules(), *MISTAKE)] * 3)
    player = sit().click("Statistics...", "Mistakes").think()
    assert player.sees("no decisions to make") and not player.sees("cost $")
    assert player.click("This game").think().sees("You got 0 of 3 decisions right")
    assert player.sees("your 3 mistakes cost $") and not player.sees("no decisions")
    for page in ("Hands", "Money", "Mistakes", "Records"):
        assert faint_text(player.click(page).think()) == {}
