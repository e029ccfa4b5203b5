"""Settings, the journal, the ledger, review and practice, through the real scenes."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from threading import current_thread, main_thread

import pytest

from game.coach.standard import BASIC_STRATEGY
from game.store import schema
from game.store.database import journal_path
from game.store.settings import Settings, SettingsFile
from game.store.tables import Catalogue
from tests.support.contrast import faint_text
from tests.support.journals import fill, one_round
from tests.support.playing import rules

SLIP = one_round(rules(), "10 6 8 10 K", "bet 100, hit")
WIN = one_round(rules(), "K 7 Q 10", "bet 20, stand")


def recorded(cli, field):
    return [each[field] for each in json.loads(cli("history", "--json")[1])["rounds"]]


def test_choices_last_but_the_game_does_not(launch):
    player = (
        launch("--cards", "A 9 K 7").type("Ada").click("Vegas Strip").press("return", "return", "c")
    )
    player.click("View", "Settings...", "Two colours", "Normal", "Close").resize((1000, 600))
    player = launch()
    assert player.context.settings == Settings(
        name="Ada",
        table="vegas-strip",
        size=(1000, 600),
        speed="fast",
        four_colour=True,
        coach="advise",
        knows_coach=True,
    )
    player.press("return")
    assert player.sees("Vegas Strip table A Player Ada")
    assert (player.after("Cash"), player.after("Deck")) == ("$500", "312")


def test_options_are_not_saved(launch):
    player = launch("--name", "Bo", "--table", "no-dice", "--speed", "instant", "--mute")
    player.press("c").click("Restart...", "Restart")
    launch("--table", "single-deck").press("return")
    assert SettingsFile(print).load() == Settings(name="Player", coach="advise", knows_coach=True)


def test_a_remembered_table_that_is_gone_gives_way_to_classic(launch):
    SettingsFile(print).save(table="Long Gone")
    assert launch().current.rules == rules()


@pytest.mark.parametrize("leave", ["quit", "restart"])
def test_a_round_that_is_decided_stands_though_its_cards_are_on_their_way(sit, cli, leave):
    player = sit("10 10 6 9 K").bet(300)
    player.tap("h")
    assert player.session.director.busy and not player.has_seen("BUST!")
    assert player.app.navigator.farewell() == "Ada leaves with $200 after 1 hand."
    if leave == "restart":
        player.poke(player.where("Restart..."))
        assert player.press("y").after("Cash") == "$500"
    assert recorded(cli, "net_cents") == [-30000]


def test_a_locked_journal_stops_no_frame_and_loses_no_round(sit, cli, mocker, home):
    mocker.patch("game.store.database._WRITE_PATIENCE", 0.01)
    fill([WIN])
    with closing(sqlite3.connect(journal_path())) as other:
        other.execute("BEGIN IMMEDIATE")
        player = sit("K 7 Q 10 K 7 Q 10").bet(30).press("s").think()
        assert player.has_seen("another program has locked it")
        other.rollback()
        player.wait().think()
        assert other.execute("SELECT count(*) FROM rounds").fetchone() == (2,)
        other.execute("BEGIN IMMEDIATE")
        player.press("y").bet(40).press("s")
        player = sit()  # which closes the first game
        assert recorded(cli, "net_cents") == [2000, 3000, 4000]
        other.rollback()
        player.wait().think().think()
        valued = other.execute("SELECT net FROM rounds WHERE table_part NOTNULL").fetchall()
    assert (valued, list(home.glob("waiting*"))) == ([(2000,), (3000,), (4000,)], [])


def test_the_main_thread_never_touches_the_folder_once_the_game_is_up(sit, mocker, home):
    player, touched = sit("K 7 Q 10", threads=True).think(), []

    def watch(owner, name):
        real = getattr(owner, name)

        def spy(first, *rest, **options):
            if current_thread() is main_thread() and str(home) in str(first):
                touched.append((name, first))
            return real(first, *rest, **options)

        mocker.patch.object(owner, name, spy)

    for owner, name in ((sqlite3, "connect"), (Path, "open"), (Path, "stat"), (Path, "iterdir")):
        watch(owner, name)
    player.press("c", "return", "s").think().click(
        "View", "Settings...", "Erase...", "Erase"
    ).think()
    player.click("Close", "Table", "Custom...", "Save and play").think().click("Change")
    assert (player.current.rules.name, touched) == ("My Classic", [])


def test_a_table_file_that_appears_is_listed_at_once(sit):
    player = sit()
    Catalogue().save(rules(name="Newcomer"))
    assert player.click("Table").sees("Newcomer")


def test_trying_again_always_deals_the_same_extra_card(sit):
    fill([WIN])
    player = sit().click("Coach", "Review past rounds...").think().press("return", "t")
    ends = set()
    for _ in range(4):
        ends.add(player.press("h").context.stack.view.hands[0].cards)
        player.press("y")
    assert len(ends) == 1 and len(ends.pop()) == 3


def test_only_rounds_with_chosen_cards_are_staged(sit, cli):
    player = sit("K 7 Q 10 K")
    for _ in range(3):
        player.press("return", "s", "y")
    assert recorded(cli, "staged") == [True, True, False]


def test_the_ledger_works_with_the_coach_off_and_the_journal_off(sit, cli, home):
    SettingsFile(print).save(journal=False)
    player = sit("10 6 8 10 K").bet(100).press("h").click("Statistics...").think()
    assert player.sees("Hands won 0") and faint_text(player) == {}
    assert player.click("Money").sees("would have lost $11.99. Your moves cost $")
    assert [path.name for path in home.iterdir()] == ["settings.toml"]


def test_rounds_left_unvalued_are_valued_later_and_the_window_says_so(sit):
    fill([SLIP, WIN], valued=False)
    fill([WIN], "Someone else", valued=False)
    player = sit().click("Statistics...", "Money", "This game")
    assert player.sees("Still going over 2 rounds")
    assert player.think().sees("would have lost $14.39") and not player.sees("going over")


def test_a_folder_that_cannot_be_written_is_told_once(launch, home):
    home.write_text("a file where the folder should be")
    player = launch("--cards", "K 7 Q 10 K 7 Q 10").press("return", "return", "s").think()
    assert player.has_seen("a file is in the place of the game’s folder")
    player.press("y", "return", "s", "c").think()
    assert player.after("Cash") == "$540"
    assert not player.context.notices.update(player.context.now + 99)


def test_the_journal_can_be_switched_off_and_erased(sit, cli):
    fill([WIN])
    player = (
        sit("K 7 Q 10").click("View", "Settings...", "Keep my rounds", "Close").press("return", "s")
    )
    player.click("View", "Settings...", "Erase...").press("return")
    assert recorded(cli, "net_cents") == [2000]
    player.click("Erase...", "Erase").think()
    assert recorded(cli, "net_cents") == []


def test_review_and_try_again_leave_the_game_untouched(sit, cli):
    fill([SLIP, *[WIN] * 12])
    player = sit("5 9 4 9").bet(30)
    before = player.texts
    player.click("Coach", "Review past rounds...").think()
    assert player.sees("1 to 10 of 13") and not player.sees("10-8-K")
    assert player.press("page down").think().sees("10-8-K")
    player.click("Newest first").think().press("tab", "tab", "tab", "return")
    assert player.sees("1 of 2 · Hitting was a mistake") and player.sees("Stand on 18")
    assert faint_text(player) == {}
    assert player.press("right").sees("2 of 2 · The result BUST!")
    player.click("Try it again", "Stand")
    assert (
        player.sees("You win $100")
        and player.sees("When you played it, you lost $100.")
        and player.after("Cash") == "$470"
    )
    player.press("escape", "escape", "escape")
    assert (player.texts, len(recorded(cli, "moves"))) == (before, 13)


def test_progress_names_where_the_money_goes(sit):
    fill([SLIP] * 20 + [WIN] * 20)
    player = sit().click("Learn", "Progress...").think()
    assert player.sees("Hard 18 against 6 missed in a game") and player.sees("In 40 rounds")
    assert player.sees("At first Lately") and faint_text(player) == {}


def test_a_round_that_is_not_valued_yet_stays_out_of_this_games_ledger(sit):
    player = sit().think()
    player.log.add_to_story("Ada", [SLIP], BASIC_STRATEGY, story := player.session.person.story)
    assert (story.ledger, story.balances) == ((0, 0, 0, 1), [50000, 40000])


def test_a_restart_starts_a_new_ledger(sit):
    player = sit("10 6 8 10 K").bet(100).press("h").think()
    player.click("Restart...", "Restart", "Statistics...", "Money").think()
    assert player.sees("No rounds yet.") and player.after("Result") == "$0"


def test_a_journal_is_migrated_off_the_main_thread(sit, mocker):
    threads, real = [], schema.migrate
    mocker.patch.object(schema, "migrate", lambda db: threads.append(current_thread()) or real(db))
    fill([WIN])
    threads.clear()
    mocker.patch.object(schema, "MIGRATIONS", [*schema.MIGRATIONS, ("CREATE TABLE more (x)",)])
    sit("A 9 K 7", "classic", "--speed", "instant", threads=True).press("return").think()
    assert threads and main_thread() not in threads
