"""Rounds go into the journal, and come back out as figures and as `history`."""

import csv
import io
import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import BadTable
from game.review.ledger import Ledger, value_round
from game.store import rows, schema, writes
from game.store.database import JournalFile, journal_path
from game.store.journal import Journal
from game.store.queries import Rounds, unvalued
from game.store.rows import playable
from game.store.tables import Catalogue
from tests.support import ROOT
from tests.support.journals import add, ask, fill, history, one_round, read, rounds
from tests.support.playing import rules
from tests.support.strategies import tables

VERSION_1 = ROOT / "tests" / "data" / "version-1"
WIN = one_round(rules(), "K 7 Q 10", "bet 20, stand")
SLIP = one_round(rules(), "10 6 8 10 K", "bet 100, hit")

WRITER = """
import sys
from game.store.journal import Journal
from tests.support.journals import add, rounds
from tests.support.playing import rules
journal = Journal(len)
for number, each in enumerate(rounds(rules(), int(sys.argv[2])), start=1):
    add(journal, sys.argv[1], each)
    print(number, flush=True)
"""


def writer(name, count):
    command = [sys.executable, "-c", WRITER, name, str(count)]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)


def page(player="Ada", costliest=False):
    return read(partial(Rounds(player).page, costliest=costliest, start=0, size=50))


@settings(max_examples=10)
@given(tables, st.integers(0, 999))
def test_any_round_reads_back_and_plays_again_the_same(table, seed):
    schema.migrate(journal := sqlite3.connect(":memory:"))
    for played in rounds(table, 15, seed):
        writes.add_round(journal, rows.NewRound.of("Ada", played))
        again = playable(unvalued(journal)).round
        end = again.steps()[-1][0]
        assert again == played
        assert end.cash == played.cash_before + played.net
        assert sorted(map(str, end.face_up)) == sorted(map(str, played.cards))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["classic", "no-dice", "vegas-strip"])
def test_history_gives_what_replay_takes(cli, name):
    fill(rounds(rules(name), 30), valued=False)
    for each in history(cli):
        cash = each["cash_before_cents"]
        given = "--table", each["table"], "--cards", each["cards"], "--moves", each["moves"]
        end = json.loads(cli("replay", *given, "--cash", f"{cash / 100:.2f}", "--json")[1])
        assert (end["phase"], end["cash_cents"]) == ("result", cash + each["net_cents"])


def test_history_is_oldest_first_and_can_be_narrowed(cli, home):
    assert history(cli) == []
    assert not home.exists(), "reading makes no files"
    fill([WIN, one_round(rules(name="Long Gone"), "A 9 K 7", "bet 30"), SLIP], valued=False)

    def nets(*arguments):
        return [each["net_cents"] for each in history(cli, *arguments)]

    assert nets() == [2000, 3000, -10000]
    assert (nets("--last", 2), nets("--last", 0)) == ([3000, -10000], [])
    assert nets("--table", "Classic", "--last", 2) == [2000, -10000]
    assert (nets("--table", "long gone"), nets("--table", "no-dice")) == ([3000], [])
    assert cli("history", "--table", "nowhere")[0] == cli("history", "--last", "-1")[0] == 2
    assert "Ada at classic  +$20" in cli("history")[1]


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-2", "@SUM(A1)", "007", "1/2", "1e5"])
def test_a_name_stays_text_in_a_spreadsheet(cli, name):
    fill([one_round(rules(name=name), "10 6 8 10 K", "bet 100, hit")], name, valued=False)
    fill([WIN], 'Zoë, "Z"; =A1', valued=False)
    first, second = csv.DictReader(io.StringIO(cli("history", "--csv")[1]))
    assert (first["player"], first["table"], first["net_cents"]) == (
        f"'{name}",
        f"'{name}",
        "-10000",
    )
    assert second["player"] == 'Zoë, "Z"; =A1'
    assert history(cli)[0]["player"] == name


def test_values_are_stored_once_and_read_back_whole():
    fill([WIN])
    fill([SLIP], valued=False)
    with closing(Journal(pytest.fail)) as journal:
        stored = journal.read(unvalued)
        assert journal.store(stored, value_round(SLIP)) and journal.store(stored, value_round(SLIP))
    fill([WIN])
    worst = page(costliest=True).entries[0]
    assert (worst.id, worst.worst) == (2, value_round(SLIP).mistakes[0])
    assert ask("SELECT * FROM errors WHERE round_id = 2") == [(2, "play", 1, 1, worst.worst)]
    habits = read(partial(Rounds("ADA").habits, rules=rules()))
    assert sorted((habit.times, habit.cents) for habit in habits.values()) == [
        (1, worst.worst),
        (2, 0),
    ]


def test_staged_rounds_are_left_out_of_progress():
    fill([one_round(rules(), "10 6 8 10 K", "bet 100, hit", staged=True), WIN])
    progress = read(partial(Rounds("Ada").progress, rules=rules()))
    assert (progress.rounds, progress.cost, len(progress.habits)) == (1, 0, 1)


def test_progress_shows_a_player_who_improves():
    fill([SLIP] * 20 + [WIN] * 20)
    first, last = read(partial(Rounds("Ada").progress, rules=rules())).trend
    assert (first, last) == (pytest.approx(value_round(SLIP).mistakes[0] / 10000), 0)


def test_the_size_of_the_bets_does_not_move_progress():
    all_in, small = (one_round(rules(), "10 6 8 10 K", f"bet {bet}, hit") for bet in (500, 20))
    fill([small] * 39 + [all_in])
    first, last = read(partial(Rounds("Ada").progress, rules=rules())).trend
    assert first == pytest.approx(last) and last > 0


def test_a_kill_loses_no_finished_round(cli):
    with writer("Ada", 10**9) as game:
        for _ in range(50):
            told = game.stdout.readline()
        game.kill()
        told = (told + game.stdout.read()).split()[-1]
    assert fill([WIN]) == []
    assert len(history(cli)) - 1 - int(told) in (0, 1)


@pytest.mark.slow
def test_two_games_at_once_both_record(cli):
    games = [writer(name, 150) for name in ("Ada", "Bo")]
    for game in games:
        game.communicate()
    assert [game.returncode for game in games] == [0, 0]
    assert sorted(each["player"] for each in history(cli)) == ["Ada"] * 150 + ["Bo"] * 150


def test_a_full_disk_is_told_and_loses_nothing_older(cli):
    told = []
    with closing(Journal(told.append)) as journal:
        add(journal, "Ada", WIN)
        journal._writer.execute("PRAGMA max_page_count = 1").fetchall()
        for each in rounds(rules(), 60):
            add(journal, "Ada", each)
    assert told and all("the disk is full" in each for each in told)
    assert len(history(cli)) == 61


def garbage(path):
    path.write_bytes(b"not a database at all" * 99)


def cut_short(path):
    fill([WIN] * 200, valued=False)
    path.write_bytes(path.read_bytes()[:20000])


def garbled_column(path):
    fill([WIN])
    path.write_bytes(path.read_bytes().replace(b"cash_before", b"cash_bef0re"))


def someone_elses(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("CREATE TABLE recipes (name)")


@pytest.mark.slow
@pytest.mark.parametrize("damage", [garbage, cut_short, someone_elses, garbled_column])
def test_a_damaged_journal_is_set_aside_and_never_overwritten(cli, home, damage):
    home.mkdir()
    (home / "journal-damaged.sqlite3").write_text("from another time")
    damage(journal_path())
    before = journal_path().read_bytes()
    status, _, err = cli("history")
    assert (status, err.count("\n"), journal_path().read_bytes()) == (2, 1, before)
    (told,) = fill([SLIP])
    assert "journal-damaged-2.sqlite3" in told
    assert (home / "journal-damaged-2.sqlite3").read_bytes() == before
    assert (home / "journal-damaged.sqlite3").read_text() == "from another time"
    assert len(history(cli)) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be moved there")
def test_a_game_follows_when_another_has_set_the_journal_aside(cli):
    with closing(Journal(pytest.fail)) as journal:
        add(journal, "Ada", WIN)
        JournalFile().set_aside()
        fill([WIN], "Bo")
        add(journal, "Ada", SLIP)
    assert [each["player"] for each in history(cli)] == ["Bo", "Ada"]


def test_a_folder_that_cannot_be_entered_raises_nothing(mocker):
    mocker.patch("pathlib.Path.exists", side_effect=PermissionError(13, "Permission denied"))
    assert "could not be erased" in Journal(print).erase()
    assert all("may not write to its folder" in each for each in fill([WIN]))
    with pytest.raises(BadTable, match="could not be saved"):
        Catalogue().save(rules(name="Mine"))


def test_one_bad_round_hides_no_other():
    fill([WIN, SLIP], valued=False)
    with closing(sqlite3.connect(journal_path())) as database, database:
        database.execute("UPDATE rounds SET moves = 'dance' WHERE id = 2")
    assert [entry.id for entry in page().entries] == [1]
    assert playable(read(unvalued)) is None


@pytest.mark.parametrize("version", [3, 4, 99])
def test_a_journal_from_a_newer_version_is_left_alone(cli, version):
    fill([WIN])
    with closing(sqlite3.connect(journal_path())) as database:
        database.execute(f"PRAGMA user_version = {version}")
    before = journal_path().read_bytes()
    told = [*fill([WIN]), Journal(print).erase(), cli("history")[2]]
    assert all("newer version" in each for each in told)
    assert journal_path().read_bytes() == before


def test_erasing_leaves_no_trace(cli, home):
    fill([WIN] * 5, "Rumpelstiltskin")
    shutil.copy(journal_path(), home / "journal-damaged.sqlite3")
    with closing(Journal(pytest.fail)) as journal:
        assert journal.erase() == "The journal is erased."
        assert not any(b"Rumpel" in path.read_bytes() for path in home.iterdir())
    assert history(cli) == []


def test_a_version_1_journal_opens_whole(cli, home):
    shutil.copytree(VERSION_1, home)
    assert [
        (each["table"], each["moves"], each["net_cents"], each["staged"]) for each in history(cli)
    ] == [
        ("classic", "bet 100, hit", -10000, False),
        ("no-dice", "bet 20, split, hit, stand", 0, True),
        ("Café", "bet 25, insure", 0, False),
        ("vegas-strip", "bet 25", 3750, False),
    ]
    found = page("Zoë", costliest=True)
    assert (len(found.entries), found.waiting) == (4, 1)
    assert found.entries[0].worst == pytest.approx(value_round(SLIP).mistakes[0])
    assert [len(entry.advice_by_view()) for entry in page("Zoë").entries] == [0, 1, 3, 1]
    assert read(Rounds("Zoë").account).balances == [0, -10000, -10000, -10000, -6250]
    assert len(read(partial(Rounds("Zoë").habits, rules=rules()))) == 1
    assert fill([WIN], "Zoë") == []


def test_rounds_that_are_not_valued_yet_stay_out_of_the_ledger():
    fill([WIN])
    fill([SLIP], valued=False)
    account = read(Rounds("Ada").account)
    assert account == (Ledger(net=2000, table=-240, decisions=0, waiting=1), [0, 2000, -8000])
