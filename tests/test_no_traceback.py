"""Odd surroundings get a plain message, or none, and never a page of Python's own."""

import json
import os
import shutil
import subprocess
import sys
from multiprocessing import get_all_start_methods

import pytest

from game.store.journal import Journal
from tests.support import DATA, ROOT

NESTED = "[" * 200_000
WAITING = next((DATA / "version-2").glob("waiting-*.json"))
UNGUARDED = """
import multiprocessing
from game import built_in, simulate
multiprocessing.set_start_method({method!r}, force=True)
simulate(built_in("classic"), 100_000, jobs=2)
"""


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_help_into_a_closed_pipe_is_quiet(unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        done = subprocess.run(
            [sys.executable, ROOT / "main.py", "--help"],
            stdout=pipe,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
        )
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("part", ["file", "fields"])
def test_a_waiting_round_that_is_nested_too_deeply_costs_only_itself(cli, home, part):
    home.mkdir()
    shutil.copy(WAITING, home)
    inside = json.dumps(json.loads(WAITING.read_text()) | {"fields": NESTED})
    (home / "waiting-1.json").write_text(NESTED if part == "file" else inside)
    status, out, _ = cli("history", "--json")
    assert (status, len(json.loads(out)["rounds"])) == (0, 1)
    told = []
    journal = Journal(told.append)
    assert journal.take_waiting()
    journal.close()
    assert told == ["One round could not be put in the journal. It is kept as waiting-1.damaged."]


@pytest.mark.slow
@pytest.mark.parametrize("method", sorted(set(get_all_start_methods()) - {"fork"}))
def test_a_script_with_no_main_guard_is_told_what_is_missing(tmp_path, method):
    script = tmp_path / "script.py"
    script.write_text(UNGUARDED.format(method=method))
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run([sys.executable, script], capture_output=True, env=environment)
    assert (done.returncode, done.stderr.count(b"Traceback")) == (1, 1)
    assert b'if __name__ == "__main__":' in done.stderr.splitlines()[-1]
