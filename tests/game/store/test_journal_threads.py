"""Reads go ahead of the check for damage, and closing waits for neither, nor for a migration."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import pytest

from game.store import schema, waiting
from game.store.database import journal_path
from game.store.journal import Journal
from game.store.queries import latest_round
from game.store.rows import NewRound
from tests.support.journals import add, ask, fill, history, one_round
from tests.support.playing import rules

WIN = one_round(rules(), "K 7 Q 10", "bet 20, stand")
ENDLESS = """WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers)
    SELECT max(n) FROM numbers"""


class Endless:
    """This is work on a connection that only an interrupt can end."""

    def __init__(self):
        self.started = Event()

    def __call__(self, database, *_):
        self.started.set()
        database.execute(ENDLESS).fetchall()


@pytest.fixture
def background():
    """Yield a journal with one round in it, and a function that starts work on another thread."""
    fill([WIN], valued=False)
    with ThreadPoolExecutor() as pool, closing(Journal(pytest.fail)) as journal:
        yield journal, pool.submit


def test_a_read_goes_ahead_of_the_check_and_closing_ends_the_check(background, mocker, home):
    journal, start = background
    check = mocker.patch.object(schema, "check", Endless())
    checking = start(journal.inspect)
    assert check.started.wait(60)
    assert start(journal.read, latest_round).result(60)[1] == "Ada"
    journal.close()
    assert (checking.result(), list(home.glob("*damaged*"))) == (None, [])


def test_closing_ends_a_read(background):
    journal, start = background
    reading = start(journal.read, query := Endless())
    assert query.started.wait(60)
    journal.close()
    assert reading.result() is None


def test_a_round_is_added_during_a_read(background):
    journal, start = background
    add(journal, "Ada", WIN)
    start(journal.read, query := Endless())
    assert query.started.wait(60)
    assert start(add, journal, "Bo", WIN).result(60)


def test_closing_ends_a_migration_and_loses_nothing(background, mocker, cli):
    journal, start = background
    step = Endless()
    mocker.patch.object(schema, "MIGRATIONS", [*schema.MIGRATIONS, ["DELETE FROM rounds", step]])
    waiting.keep(NewRound.of("Bo", WIN))
    taking = start(journal.take_waiting)
    assert step.started.wait(60)
    journal.close()
    assert (taking.result(), ask("PRAGMA user_version")) == (False, [(2,)])
    assert [each["player"] for each in history(cli)] == ["Ada", "Bo"]


def test_closing_leaves_every_round_in_the_one_file(background, home):
    journal, _ = background
    add(journal, "Ada", WIN)
    journal.read(latest_round)
    journal.close()
    assert [path.name for path in home.iterdir()] == ["journal.sqlite3"]


def test_closing_does_not_stop_an_erase(background, cli):
    journal, _ = background
    journal.close()
    assert (journal.erase(), history(cli)) == ("The journal is erased.", [])


def test_reading_keeps_the_lock_that_stops_another_program_deleting_the_log(background):
    journal, _ = background
    add(journal, "Ada", WIN)
    journal.read(latest_round)
    visit = "import sqlite3, sys; db = sqlite3.connect(sys.argv[1]); "
    visit += "db.execute('SELECT * FROM rounds').fetchall(); db.close()"
    subprocess.run([sys.executable, "-c", visit, journal_path()], check=True)
    assert journal_path().with_name("journal.sqlite3-wal").exists()


@pytest.mark.parametrize(("on_network", "mode"), [(False, "wal"), (True, "delete")])
def test_a_network_share_gets_a_rollback_journal(mocker, on_network, mode):
    mocker.patch("game.store.database.is_on_network", return_value=on_network)
    fill([WIN], valued=False)
    assert ask("PRAGMA journal_mode") == [(mode,)]
