import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT

KILLED = "blackjack: One of the simulation’s processes was killed, so there is no result.\n"


def answer(cli, *arguments):
    status, out, err = cli(*arguments, "--json")
    assert (status, err) == (0, "")
    return json.loads(out)


def test_odds_lists_every_move_that_the_table_allows(cli):
    odds = answer(cli, "odds", "--table", "vegas-strip", "--hand", "8,8", "--dealer", "t")
    assert (odds["best"], odds["estimated"]) == ("split", ["split"])
    assert set(odds["ev"]) == {"hit", "stand", "double", "split", "surrender"}
    assert set(answer(cli, "odds", "--hand", "K 10", "--dealer", "6")["ev"]) == {"hit", "stand"}
    assert "Best: hit" in cli("odds", "--hand", "Q 7", "--dealer", "A")[1]


@pytest.mark.parametrize(
    ("hand", "dealer", "seen", "cause"),
    [
        ("A K", "5", "", "21"),
        ("K K 5", "5", "", "25"),
        ("K", "5", "", "two cards"),
        ("K 5", "", "", "up card"),
        ("K 5", "5 4", "", "one card"),
        ("K K", "K", "K K", "Too many of K"),
        ("10 5", "10", "10 " * 15, "Too many tens"),
        ("K 5", "A", "A A A 5 5 5 " + "2 3 4 6 7 8 9 " * 4, "hole card"),
        ("K 5", "A", "A A A 5 5 5 " + "2 3 4 6 7 8 9 " * 4 + "10 " * 15, "none in the shoe"),
    ],
)
def test_odds_refuses_what_cannot_be(cli, hand, dealer, seen, cause):
    status, out, err = cli("odds", "--hand", hand, "--dealer", dealer, "--seen", seen)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_odds_after_the_dealer_has_been_hit(cli):
    hand = "odds", "--table", "no-dice", "--hand", "8 8", "--dealer"
    assert set(answer(cli, *hand, "9 4")["ev"]) == {"hit", "stand"}
    assert "would be bust" in cli(*hand, "K Q J 2")[2]


def test_the_chart_follows_the_table(cli):
    classic, no_dice = answer(cli, "chart"), answer(cli, "chart", "--table", "no-dice")
    del classic["codes"]
    moves = {move for kind in classic.values() for row in kind.values() for move in row.values()}
    assert moves == {"hit", "stand", "split"}
    assert classic["hard"]["17"]["A"] == "hit", "ties lose, so the usual chart is wrong"
    assert no_dice["hard"]["15"]["10"] == "hit"
    assert "s21" in cli("chart", "--table", "no-dice")[1]


@pytest.mark.slow
def test_the_edge_is_worded_for_whoever_has_it(cli):
    assert "House edge 0.33%" in cli("edge", "--table", "vegas-strip")[1]
    assert "Your edge ≈ 13." in cli("edge", "--table", "no-dice")[1]


@pytest.mark.slow
@pytest.mark.parametrize("base", ["classic", "no-dice", "vegas-shoe", "european"])
def test_the_engine_lands_on_the_computed_edge(cli, tmp_path, base):
    table = tmp_path / "fresh.toml"
    table.write_text(f'base = "{base}"\npenetration = 0')
    played = answer(cli, "simulate", "--table", table, "--rounds", 150_000, "--seed", 1)
    edge = answer(cli, "edge", "--table", table)["player_ev"]
    assert 0.002 < played["stderr"] < 0.0032
    assert abs(played["player_ev"] - edge) < 3 * played["stderr"]


@pytest.mark.slow
def test_a_seed_gives_the_same_result_for_any_jobs(cli):
    def result(seed, jobs):
        return answer(cli, "simulate", "--rounds", "25,001", "--seed", seed, "--jobs", jobs)

    assert result(5, 1) == result(5, 3) != result(6, 1)
    assert result(5, 2)["rounds"] == 25_001


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it finds the workers in /proc")
@pytest.mark.parametrize(
    ("victim", "sent", "status", "said"),
    [
        ("all", "SIGINT", 130, "blackjack: stopped.\n"),  # as a terminal does
        ("all", "SIGTERM", 143, "blackjack: stopped.\n"),
        ("parent", "SIGTERM", 143, "blackjack: stopped.\n"),
        ("parent", "SIGKILL", -9, ""),
        ("worker", "SIGKILL", 1, KILLED),
    ],
)
def test_a_signal_ends_a_simulation_cleanly(victim, sent, status, said):
    code = (
        "import sys, main, signal, tqdm; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "tqdm.tqdm.update = lambda *_: print('going', flush=True);"
        "sys.exit(main.main(['simulate', '--rounds', '1000000000', '--jobs', '2']))"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(
        [sys.executable, "-c", code], cwd=ROOT, start_new_session=True, **pipes
    ) as child:
        child.stdout.readline()
        workers = Path(f"/proc/{child.pid}/task/{child.pid}/children").read_text().split()
        targets = {"all": -child.pid, "parent": child.pid, "worker": int(workers[0])}
        os.kill(targets[victim], signal.Signals[sent])
        _, err = child.communicate(timeout=60)  # which ends only when every worker has
    assert (child.returncode, err) == (status, said)


def test_a_simulation_needs_no_standard_error(cli, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    assert answer(cli, "simulate", "--rounds", 10)["rounds"] == 10
    sys.stderr.close()
