from datetime import date, timedelta

import pygame

from game import Move
from game.daily.days import puzzle_of
from game.daily.scores import DailyAnswer, Scores
from game.daily.words import shared_result
from game.store import daily
from scenes.shell.loop import Loop
from tests.support.player import key_for

DAY = date(2026, 3, 14)
ADA = "--name", "Ada", "--mute", "--speed", "instant"


def answer(player, hand, right=True, day=DAY):
    best = puzzle_of(day, hand).best
    wrong = Move.STAND if best is Move.HIT else Move.HIT
    player.tap(key_for(best if right else wrong))


def keep_right(day, hands, name="Ada"):
    for hand in range(hands):
        daily.keep(name, day, hand, DailyAnswer(puzzle_of(day, hand).best, True, day))


def test_a_day_goes_on_from_the_next_hand_to_the_score_card(launch, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    keep_right(DAY, 7)
    player = launch(*ADA, "--daily", DAY)
    assert player.sees("Hand 8 of 10") and player.sees("The cards that are left")
    answer(player, 7, right=False)
    answer(player, 7)
    assert player.sees("on a $100 bet") and not daily.kept("Ada")[DAY, 7].right
    for hand in (8, 9):
        player.tap("return")
        answer(player, hand)
    player.press("return", "c")
    assert copied == ["Today's Ten, 14 March 2026: 9/10\n🟩🟩🟩🟩🟩🟩🟩🟥🟩🟩\n1-day streak"]
    assert player.click("See why").sees("Hand 8 of 10") and player.sees("on a $100 bet")
    assert player.press("escape").scene == "DailyScore"
    assert player.press("escape").scene == "Betting"


def test_with_the_journal_off_it_lasts_for_the_run_and_spares_the_game(sit):
    player = sit("10 9 6 8", "classic", *ADA).bet(20)
    player.context.change(journal=False)
    before = player.session.table.view
    assert player.click("Learn", "Today’s Ten").sees("The journal is off, so this is not kept.")
    answer(player, 0, day=date.today())
    assert player.press("escape").session.table.view == before
    assert player.click("Learn", "Today’s Ten").sees("Hand 2 of 10")
    assert daily.kept("Ada") == {}


def test_another_game_that_answered_first_counts_until_it_is_erased(launch):
    player = launch(*ADA, "--daily", DAY)
    daily.keep("Ada", DAY, 0, DailyAnswer(Move.SURRENDER, False, DAY))
    answer(player, 0)
    assert player.think().sees("Surrendering was a mistake") and player.sees("On a $100 bet")
    player.log.erase(lambda _: None)
    assert player.think().sees("You get one try.")


def test_a_kept_move_that_the_hand_does_not_allow_is_only_wrong(launch):
    daily.keep("Ada", DAY, 0, DailyAnswer(Move.SPLIT, False, DAY))
    keep_right(DAY, 10)
    player = launch(*ADA, "--daily", DAY).click("See why").think()
    assert player.sees("Not quite Hit soft 13")


def test_it_tells_why_it_cannot_be_kept(launch, home):
    home.write_text("")
    player = launch(*ADA, "--daily", DAY)
    answer(player, 0)
    assert player.wait().has_seen("Today’s Ten cannot be kept: a file is in the place")
    assert player.press("return").sees("Hand 2 of 10")


def test_the_welcome_shows_the_streak_of_the_name_typed(launch):
    for ago in (1, 2):
        keep_right(date.today() - timedelta(ago), 10)
    player = launch("--mute")
    assert not player.sees("2-day streak") and player.type("ada").sees("2-day streak")
    assert player.click("Today’s Ten").sees("Hand 1 of 10")


def test_the_last_line_printed_is_the_result(cli, monkeypatch, shared_art):
    monkeypatch.setattr(Loop, "run", lambda _: None)
    keep_right(DAY, 2)
    status, out, _ = cli(*ADA, "--size", "960x540", "--daily", DAY)
    assert (status, out.splitlines()[-1]) == (0, "Blackjack 2026-03-14 2/10 ++........")


def test_the_chart_and_progress_are_closed_until_the_day_is_finished(launch):
    keep_right(DAY, 9)
    player = launch(*ADA, "--daily", DAY)
    assert player.click("Coach", "Strategy chart...").scene == "QuizScene"
    assert player.press("escape").click("Learn", "Progress...").scene == "QuizScene"
    answer(player.press("escape"), 9)
    assert player.click("Coach", "Strategy chart...").scene == "StrategyChart"


def test_the_change_of_rules_is_announced_at_hand_8_alone(launch):
    keep_right(DAY, 6)
    player = launch(*ADA, "--daily", DAY)
    announced = []
    for hand in (6, 7, 8):
        announced.append(player.sees("The rules change"))
        answer(player, hand)
        player.press("return")
    assert announced == [False, True, False]


def test_only_ten_right_is_celebrated(launch):
    keep_right(DAY, 10)
    assert launch(*ADA, "--daily", DAY).sees("A perfect ten!")
    daily.keep("Bo", DAY, 0, DailyAnswer(Move.STAND, False, DAY))
    keep_right(DAY, 10, "Bo")
    player = launch("--name", "Bo", "--daily", DAY)
    assert player.scene == "DailyScore" and not player.sees("perfect")


def test_the_score_card_has_the_longest_streak_and_the_others_who_finished(launch):
    for ago in (0, 2, 3, 4):
        keep_right(DAY - timedelta(ago), 10)
    daily.keep("bo", DAY, 0, DailyAnswer(Move.STAND, False, DAY))
    for name, hands in (("Bo", 10), ("Mia", 10), ("Sam", 9), ("ADA", 10)):
        keep_right(DAY, hands, name)
    player = launch(*ADA, "--daily", DAY).think()
    assert player.sees("Your longest is 3 days")
    assert player.sees("Others at this computer 10 Mia 9 Bo Copy result")


def test_a_day_played_late_is_copied_without_a_streak():
    late = DailyAnswer(Move.HIT, False, DAY + timedelta(1))
    scores = Scores({(DAY, hand): late for hand in range(10)})
    assert shared_result(DAY, scores) == "Today's Ten, 14 March 2026: 0/10\n" + "🟥" * 10
