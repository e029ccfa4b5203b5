import pytest

from game.planner import estimate
from game.store.settings import SettingsFile
from tests.support.contrast import faint_text
from tests.support.journals import fill, one_round
from tests.support.playing import rules


@pytest.fixture
def plan(sit, monkeypatch):
    monkeypatch.setattr(estimate, "_FAST_ROUNDS", 1_500_000)
    monkeypatch.setattr(estimate, "_REAL_ROUNDS", 2000)

    def open_planner(table="vegas-strip", **settings):
        SettingsFile(pytest.fail).save(count=True, **settings)
        player = sit("", table).click("Learn", "Plan a trip...")
        while player.sees("Playing rounds") or player.sees("so far"):
            player.think()
        return player.think()

    return open_planner


@pytest.mark.slow
def test_a_flat_bettor_is_told_that_the_game_loses(plan):
    player = plan()
    assert player.has_seen("rounds simulated...") and player.sees("2 million rounds")
    player.click("$20").type("25").think()
    assert player.sees("This game loses") and player.sees("you will lose it all in the end")
    assert player.after("You lose the whole bankroll") in ("26%", "27%", "28%")
    assert player.sees("Play 100 rounds") and faint_text(player) == {}
    assert player.press("return").scene == "Planner"
    assert player.press("escape").click("Learn", "Plan a trip...").sees("$25")


@pytest.mark.slow
def test_bets_and_bankroll_answer_with_no_more_rounds(plan, mocker):
    player = plan(ramp=(1, 2, 4, 8, 12), index_plays=18)
    rounds = mocker.spy(estimate.Estimate, "sharpen")
    win, risk = player.after("You win"), player.after("You lose the whole bankroll")
    assert player.click("$6,000").type("900").think().after("You lose the whole bankroll") != risk
    assert player.click("$240").type("800").think().after("You win") != win
    assert player.sees("+4 or more +3") and rounds.call_count == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("field", "typed", "fault"),
    [
        ("$20", "5", "Your bet: $5 is below this table’s minimum"),
        ("$20", "501", "must cover a bet of $501"),
        ("$500", "lots", "Bankroll:"),
        ("3", "0", "Hours:"),
    ],
)
def test_a_bad_figure_gets_a_reason_and_no_answer(plan, field, typed, fault):
    player = plan("classic")
    player.click_widget(
        next(w for w in player.widgets(object) if getattr(w, "text", 0) == field.strip("$"))
    )
    assert player.type(typed).sees(fault) and not player.sees("an hour on average")


def test_no_dice_is_planned_with_flat_bets_only(plan):
    player = plan("no-dice", ramp=(1, 4))
    assert player.sees("You win") and not player.sees("Index plays")


@pytest.mark.slow
def test_the_players_own_mistakes_are_priced(plan):
    fill([one_round(rules(), "10 6 8 10 K", "bet 100, hit")] * 100)
    assert plan("classic").think().sees("With your recorded mistakes: a loss of about")
