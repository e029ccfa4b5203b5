"""Release 1.0.0 keeps working. All that is in `data/released` was written by commit 40ed22b."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from contextlib import closing
from functools import partial

import pytest

from game.store.journal import Journal
from game.store.queries import Rounds
from game.store.tables import find_table
from tests.support import ROOT

RELEASED = ROOT / "tests" / "data" / "released"


def recorded(name):
    return json.loads((RELEASED / f"{name}.json").read_text(encoding="utf-8"))


def assert_keeps(old, new, where="", tolerance=1e-9):
    """Later releases may add fields, and split values are estimates."""
    if isinstance(old, dict):
        for key, value in old.items():
            loose = key in ("split", "player_ev") and "simulate" not in where
            assert_keeps(value, new[key], f"{where}/{key}", 1e-5 if loose else tolerance)
    elif isinstance(old, list):
        assert len(old) == len(new), where
        for place, pair in enumerate(zip(old, new, strict=True)):
            assert_keeps(*pair, f"{where}/{place}", tolerance)
    else:
        assert new == (pytest.approx(old, abs=tolerance) if type(old) is float else old), where


@pytest.fixture
def folder(home):
    shutil.copytree(RELEASED / "folder", home)


def test_a_program_sees_what_it_saw():
    table = RELEASED / "folder" / "tables" / "caf-royal.toml"
    printed = subprocess.check_output(
        [sys.executable, RELEASED / "program.py", table], env=os.environ | {"PYTHONPATH": str(ROOT)}
    )
    assert_keeps(recorded("program"), json.loads(printed))


@pytest.mark.parametrize("line", recorded("commands"))
def test_a_command_answers_as_it_did(cli, folder, line):
    status, out, _ = cli(*shlex.split(line))
    output = json.loads(out) if "--json" in line else out
    assert_keeps(recorded("commands")[line], {"status": status, "output": output}, line)


@pytest.mark.parametrize("table", recorded("window"))
def test_a_seed_and_the_same_keys_play_the_same_games(launch, cli, table):
    player = launch("--seed", 11, "--name", "Ada", "--table", table)
    for _ in range(2):
        for _ in range(3):
            player.press("return")
            for key in ["escape", *"pdrhs"] * 3:
                if player.scene == "PlayerTurn":
                    player.press(key)
            player.press("y")
        player.click("Restart...", "Restart")
    player.think()
    rounds = json.loads(cli("history", "--json")[1])["rounds"]
    assert [f"{each['cards']}: {each['moves']}" for each in rounds] == recorded("window")[table]


def test_its_habits_and_ledger_open_whole(folder):
    rounds = Rounds("Zoë")
    with closing(Journal(pytest.fail)) as journal:
        assert list(journal.read(rounds.account).ledger) == recorded("folder")["ledger"]
        for table, habits in recorded("folder")["habits"].items():
            found = journal.read(partial(rounds.habits, rules=find_table(table)))
            cells = {f"{row} against {shown}": list(each) for (shown, row), each in found.items()}
            assert cells == habits


def test_options_can_be_cut_as_short_as_they_could(cli):
    assert cli("simulate", "--r", 50, "--se", 1) == cli("simulate", "--rounds", 50, "--seed", 1)
