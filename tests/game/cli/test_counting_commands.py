import io
import json
import sys

import pytest

from game.store.tables import Catalogue
from main import main
from tests.support.journals import fill, one_round
from tests.support.playing import rules

STRIP = "--table", "vegas-strip"
QUICK = "--rounds", "20,000", "--seed", 1, "--jobs", 1


def answer(cli, *arguments):
    status, out, err = cli(*arguments, "--json")
    assert (status, err) == (0, "")
    return json.loads(out)


def test_indices(cli):
    found = answer(cli, "indices", *STRIP)
    assert (found["system"], len(found["plays"])) == ("hi-lo", 18)
    assert [list(play.values()) for play in found["plays"][:3]] == [
        ["insurance", "A", 3, "insure", "decline"],
        ["hard 16", "10", 0, "stand", "hit"],
        ["10-10", "6", 4, "split", "stand"],
    ]
    assert list(found["plays"][0]) == ["hand", "dealer", "index", "at_or_above", "below"]
    every = answer(cli, "indices", *STRIP, "--top", "all")["plays"]
    assert every[:18] == found["plays"] and len(every) > 100
    assert "0  stand        hit*\n" in cli("indices", *STRIP)[1]
    assert "*" not in cli("indices", "--table", "european")[1]
    assert "  1  insurance  A          +3  insure       decline" in cli("indices", *STRIP)[1]


def test_the_printed_chart_has_index_plays_only_when_asked(cli):
    plain, counted = (cli("chart", *STRIP, "--html", *more)[1] for more in ([], ["--indices", 6]))
    assert "index plays" not in plain and "Never take insurance" in plain
    assert counted.count("<li>") == 6 and counted.count(' index"') == 5
    assert "<b>Hard 16 v 10:</b> stand at 0 or more*" in counted and "Never take" not in counted


def test_a_printed_sheet_has_room_for_48_plays(cli):
    assert cli("chart", *STRIP, "--html", "--indices", "all")[1].count("<li>") == 48


def test_simulate_reports_by_true_count(cli):
    played = answer(cli, "simulate", *STRIP, *QUICK, "--ramp", "1,2,4", "--indices", "all")
    counts = played["by_true_count"]
    assert [each["true_count"] for each in counts] == list(range(-8, 9))
    bets = [each["frequency"] * 2 ** max(0, min(2, each["true_count"])) for each in counts]
    assert played["average_bet"] == pytest.approx(sum(bets))
    made = sum(bet * each["player_ev"] for bet, each in zip(bets, counts, strict=True))
    assert played["player_ev"] == pytest.approx(made)
    assert played["stderr"] == pytest.approx(played["sd"] / 20_000**0.5)


def test_a_bare_seed_plays_the_real_engine(cli):
    def played(*more):
        return answer(cli, "simulate", *STRIP, "--rounds", 2000, "--seed", 1, *more)

    assert played() == played("--engine", "real") != played("--engine", "fast")
    assert played("--engine", "fast") == played("--players", 1)


@pytest.mark.parametrize(("table", "why"), [("classic", "run out"), ("no-dice", "together")])
def test_where_the_fast_engine_cannot_serve_the_real_one_plays(cli, table, why):
    command = "simulate", "--table", table, "--rounds", 500, "--seed", 1
    assert answer(cli, *command, "--engine", "fast") == answer(cli, *command)
    assert why in cli(*command, "--engine", "fast")[1]


@pytest.mark.slow
def test_a_flat_bettors_trip(cli):
    trip = "plan", *STRIP, "--bankroll", "$500", "--unit", 25, "--rounds", "2,000,000", "--seed", 1
    plan = answer(cli, *trip, "--jobs", 1)
    assert plan["trip_ruin"] == pytest.approx(0.27, abs=0.015)
    assert (plan["risk_of_ruin"], plan["rounds_to_overcome_luck"]) == (1, None)
    assert abs(plan["win_per_hour_cents"] + 730) < 3 * plan["win_per_hour_stderr_cents"] < 500
    assert plan["sd_per_hour_cents"] == pytest.approx(25_430, rel=0.01)


@pytest.mark.slow
def test_a_plan_prices_the_mistakes_of_whoever_played_last(cli):
    plan = "plan", *STRIP, *QUICK, "--bankroll", "5,000"
    fill([one_round(rules("vegas-strip"), "10 6 8 10 K", "bet 100, hit")] * 99)
    assert "mistakes" not in cli(*plan)[1]
    fill([one_round(rules("vegas-strip"), "10 6 8 10 K", "bet 100, hit")])
    assert "With Ada’s recorded mistakes: a loss of about $1,4" in cli(*plan)[1]
    assert "mistakes" not in cli(*plan, "--name", "Bo")[1]


def test_a_unit_below_the_tables_minimum_is_pointed_out(cli):
    assert "least bet is $20" in cli("plan", *STRIP, *QUICK, "--bankroll", 900, "--unit", 10)[1]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("indices --table no-dice", "cannot guide you"),
        ("indices --system tarot", "hi-opt-2"),
        ("indices --top 0", "from 1 up, or all"),
        ("chart --table no-dice --indices 3", "cannot guide you"),
        ("chart --csv --indices 3", "CSV"),
        ("simulate --rounds 9 --table no-dice --ramp 1,2", "cannot guide you"),
        ("simulate --rounds 9 --table no-dice --indices 1", "cannot guide you"),
        ("simulate --rounds 9 --table no-dice --system zen", "cannot guide you"),
        ("simulate --rounds 9 --table no-dice --players 2", "one seat"),
        ("simulate --rounds 9 --players 8", "from 1 to 7"),
        ("simulate --rounds 9 --ramp 1,x", "not a ramp"),
        ("simulate --rounds 9 --engine quick", "fast"),
        ("plan", "--bankroll"),
        ("plan --bankroll 0", "above $0"),
        ("plan --bankroll 10", "cover a bet of $20"),
        ("plan --bankroll 5.000", "ambiguous"),
        ("plan --bankroll 500 --hours 0", "hours"),
        ("plan --bankroll 500 --hours nan", "hours"),
        ("plan --bankroll 500 --rounds-per-hour 0", "rounds"),
        ("plan --bankroll 500 --rounds 1", "at least 1,000 rounds"),
        ("plan --bankroll 500 --table capped --ramp 1,6", "maximum, $100"),
    ],
)
def test_bad_input_gets_one_line(cli, command, cause):
    Catalogue().save(rules("vegas-strip", name="Capped", max_bet=100))
    status, out, err = cli(*command.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_a_console_that_lacks_the_minus_sign_gets_a_hyphen(monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    monkeypatch.setattr(sys, "stdout", console)
    assert main(["simulate", *STRIP, "--rounds", "99", "--system", "zen"]) == 0
    assert b"\n-8 or less" in console.buffer.getvalue()
