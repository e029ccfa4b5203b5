"""Statistics, Review and Progress show the right rounds."""

from tests.support.journals import fill, one_round
from tests.support.playing import rules

MISTAKE = "10 6 8 10 K", "bet 100, hit"


def test_with_no_mistake_the_costliest_hand_is_the_largest_loss(sit):
    player = sit("10 J 7 9 Q K 8 9 10 J 7 9").bet(20).press("s", "y").bet(90).press("s", "y")
    player.bet(30).press("s").click("Statistics...").think().click("Review my costliest hand")
    assert player.think().sees("Stand on 18")


def test_left_and_right_step_through_a_rounds_decisions(sit):
    fill([one_round(rules(), "5 6 3 10 K 9", "bet 20, hit, stand")])
    player = sit().click("Coach", "Review past rounds...").think().press("return", "right").think()
    assert player.sees("2 of 3 · Standing was right")
    assert player.press("left").think().sees("1 of 3 · Hitting was right")


def test_progress_counts_every_table_but_shades_only_this_ones_chart(sit):
    fill([one_round(rules(), *MISTAKE)] * 20)
    fill([one_round(rules("vegas-strip"), "10 6 9 10 K", "bet 100, hit")] * 20)
    player = sit().click("Learn", "Progress...").think()
    assert player.sees("In 40 hands") and player.sees("Hard 18 against 6")
    assert not player.sees("Hard 19 against 6")
