"""Every release keeps working, and its user's folder opens whole.

All that is in `data/released/1.0.0` was written by commit 40ed22b, and all that is in
`data/released/1.1.0` by commit 7f6de50. Never record either again.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import closing
from dataclasses import asdict
from datetime import date
from functools import cache, partial

import pytest

from game.daily.days import puzzle_of
from game.daily.scores import Scores
from game.store import daily, drill_answers
from game.store.journal import Journal
from game.store.queries import Rounds
from game.store.settings import SettingsFile
from game.store.tables import find_table
from tests.support import DATA, ROOT
from tests.support.journals import ask

RELEASED = DATA / "released"
#: Each release, and the keys that went on from three rounds in its seeded games.
RELEASES = {"1.0.0": "yyy", "1.1.0": "bby"}


@cache
def recorded(release, name):
    return json.loads((RELEASED / release / f"{name}.json").read_text(encoding="utf-8"))


def case(*values, slow):
    return pytest.param(*values, marks=[pytest.mark.slow] if slow else [])


def cases(name, is_slow=lambda *_: False, releases=RELEASES):
    return [
        case(release, key, slow=is_slow(release, key))
        for release in releases
        for key in recorded(release, name)
    ]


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
    elif type(old) is float:
        assert new == pytest.approx(old, abs=tolerance, rel=1e-12), where
    else:
        assert new == old, where


def shown(name, tables):
    """What the windows show a player. Only this and `daily_hands` call internal modules."""

    def cells(habits):
        return {f"{row} against {up}": each for (up, row), each in habits.items()}

    def page(costliest):
        entries, *counts = read(rounds.page, costliest=costliest, start=0, size=10)
        return [[(each.id, each.round.net, each.worst) for each in entries], *counts]

    def read(query, **arguments):
        return journal.read(partial(query, **arguments))

    rounds, scores = Rounds(name), Scores(daily.kept(name))
    with closing(Journal(pytest.fail)) as journal:
        found = {"statistics": read(rounds.statistics), "review": [page(False), page(True)]}
        found["ledger"], found["balances"] = read(rounds.account)
        for table in tables:
            rules = find_table(table)
            drilled = drill_answers.kept(name, rules)
            for key, value in {
                "records": read(rounds.records, rules=rules),
                "habits": cells(read(rounds.habits, rules=rules)),
                "slips": read(rounds.mistake_rate, rules=rules),
                "drill": [(f"{row} against {up}", *rest) for (up, row), *rest in drilled],
            }.items():
                found.setdefault(key, {})[table] = value
    found["daily"] = {
        str(day): {
            "marks": scores.marks(day),
            "score": scores.score(day),
            "streak": scores.streak(day),
        }
        for day, _ in scores.answers
    }
    return found | {"settings": asdict(SettingsFile(pytest.fail).load())}


def daily_hands(day):
    hands = [puzzle_of(date.fromisoformat(day), number) for number in range(10)]
    return [
        " ".join(map(str, (*hand.cards, "v", hand.up_card, hand.best, *hand.unseen)))
        for hand in hands
    ]


def seeded_games(launch, cli, release, table):
    player = launch("--seed", 11, "--name", "Ada", "--table", table)
    for _ in range(2):
        for again in RELEASES[release]:
            if player.scene == "Betting":
                player.press("return")
            for key in ["escape", *"pdrhs"] * 3:
                if player.scene == "PlayerTurn":
                    player.press(key)
            player.press(again)
        player.click("Restart...", "Restart")
    player.think()
    rounds = json.loads(cli("history", "--json")[1])["rounds"]
    return [f"{each['cards']}: {each['moves']}" for each in rounds]


def answer(cli, line):
    status, out, _ = cli(*shlex.split(line))
    return {"status": status, "output": json.loads(out) if out and "--json" in line else out}


@pytest.fixture
def folder(home, release):
    shutil.copytree(RELEASED / release / "folder", home)


@pytest.mark.parametrize("release", ["1.0.0", case("1.1.0", slow=True)])
def test_a_program_sees_what_it_saw(release):
    (table,) = (RELEASED / release / "folder" / "tables").iterdir()
    printed = subprocess.check_output(
        [sys.executable, RELEASED / release / "program.py", table],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
    )
    assert_keeps(recorded(release, "program"), json.loads(printed))


def is_slow_command(release, line):
    """One that simulates, or works out a chart or index plays. Most refusals come before that."""
    if recorded(release, "commands")[line]["status"]:
        return re.search("^plan.*Salón", line)
    return re.search("^(edge|indices|plan|simulate)|--indices|--system|^(chart|odds).*Salón", line)


@pytest.mark.parametrize(("release", "line"), cases("commands", is_slow_command))
def test_a_command_answers_as_it_did(cli, folder, release, line):
    old, new = recorded(release, "commands")[line], answer(cli, line)
    if line.startswith("plan") and isinstance(old.get("output"), str):
        # Its sentences are now plainer, so only their figures are compared.
        old, new = ({**each, "output": re.findall(r"\d+", each["output"])} for each in (old, new))
    assert_keeps(old, new, line)


@pytest.mark.slow
@pytest.mark.parametrize(("release", "table"), cases("window"))
def test_a_seed_and_the_same_keys_play_the_same_games(launch, cli, release, table):
    assert seeded_games(launch, cli, release, table) == recorded(release, "window")[table]


@pytest.mark.parametrize(
    ("release", "day"), cases("daily", lambda _, day: day != "2026-03-14", ["1.1.0"])
)
def test_a_day_has_the_hands_that_it_had(release, day):
    assert daily_hands(day) == recorded(release, "daily")[day]


@pytest.mark.parametrize("release", RELEASES)
def test_its_folder_opens_whole(folder, release):
    players = recorded(release, "folder")
    for name, old in ({"Zoë": players} if release == "1.0.0" else players).items():
        new = shown(name, old["habits"])
        assert_keeps({key: old[key] for key in old if key != "progress"}, new, name)
        for table, cells in old["habits"].items():
            assert new["habits"][table].keys() == cells.keys()


@pytest.mark.parametrize("release", ["1.1.0"])
def test_its_mistakes_cost_what_its_progress_window_said(folder, release):
    for name, old in recorded(release, "folder").items():
        shown(name, [])
        _, _, cost, _ = old["progress"]["classic"]
        errors = "SELECT total(cost) FROM errors JOIN rounds ON id = round_id WHERE NOT staged"
        assert ask(f"{errors} AND player = '{name}' COLLATE NOCASE") == [(pytest.approx(cost),)]


@pytest.mark.slow
@pytest.mark.parametrize("release", RELEASES)
def test_the_game_takes_up_its_folder_and_loses_no_round(launch, cli, home, folder, release):
    player = launch("--name", "Zoë", "--windowed", "--speed", "instant", "--mute").think()
    assert player.scene == "Betting" and not list(home.glob("waiting-*"))
    assert not list(home.glob("*damaged*")) and shown("Zoë", [])["ledger"][-1] == 0
    line = "history --json"
    assert_keeps(recorded(release, "commands")[line], answer(cli, line))


@pytest.mark.slow
@pytest.mark.parametrize("release", ["1.1.0"])
def test_a_day_that_was_begun_goes_on(launch, folder):
    player = launch("--name", "Ada", "--daily", "2026-03-14", "--fullscreen")
    assert player.think().sees("Hand 5 of 10")


def test_options_can_be_cut_as_short_as_they_could(cli):
    assert cli("simulate", "--r", 50, "--se", 1) == cli("simulate", "--rounds", 50, "--seed", 1)
