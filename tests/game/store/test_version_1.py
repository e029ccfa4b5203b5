"""The migration from version 1 makes each guess once, and older releases lose nothing by it."""

import json
import sqlite3
from contextlib import closing
from functools import partial

import pytest

from game.store import schema
from game.store.database import journal_path
from game.store.journal import Journal
from game.store.queries import Rounds
from game.store.rows import ROW_COLUMNS, NewRound
from tests.support.journals import ask, fill, history, one_round, read
from tests.support.playing import rules

VEGAS = rules("vegas-strip")
WIN = one_round(rules(), "K 7 Q 10", "bet 20, stand")
FRESH_SHOE = "0" * 52
USED_SHOE = "1" * 4 + "0" * 48
FINISHED_SHOE = "1" * 48 + "0" * 4


def old_row(played=WIN, player="Ada", **changes):
    return NewRound.of(player, played).row._replace(**changes)


def insert(journal, row):
    journal.execute("INSERT OR IGNORE INTO tables (fields) VALUES (?)", row[:1])
    journal.execute(
        f"""INSERT INTO rounds (table_id, {ROW_COLUMNS})
        VALUES ((SELECT id FROM tables WHERE fields = ?), ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        row,
    )


def write_version_1(*rows):
    journal_path().parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(journal_path())) as journal, journal:
        journal.execute("PRAGMA journal_mode = WAL")
        journal.executescript(";".join([*schema.MIGRATIONS[0], "PRAGMA user_version = 1"]))
        for row in rows:
            insert(journal, row)


def leave_waiting(*rows):
    for number, row in enumerate(rows):
        journal_path().with_name(f"waiting-{number}.json").write_text(json.dumps(row._asdict()))


def records():
    return read(partial(Rounds("Zoë").records, rules=rules()))


@pytest.mark.slow
@pytest.mark.parametrize("waiting", [0, 1, 2])
@pytest.mark.parametrize(
    ("first", "second", "longest_game"),
    [
        ({}, {"cash_before": 52000, "discards": USED_SHOE}, 2),
        ({}, {"cash_before": 52000, "player": "ZOË"}, 2),
        ({}, {"cash_before": 52000, "player": "Bo"}, 1),
        ({}, {"cash_before": 50000}, 1),
        ({"net": 0}, {"discards": USED_SHOE}, 2),
        ({"net": 0}, {"discards": FRESH_SHOE}, 1),
        ({"net": 0, "discards": FINISHED_SHOE}, {"time": 3600}, 2),
        ({"net": 0, "discards": FINISHED_SHOE}, {"time": 3601}, 1),
    ],
)
def test_a_game_is_guessed_from_cash_shoe_and_time(first, second, longest_game, waiting):
    rows = [old_row(player="Zoë", time=0)._replace(**changes) for changes in (first, second)]
    write_version_1(*rows[: 2 - waiting])
    leave_waiting(*rows[2 - waiting :])
    with closing(Journal(pytest.fail)) as journal:
        assert journal.take_waiting()
    assert records().longest_game == longest_game


def test_a_staged_round_of_an_old_game_still_taints_its_cash():
    write_version_1(old_row(player="Zoë", staged=True), old_row(player="Zoë", cash_before=52000))
    assert records() == (0, 1, 1, 2000)


def test_bets_and_hands_are_what_a_new_round_would_store():
    played = [
        WIN,
        one_round(VEGAS, "10 10 9 9", "bet 30, stand"),
        one_round(VEGAS, "8 10 8 8 3 9 9", "bet 50, split, double, stand"),
        one_round(VEGAS, "10 A 9 K", "bet 70, insure"),
    ]
    write_version_1(*map(old_row, played))
    assert fill(played, valued=False) == []
    found = ask("SELECT bet, ending, hands.net FROM rounds JOIN hands ON round_id = id")
    assert found == 2 * [
        (2000, "won", 2000),
        (3000, "pushed", 0),
        (5000, "won", 10000),
        (5000, "lost", -5000),
        (7000, "lost", -7000),
    ]


@pytest.mark.parametrize(
    "damage", [{"moves": "dance"}, {"cards": "ZZ"}, {"fields": '{"decks": 999}'}]
)
def test_a_round_that_cannot_be_replayed_is_kept_and_holds_up_no_other(cli, damage):
    write_version_1(old_row(hands=2, **damage), old_row())
    before = history(cli)
    assert read(Rounds("Ada").statistics) == (1, 0, 0, 2000, 0)
    assert (history(cli), ask("PRAGMA user_version")) == (before, [(2,)])


def test_a_damaged_old_journal_is_set_aside_as_it_is(home):
    write_version_1(old_row(time=-1))
    content, told = journal_path().read_bytes(), []
    with closing(Journal(told.append)) as journal:
        assert journal.read(Rounds("Ada").statistics) == (0, 0, 0, 0, 0)
    assert (len(told), (home / "journal-damaged.sqlite3").read_bytes()) == (1, content)


def test_history_and_plan_read_an_old_journal_without_changing_it(cli):
    write_version_1(*[old_row(one_round(VEGAS, "10 6 8 10 K", "bet 100, hit"))] * 100)
    ask("UPDATE rounds SET mistakes = 5000")
    content = journal_path().read_bytes()
    plan = cli("plan", "--table", "vegas-strip", "--rounds", 1000, "--bankroll", 5000)[1]
    assert "With Ada’s recorded mistakes" in plan
    assert (len(history(cli)), journal_path().read_bytes()) == (100, content)


def test_a_locked_old_journal_is_read_from_a_copy_until_it_can_be_migrated(mocker):
    mocker.patch("game.store.database._WRITE_PATIENCE", 0.01)
    write_version_1(old_row())
    with closing(Journal(pytest.fail)) as journal:
        with closing(sqlite3.connect(journal_path())) as other:
            other.execute("BEGIN IMMEDIATE")
            assert journal.read(Rounds("Ada").statistics).won == 1
        leave_waiting(old_row())
        journal.take_waiting()
        assert journal.read(Rounds("Ada").statistics).won == 2


def test_an_older_release_that_is_still_running_cannot_add_a_round_without_its_game():
    write_version_1()
    with closing(sqlite3.connect(journal_path())) as older:
        fill([])
        with pytest.raises(sqlite3.IntegrityError, match="newer version"):
            insert(older, old_row())


def test_an_old_journal_is_erased_without_being_migrated():
    write_version_1(old_row())
    assert Journal(pytest.fail).erase() == "The journal is erased."
    assert (ask("SELECT * FROM rounds"), ask("PRAGMA user_version")) == ([], [(1,)])
