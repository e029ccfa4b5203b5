"""The journal survives damage, locks, kills and odd places."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing
from functools import partial
from pathlib import PurePosixPath, PureWindowsPath
from random import Random

import pytest

from game.review.ledger import value_round
from game.store import database, waiting
from game.store.database import is_on_network, journal_path, uri_of
from game.store.journal import Journal
from game.store.queries import Rounds, unvalued
from game.store.rows import NewRound
from game.store.tables import Catalogue
from tests.support import DATA
from tests.support.journals import add, ask, fill, history, one_round, read
from tests.support.playing import rules

WIN = one_round(rules(), "K 7 Q 10", "bet 20, stand")
SLIP = one_round(rules(), "10 6 8 10 K", "bet 100, hit")
SAMPLE = (DATA / "released" / "1.0.0" / "folder" / "journal.sqlite3").read_bytes()
SAMPLE_2 = (DATA / "version-2" / "journal.sqlite3").read_bytes()


def corrupted(seed):
    """Return a real journal of either version with a few bits flipped, and sometimes cut short."""
    rng = Random(seed)
    content = bytearray(rng.choice([SAMPLE, SAMPLE_2]))
    used = [place for place, byte in enumerate(content) if byte]
    places = [range(60), range(64, 100), range(2400, 4096), used, used, range(len(content))]
    for _ in range(rng.choice([1, 1, 1, 5])):
        content[rng.choice(places[seed % len(places)])] ^= 1 << rng.randrange(8)
    return content[: rng.randrange(1, len(content))] if seed % 25 == 0 else content


def assert_records_afresh(cli, home, content):
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir()
    journal_path().write_bytes(content)
    status, _, err = cli("history", "--json")
    assert (status, err.count("\n")) in ((0, 0), (2, 1))
    told = fill([SLIP], "Newcomer")
    assert len(told) <= 1 and all("The journal was damaged" in each for each in told)
    assert bool(told) == (home / "journal-damaged.sqlite3").exists()
    assert history(cli)[-1]["player"] == "Newcomer"
    assert list(home.glob("waiting*")) == []
    rounds = Rounds("Zoë")
    with closing(Journal(told.append)) as journal:
        journal.read(rounds.account)
        journal.read(rounds.statistics)
        journal.read(partial(rounds.records, rules=rules("vegas-strip")))
        journal.read(partial(rounds.progress, rules=rules()))
        journal.read(partial(rounds.page, costliest=True, start=0, size=50))


@pytest.mark.slow
@pytest.mark.parametrize(
    "seeds", [range(12), pytest.param(range(12, 600), marks=pytest.mark.slow)], ids=str
)
def test_whatever_the_damage_the_next_round_is_recorded(cli, home, seeds):
    for seed in seeds:
        assert_records_afresh(cli, home, corrupted(seed))


@pytest.mark.parametrize(
    ("place", "bit"), [(18, 4), (19, 4), (47, 8), (60, 128), (61, 1), (SAMPLE.index(b"REAL"), 128)]
)
def test_a_flip_in_the_header_or_the_schema_is_damage(cli, home, place, bit):
    content = bytearray(SAMPLE)
    content[place] ^= bit
    assert_records_afresh(cli, home, content)
    assert (home / "journal-damaged.sqlite3").read_bytes() == content


def test_values_never_land_on_a_round_of_a_new_journal(cli):
    with closing(Journal(pytest.fail)) as journal:
        add(journal, "Ada", SLIP)
        stored = journal.read(unvalued)
    journal_path().unlink()
    with closing(Journal(pytest.fail)) as journal:
        add(journal, "Ada", WIN)
        journal.store(stored, value_round(SLIP))
        progress = journal.read(partial(Rounds("Ada").progress, rules=rules()))
    assert (progress.cost, progress.habits, progress.waiting) == (0, {}, 1)


def test_a_kill_just_after_the_commit_does_not_add_the_round_twice(cli, mocker):
    waiting.keep(NewRound.of("Ada", WIN))
    mocker.patch("pathlib.Path.unlink", side_effect=KeyboardInterrupt)
    with closing(Journal(pytest.fail)) as journal, pytest.raises(KeyboardInterrupt):
        journal.take_waiting()
    mocker.stopall()
    assert (len(waiting.files()), len(history(cli))) == (1, 1)
    assert (fill([SLIP]), len(history(cli)), waiting.files()) == ([], 2, [])


def test_a_waiting_file_that_is_no_round_holds_up_no_other(cli, home):
    home.mkdir()
    (home / "waiting-0.json").write_text('{"time": ')
    (told,) = fill([WIN])
    assert "waiting-0.damaged" in told and len(history(cli)) == 1


def test_erase_does_not_claim_success_while_a_reader_keeps_the_names(home, mocker):
    mocker.patch.object(database, "_WRITE_PATIENCE", 0.01)
    with closing(Journal(pytest.fail)) as journal:
        add(journal, "Rumpelstiltskin", WIN)
        with closing(sqlite3.connect(journal_path())) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM rounds").fetchall()
            assert "not fully erased" in journal.erase()
            reader.rollback()
            reader.execute("BEGIN IMMEDIATE")
            assert "another program has locked it" in journal.erase()
        assert journal.erase() == "The journal is erased."
        assert not any(b"Rumpel" in path.read_bytes() for path in home.iterdir())


def test_a_read_only_copy_is_read_with_its_log(cli, home, tmp_path, monkeypatch):
    with closing(Journal(pytest.fail)) as journal:
        add(journal, "Ada", WIN)
        shutil.copytree(home, tmp_path / "copy", ignore=shutil.ignore_patterns("*-shm"))
    # As in a read-only folder, the lock file cannot be made. Permissions would not stop root.
    (tmp_path / "copy" / "journal.sqlite3-shm").symlink_to(tmp_path / "nowhere" / "shm")
    monkeypatch.setenv("BLACKJACK_HOME", str(tmp_path / "copy"))
    assert [each["net_cents"] for each in history(cli)] == [2000]


@pytest.mark.parametrize(
    ("path", "uri", "remote"),
    [
        (PureWindowsPath(r"\\server\share\a b\j"), "file:////server/share/a%20b/j", True),
        (PureWindowsPath(r"C:\Users\j"), "file:///C:/Users/j", False),
        (PurePosixPath("/home/why?#/j"), "file:///home/why%3F%23/j", False),
    ],
)
def test_a_network_path(path, uri, remote):
    assert (uri_of(path), is_on_network(path)) == (uri, remote)


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [("Zoë", "ZOË", True), ("Straße", "STRASSE", True), ("Ιάσων", "ΙΆΣΩΝ", True),
     ("İpek", "ipek", True), ("Zoë", "Zoe", False)],
)  # fmt: skip
def test_names_match_without_case_in_any_alphabet(first, second, same):
    fill([WIN], first)
    fill([WIN], second)
    progress = read(partial(Rounds(first).progress, rules=rules()))
    assert [progress.rounds, *(each.times for each in progress.habits.values())] == [1 + same] * 2
    assert read(partial(Rounds(first).page, costliest=False, start=0, size=9)).rounds == 1 + same


def test_history_names_each_table_so_that_its_rounds_replay(cli):
    Catalogue().save(rules(name="Mine", blackjack_pays="2:1"))
    tables = [
        rules(),
        *(rules(name=name, blackjack_pays="3:2") for name in ("classic", "Mine", "Gone", "Twice")),
        *(rules(name=name, blackjack_pays="2:1") for name in ("Mine", "Twice")),
    ]
    fill([one_round(table, "A 9 K 7", "bet 20") for table in tables], valued=False)
    rounds = history(cli)
    marked = [each["table"].partition(" #")[:2] for each in rounds]
    assert ["".join(each) for each in marked] == [
        "classic", "classic #", "Mine #", "Gone", "Twice #", "Mine", "Twice #",
    ]  # fmt: skip
    for each in rounds:
        given = "--table", each["table"], "--cards", each["cards"], "--moves", each["moves"]
        assert (
            json.loads(cli("replay", *given, "--json")[1])["cash_cents"]
            == 50000 + each["net_cents"]
        )
    assert [len(history(cli, "--table", name)) for name in ("classic", "mine")] == [1, 2]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has this variable")
def test_xdg_data_home_moves_the_folder(monkeypatch, tmp_path):
    monkeypatch.delenv("BLACKJACK_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert journal_path() == tmp_path / "no-dice-blackjack" / "journal.sqlite3"


def test_rounds_wait_for_a_newer_version(home):
    fill([WIN])
    ask("PRAGMA user_version = 3")
    fill([SLIP])
    assert [waiting.load(path).row.net for path in waiting.files()] == [-10000]


def test_only_the_csv_for_excel_has_a_byte_order_mark(cli):
    fill([WIN], "Zoë", valued=False)
    plain = cli("history", "--csv")[1]
    assert plain.startswith('"time",') and cli("history", "--excel")[1] == f"\ufeff{plain}"


def test_history_is_whole_across_batches_and_waiting_rounds(cli, mocker):
    mocker.patch("game.cli.history._BATCH", 2)
    fill([WIN] * 3, valued=False)
    for _ in range(2):
        waiting.keep(NewRound.of("Ada", SLIP))
    for last, nets in ((9, [2000] * 3 + [-10000] * 2), (3, [2000, -10000, -10000]), (1, [-10000])):
        assert [each["net_cents"] for each in history(cli, "--last", last)] == nets
    assert cli("history", "--csv")[1].count("\n") == 6
