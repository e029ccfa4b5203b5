"""The counter's coach, at the table."""

import pytest

from game.counting.ramp_text import spell_ramp
from game.counting.systems import HI_LO
from game.store.settings import SettingsFile
from tests.support.contrast import faint_text
from tests.support.playing import rules

# The first round takes Double Deck's count to +8, and the second is 12 against 2.
HOT = "2 6 3 5 4 2 5 6 10 2 2 9 9 9 9"


@pytest.fixture
def counter(sit):
    def sit_down(cards=HOT, table="double-deck", **settings):
        SettingsFile(pytest.fail).save(count=True, **settings)
        return sit(cards, table, "--speed", "instant")

    return sit_down


def bust(player):
    return player.bet(20).press("h", "h", "h", "h").think()


def test_counting_is_out_of_sight_until_it_is_switched_on(sit):
    player = sit("5 4 6 K").click("Coach", "Strategy chart...").think()
    assert not any(player.has_seen(words) for words in ("ndex play", "Running"))
    player.press("escape").click("Coach", "Count cards").bet(20)
    assert (player.after("Running"), player.after("True")) == ("+3", "+3")


def test_choices_take_effect_and_last(counter, launch):
    player = counter().click("Coach", "How I count...", "Hi-Lo", "$20")
    assert player.type("1, 3,").sees("$20 at 0 or less, $60 at +1 or more")
    assert player.type("x").sees("is not a ramp") and faint_text(player) == {}
    player.press("backspace").think()
    again = launch("--name", "ADA", "--table", "double-deck").session.counting
    assert (again.system.key, spell_ramp(again.ramp)) == ("ko", "$20,$60")


def test_advise_gives_the_counts_bet_and_move(counter):
    player = bust(counter(coach="advise", index_plays=18, ramp=(1, 2, 4)))
    assert player.sees("True count +4: bet $80. That is for the next round.")
    assert player.press("y").sees("True count +4: bet $80.")
    assert player.press("return").think().sees("At +5, stand on 12 against a 2.")
    gold = [each.label for each in player.widgets(object) if getattr(each, "gold", False)]
    assert player.session.last_bets.cents(0) == 8000
    assert gold == ["Stand"] and faint_text(player) == {}


def test_check_notes_a_bet_off_the_ramp_and_then_a_missed_play(counter):
    player = bust(counter(coach="check", index_plays=18, ramp=(1, 2, 4))).press("b").think()
    assert player.sees("At +4, bet $80. You bet $20, at a count that favours you.")
    player.press("h").think()
    assert player.sees("At +4, bet $80.") and player.sees("At +5, stand on 12 against a 2.")
    errors = [
        verdict.kind for verdict in player.session.person.story.verdicts if not verdict.is_right
    ]
    assert errors[-2:] == ["bet", "index"]


def test_check_leaves_a_flat_bettor_and_an_index_play_alone(counter):
    player = bust(counter(coach="check")).press("y").bet(100).press("s").think()
    assert (
        player.scene == "Result"
        and not player.has_seen("ramp")
        and not player.sees("For next time")
    )
    player.click("Coach", "Review past rounds...").think().press("return").think()
    assert player.sees("Standing was a right index play")
    assert (player.after("Running"), player.after("True")) == ("+9", "+5")


@pytest.mark.slow
@pytest.mark.parametrize("change", [{"count": False}, {"count_system": "zen"}])
def test_an_index_play_stays_right_whatever_is_chosen_later(counter, change):
    player = counter("A 5 8 10 2 9", "single-deck", index_plays=18).think()
    player.bet(100).press("d").context.change(**change)
    assert [each.is_right for each in player.think().session.person.story.verdicts] == [True]
    assert player.click("Coach", "Review past rounds...").think().sees("none")
    assert player.press("return").think().sees("Doubling was a right index play")


@pytest.mark.slow
def test_with_the_count_hidden_the_dealer_asks_now_and_then(counter):
    player, asked = counter("", "classic", hide_count=True), []
    player.bet(20)
    for number in range(16):
        while player.scene == "PlayerTurn":
            player.press("s")
        if player.scene == "CountQuestion":
            assert player.press("y", "b", "n", "return").scene == "CountQuestion"
            running = HI_LO.total(player.session.view.seen)
            player.type(str(running + len(asked))).press("return")
            assert player.sees("You said" if asked else "Right: the running count is")
            asked.append(number)
        player.press("b")
    assert 2 <= len(asked) <= 5 and not player.has_seen("Running")
    assert player.after("Deck") == "Discard"


def test_the_chart_window_lists_and_prints_the_plays(counter, home, mocker):
    mocker.patch("scenes.windows.strategy_chart.open_outside")
    player = bust(counter(index_plays=12)).press("b").click("Coach", "Strategy chart...").think()
    assert player.sees("your 12 Hi-Lo index plays. Here, stand at +3 or more.")
    assert player.click("The chart").sees("Hard 16 v 10 Stand at 0 or more")
    assert faint_text(player) == {}
    player.click("Print...").think()
    assert next(home.glob("chart-*.html")).read_text("utf-8").count("<li>") == 12


def test_no_dice_shows_the_count_and_says_why_there_is_no_more(counter):
    player = counter("", rules("no-dice").name, coach="check", index_plays=18, ramp=(1, 8))
    assert player.sees("Running")
    assert player.click("Coach", "How I count...").sees("cannot guide you")
    assert player.press("escape").click("Learn", "Index drill").think().sees("Vegas Strip")
