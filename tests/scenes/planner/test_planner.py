"""The planner edits one saved plan, and prices it."""

import pytest

from game.counting.ramp_text import spell_ramp
from game.planner import estimate
from sprites.widgets import Button, Chooser, TextField
from tests.support.contrast import faint_text
from tests.support.journals import fill, one_round
from tests.support.playing import rules

COUNTER = {"count": True, "ramp": (1, 2, 4, 8, 12), "index_plays": 18}


def retype(player, old, new):
    field = next(each for each in player.widgets(TextField) if each.text == old)
    return player.click_widget(field).type(new).think()


def bets(player):
    return spell_ramp(player.session.counting.ramp.merged())


def test_a_flat_bettor_sees_no_counting(plan):
    player = retype(plan("european"), "20", "25")
    assert (
        player.sees("Every round")
        and player.sees("on this trip")
        and player.sees("in the long run")
    )
    assert not any(
        player.sees(word) for word in ("count", "Hi-Lo", "index", "Suggest bets", "Sit out")
    )
    assert player.sees("Play 100 rounds") and faint_text(player) == {}
    assert player.press("return").scene == "Planner"
    assert player.press("escape").click("Learn", "Plan a trip...").sees("$25")


def test_new_bets_answer_with_no_more_rounds_and_leave_the_bankroll_and_hours(plan, mocker):
    player = retype(retype(plan(**COUNTER), "6,000", "10000"), "3", "20")
    rounds, win = mocker.spy(estimate.Estimate, "sharpen"), player.after("an hour on average")
    retype(player, "240", "450")
    assert player.sees("$10000 20") and player.after("an hour on average") != win
    assert rounds.call_count == 0 and faint_text(player) == {}


def test_the_coach_follows_the_plan_and_it_is_there_at_the_next_launch(plan, launch):
    player = retype(plan("2D $15-$500", **COUNTER), "30", "25")
    player.click_widget(player.widgets(Chooser)[-2]).think()
    assert bets(player) == "$15,$25,$60,$120,2x$180"
    assert bets(launch("--name", "Ada", "--table", "2D $15-$500")) == "$15,$25,$60,$120,2x$180"
    assert bets(launch("--name", "Bo", "--table", "2D $15-$500")) == "$15,$30,$60,$120,$180"


@pytest.mark.parametrize(
    ("field", "typed", "fault"),
    [
        ("80", "5", "Your bet at +2: $5 is below this table’s minimum"),
        ("80", "5000", "above this table’s maximum, $500"),
        ("80", "25.50", "whole dollars"),
        ("6,000", "lots", "Bankroll:"),
        ("3", "0", "Hours:"),
    ],
)
def test_a_bad_figure_gets_a_reason_and_changes_nothing(plan, field, typed, fault):
    player = plan("2D $20-$500", **COUNTER)
    player.click_widget(next(each for each in player.widgets(TextField) if each.text == field))
    for key in typed:
        player.type(key)
    assert player.sees(fault) and not player.sees("an hour on average")
    assert player.press("escape").click("Learn", "Plan a trip...").sees(f"{field} ")
    assert bets(player) == "$20,$40,$80,$160,$240"


def test_suggest_bets_fills_them_in_or_names_the_bankroll(plan):
    player = retype(plan(**COUNTER), "6,000", "300").click("Suggest bets").think()
    assert player.sees("That takes a bankroll of $") and bets(player) == "$20,$40,$80,$160,$240"
    retype(player, "300", "50000").click("Suggest bets").think()
    assert player.sees("These bets win the most") and player.session.counting.ramp.largest > 24_000


def test_another_table_and_the_comparison_leave_the_game_alone(plan):
    player = plan("vegas-strip", **COUNTER)
    session = player.session
    player.click("Vegas Strip").think().click("Compare tables").think().think()
    assert (
        player.sees("Single Deck is the best") and player.sees("SCORE") and faint_text(player) == {}
    )
    assert player.session is session and player.current.rules.name == "Vegas Strip"


def test_after_the_trip(plan):
    player = retype(plan().click("After the trip"), "", "+400")
    assert player.sees("I won") and player.sees("Winning $400 in 3 hours is")
    assert retype(player, "+400", "-900").sees("more than the bankroll, $500")


def test_changing_the_system_moves_the_bets_and_says_so(plan):
    player = plan("vegas-strip", **COUNTER).click("Change...", "Hi-Lo")
    assert player.sees("Your bets have moved from Hi-Lo’s counts to KO’s.")
    assert bets(player) == "$20, -3:$40, 0:$80, 3:$160, 5:$240"
    assert player.press("escape").think().sees("running count")


def test_ticks_and_numbers_reach_the_chart_and_the_drill(plan):
    player = plan("vegas-strip", **COUNTER).click("Change...").think().click("18 plays: choose...")
    player.think().click("Never split tens", "Hard 12 v 3")
    player.click_widget(player.widgets(Chooser)[1])
    assert player.sees("your 14 plays add about") and player.sees("change costs $")
    assert faint_text(player) == {}
    player.press("escape", "escape", "escape").click("Coach", "Strategy chart...").think()
    assert player.sees("your 14 Hi-Lo") and player.click("The chart").sees("Insure at +4 or more")
    assert player.press("escape").click("Learn", "Index drill").think().sees("From 14 index plays")


def test_own_ticks_come_back_after_a_look_at_a_preset(plan):
    player = plan("vegas-strip", **COUNTER).click("Change...").think().click("18 plays: choose...")
    sets = player.think().click("Hard 12 v 3").widgets(Chooser)[0]
    sets.step(-1)
    assert not player.think().sees("Your own choice")
    sets.step(1)
    assert player.think().sees("Your own choice") and player.sees("your 17 plays")


def test_the_gold_button_after_a_round_follows_the_coachs_bet(sit):
    player = sit("10 10 10 10 " * 2, "vegas-strip")
    player.context.change(coach="advise", **COUNTER)
    for bet, gold in ((50, "Change bet"), (20, "Same bet $20")):
        player.bet(bet).think().press("s").think()
        assert [each.label for each in player.widgets(Button) if each.gold] == [gold]
        player.press("return")


def test_practice_has_the_bankroll_and_the_seats_that_the_plan_needs(plan, cli):
    player = plan(**COUNTER).click("Change...", "$20,$40,$80,$160,$240").type("0, 1:$25, 3:2x$50")
    game = player.press("escape").click("Practise these bets").think().session
    assert player.sees("Cash $6,000") and player.sees("Heron")
    assert player.bet(100).press("x").think().has_seen("At 0, sit out. You bet $100")
    assert player.click("Back").scene == "Planner" and player.session is game
    assert cli("history", "--json")[1] == '{"rounds": []}\n'


def test_opening_it_again_plays_no_round_twice(plan, mocker):
    player, batches = plan("classic"), mocker.spy(estimate, "batches")
    assert player.press("escape").click("Learn", "Plan a trip...").think().sees("2,000 rounds")
    batches.assert_not_called()


def test_no_dice_is_planned_with_flat_bets_only(plan):
    player = plan("no-dice", **COUNTER)
    assert player.sees("Every round") and not player.sees("Suggest bets")


@pytest.mark.slow
def test_the_players_own_mistakes_are_priced(plan):
    fill([one_round(rules(), "10 6 8 10 K", "bet 100, hit")] * 100)
    assert plan("classic").think().sees("With your recorded mistakes: a loss of about")
