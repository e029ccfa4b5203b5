"""The `report` command, on games that were played in the window or left by earlier releases."""

import json
import shutil
from pathlib import Path

import pytest

from game.store.settings import SettingsFile

RELEASED = Path(__file__).parents[2] / "data" / "released"
NONE = dict.fromkeys(("play", "index", "bet", "count"), 0)


def report(cli, *arguments):
    status, out, err = cli("report", "--json", *arguments)
    assert (status, err) == (0, "")
    return json.loads(out)


def test_it_is_the_last_games_even_with_the_coach_off(sit, cli):
    sit("10 6 8 10 K").bet(100).press("h").think()
    first = report(cli)
    assert (first["rounds"], first["errors"]) == (1, NONE | {"play": 1})
    assert first["cost_cents"] == NONE | {"play": pytest.approx(8000, abs=1500)}
    assert (
        "You got 0 of 1 decision right. With average luck, your mistake cost $" in cli("report")[1]
    )

    sit("K 7 Q 10 K 7 Q 10").bet(20).press("s", "y").bet(20).press("s").think()
    assert report(cli) == {"rounds": 2, "errors": NONE, "cost_cents": NONE}


def test_a_name_picks_the_player(sit, launch, cli):
    sit("10 6 8 10 K").bet(100).press("h").think()
    launch("--name", "Bo", "--cards", "K 7 Q 10").bet(20).press("s").think()
    assert report(cli)["errors"] == NONE
    assert report(cli, "--name", "ADA")["errors"]["play"] == 1
    status, _, err = cli("report", "--name", "Cy")
    assert status == 2 and "no rounds by" in err and "Bo" in err


def test_a_counters_errors_are_told_apart(sit, cli):
    SettingsFile(print).save(count=True, index_plays=18, ramp=(1, 2, 4))
    sit("10 A 9 7", "vegas-strip").bet(200).press("y", "s").think()
    found = report(cli)
    assert found["errors"] == NONE | {"bet": 1, "index": 1}
    assert found["cost_cents"]["bet"] > 0 < found["cost_cents"]["index"]


def test_with_no_game_it_says_so_and_makes_no_folder(cli, home):
    status, out, err = cli("report")
    assert (status, out) == (2, "") and "the journal has no rounds" in err
    assert not home.exists()


@pytest.mark.parametrize("release", ["1.0.0", pytest.param("1.1.0", marks=pytest.mark.slow)])
def test_an_earlier_releases_journal_is_read_and_left_alone(cli, home, release):
    shutil.copytree(RELEASED / release / "folder", home)
    before = (home / "journal.sqlite3").read_bytes()
    assert report(cli)["rounds"] > 0
    assert (home / "journal.sqlite3").read_bytes() == before
