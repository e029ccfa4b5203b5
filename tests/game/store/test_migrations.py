"""What users have stored survives a new field, a new setting and a new version."""

import shutil
import subprocess
import sys
import tomllib
from functools import partial

import pytest

from game.store import schema, settings
from game.store.queries import Rounds
from game.store.settings import SettingsFile
from tests.support import DATA, ROOT
from tests.support.journals import ask, fill, history, one_round, read
from tests.support.playing import rules

WIN = one_round(rules(), "K 7 Q 10", "bet 20, stand")
NEXT = ("ALTER TABLE rounds ADD COLUMN mood TEXT", "UPDATE rounds SET mood = 'calm'")
NOW = len(schema.MIGRATIONS)


@pytest.fixture(autouse=True)
def released(home):
    shutil.copytree(DATA / "released" / "1.0.0" / "folder", home)


def habits():
    return read(partial(Rounds("Zoë").habits, rules=rules()))


@pytest.mark.parametrize(
    "rewritten",
    ["json_remove(fields, '$.surrender')", "json_set(fields, '$.side_bets', 0)", "json(fields)"],
)
def test_a_table_is_known_by_its_rules_and_not_their_text(cli, rewritten):
    before = habits(), history(cli, "--table", "classic")
    ask(f"UPDATE tables SET fields = {rewritten} WHERE fields LIKE '%Classic%'")
    assert (habits(), history(cli, "--table", "classic")) == before
    fill([WIN], "Zoë")
    assert sum(each.times for each in habits().values()) == 13
    assert ask("SELECT count(*) FROM tables") == [(3,)]


def test_a_journal_goes_through_each_migration(cli, mocker):
    before = history(cli)
    mocker.patch.object(schema, "MIGRATIONS", [*schema.MIGRATIONS, NEXT])
    assert fill([WIN]) == []
    assert ask("PRAGMA user_version") == [(NOW + 1,)]
    assert ask("SELECT count(*), count(mood) FROM rounds") == [(21, 20)]
    assert history(cli)[:20] == before


@pytest.mark.slow
@pytest.mark.parametrize("after_step", ["fill_in_facts", "schema.MIGRATIONS[1][-1]"])
def test_a_kill_in_the_middle_of_a_migration_loses_nothing(cli, after_step):
    code = f"""
import os
from {schema.__name__} import fill_in_facts
from {schema.__package__} import database, schema
steps = list(schema.MIGRATIONS[1])
steps.insert(steps.index({after_step}) + 1, lambda _: os._exit(9))
schema.MIGRATIONS[1] = ["PRAGMA cache_size = 1", *steps]  # so that changed pages reach the disk
database.JournalFile().open_to_write()
"""
    before = history(cli)
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 9
    assert (history(cli), ask("PRAGMA user_version")) == (before, [(1,)])
    assert (fill([]), history(cli), ask("PRAGMA user_version")) == ([], before, [(NOW,)])


def test_a_migration_that_fails_changes_nothing(cli, mocker):
    mocker.patch.object(schema, "MIGRATIONS", [*schema.MIGRATIONS, (*NEXT, "nonsense")])
    assert "cannot be" in fill([WIN])[-1]
    mocker.stopall()
    assert (len(history(cli)), ask("PRAGMA user_version")) == (21, [(1,)])


def test_old_settings_go_through_each_migration(home, mocker):
    steps = [lambda old: old | {"volume": 10}, lambda old: old | {"volume": old["volume"] + 5}]
    mocker.patch.object(settings, "MIGRATIONS", steps)
    file = SettingsFile(pytest.fail)
    assert (file.load().name, file.load().volume) == ("Zoë", 15)
    file.save(mute=True)
    assert tomllib.loads((home / "settings.toml").read_text("utf-8"))["version"] == 3
    assert file.load().volume == 15


def test_an_unknown_setting_is_kept(home):
    with (home / "settings.toml").open("a") as file:
        file.write('felt = "blue"\n')
    SettingsFile(pytest.fail).save(mute=True)
    stored = tomllib.loads((home / "settings.toml").read_text("utf-8"))
    assert (stored["felt"], stored["mute"], stored["name"]) == ("blue", True, "Zoë")
