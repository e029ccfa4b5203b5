"""What the drills keep: scores, settings and missed index plays."""

import pytest

from game.drills.tray_drill import decks_left
from game.store import drill_scores
from tests.support.player import key_for


def opened(sit, title, table="vegas-strip"):
    return sit("", table).click("Learn", title).think()


def judge_trays(player, right):
    for number in range(10):
        left = decks_left(6, player.context.stack.top.question.discards)
        player.type(f"{left:.1f}" if number < right else "0").tap("return")
        player.tap("return")
    return player.wait()


@pytest.mark.slow
def test_a_drill_ends_and_its_score_is_kept_until_the_journal_is_erased(sit):
    player = judge_trays(opened(sit, "Judge the tray"), right=8)
    assert player.sees("8 / 10") and player.sees("first score") and player.sees("you said 0")
    assert judge_trays(player.click("Again"), right=5).sees("Last time: 8 of 10.")
    player = judge_trays(opened(sit, "Judge the tray"), right=9)
    assert player.sees("Your best yet Last time: 5 of 10. Best before: 8 of 10.")
    player.log.erase(lambda _: None)
    player.think().context.change(journal=False)
    assert judge_trays(player.click("Again"), right=1).sees("first score")
    assert drill_scores.kept("Ada") == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("title", "length"),
    [
        ("Count single cards", 10),
        ("Count a whole deck", 3),
        ("Find the true count", 20),
        ("Count a full table", 5),
        ("Bet by the count", 20),
    ],
)
def test_each_counting_drill_ends_with_a_summary_and_a_kept_score(sit, title, length):
    player = opened(sit, title)
    for _ in range(600):
        if player.scene == "QuizSummary":
            break
        controls = player.context.stack.top.controls
        if controls.text_box:
            player.type("0")
        elif "$20" in player.texts:
            player.click("$20")
        player.tap("return")
        player.frame(10)
    (score,) = drill_scores.kept("Ada")
    assert score.out_of == length and score.right <= length / 2
    assert player.wait().sees(f"{score.right} / {length}")


@pytest.mark.slow
def test_the_settings_of_the_drills_outlast_a_launch(sit):
    player = opened(sit, "Count a full table")
    player.click("5 seats", "Steady: 1 s a card", "Ask every round")
    player.click("Learn", "Strategy drill").think().click("Soft")
    player = opened(sit, "Count a full table")
    assert player.sees("6 seats Quick: 0.6 s a card Ask every 2")
    assert player.click("Learn", "Strategy drill").think().sees("Soft totals")


@pytest.mark.slow
@pytest.mark.parametrize("table", ["vegas-strip", "classic"])
def test_the_index_drill_ends_and_a_miss_comes_first_next_time(sit, table):
    player = opened(sit, "Index drill", table)
    for number in range(20):
        _, _, play = hand = player.context.stack.top.question.hand
        (wrong,) = {play.at_or_above, play.below} - {hand.right}
        player.tap(key_for(hand.right if number < 19 else wrong))
        player.tap("return")
    assert player.wait().sees("19 / 20")
    first = opened(sit, "Index drill", table).context.stack.top.question.hand
    assert (first.play, first.right) == (play, hand.right)
