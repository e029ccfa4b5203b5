import json
import subprocess
import sys
from functools import reduce
from math import hypot

import pytest

from game import BadInput, Bet, Table, built_in, chart_of, count_of, odds_of, simulate
from game.counting.ramp import FLAT, Ramp
from game.counting.ramp_text import parse_ramp
from game.counting.selection import NO_PLAYS
from game.counting.strategies import strategy_of
from game.counting.systems import HI_LO
from game.simulation.result import result_of
from game.simulation.run import batches
from game.simulation.setup import Setup
from game.simulation.tally import Tally
from tests.support import ROOT
from tests.support.counting import REFERENCE
from tests.support.playing import play

STRIP = built_in("vegas-strip")
RAMPS = json.loads((ROOT / "tests" / "data" / "ramps-reference.json").read_text("utf-8"))


def test_a_ramp_weights_the_rounds_by_their_count():
    tally = Tally.of({(-50, -10): 2, (1, 15): 1, (9, 10): 1}, bet=10, shape=FLAT)
    result = result_of(Setup(STRIP, None), tally, Ramp.of([1, 2, 4]))
    assert (result.rounds, result.player_ev, result.average_bet) == (4, 5 / 4, 2)
    assert result.sd == pytest.approx((((-1 - 1.25) ** 2 * 2 + 1.75**2 + 2.75**2) / 3) ** 0.5)
    met = {each.true_count: (each.frequency, each.player_ev) for each in result.by_true_count}
    assert {n: each for n, each in met.items() if each[0]} == {
        -8: (0.5, -1), 1: (0.25, 1.5), 8: (0.25, 1),
    }  # fmt: skip


def test_a_round_sat_out_makes_nothing_and_two_hands_stake_two_bets():
    ramp = parse_ramp("0, 0:1, 2:2x3")
    tally = Tally.of({(-1, -10): 2, (0, 15): 1, (2, 20): 1}, bet=10, shape=ramp.shape)
    sd = ((2 * 1.875**2 + 0.375**2 + 4.125**2) / 3) ** 0.5
    assert tally.per_round(ramp) == pytest.approx((7.5 / 4, sd / 2, sd, 7 / 4))
    result = result_of(Setup(STRIP, None, shape=ramp.shape), tally, ramp)
    assert result.played == 0.5
    met = {each.true_count: each.player_ev for each in result.by_true_count if each.frequency}
    assert met == {-1: -1, 0: 1.5, 2: 1}


def test_a_ramp_may_be_text_in_units_or_dollars():
    listed, typed, in_dollars = (
        simulate(STRIP, 2000, ramp=ramp, seed=1) for ramp in ([1, 4], "1,4", "$25, 1:$100")
    )
    assert typed == listed
    assert (in_dollars.player_ev, in_dollars.sd) == pytest.approx((listed.player_ev, listed.sd))


def test_ko_is_reported_by_the_running_count():
    result = simulate(STRIP, 5000, system="ko", seed=1)
    frequencies = {each.running_count: each.frequency for each in result.by_running_count}
    assert not result.by_true_count
    assert sum(frequencies.values()) == pytest.approx(1)
    assert max(frequencies, key=frequencies.get) == 4 - 4 * STRIP.decks, "where every shoe starts"


@pytest.mark.slow
@pytest.mark.parametrize("theirs", RAMPS["runs"], ids=lambda run: run["ramp"])
def test_sitting_out_and_two_hands_meet_the_reference(theirs):
    ours = simulate(STRIP, 20_000_000, ramp=theirs["ramp"], seed=1)
    error = hypot(ours.stderr, theirs["stderr"])
    assert ours.player_ev == pytest.approx(theirs["player_ev"], abs=3 * error)
    assert ours.sd == pytest.approx(theirs["sd"], rel=0.006)
    assert ours.played == pytest.approx(theirs["played"], abs=0.002)


@pytest.mark.slow
def test_the_reference_is_met_within_sampling_error():
    (theirs,), rounds = REFERENCE["simulations"], 30_000_000
    setup = Setup(STRIP, strategy_of(STRIP, HI_LO, NO_PLAYS))
    tally = reduce(Tally.plus, batches(setup, rounds, seed=1))
    for ramp in theirs["ramps"]:
        ours = result_of(setup, tally, Ramp.of(ramp["ramp"]))
        assert ours.player_ev == pytest.approx(ramp["player_ev"], abs=3 * ours.stderr)
        assert ours.sd == pytest.approx(ramp["sd"], rel=0.006)
        assert ours.average_bet == pytest.approx(ramp["average_bet"], rel=0.004)
    counts = result_of(setup, tally, FLAT).by_true_count
    for ours, count in zip(counts, theirs["by_true_count"], strict=True):
        error = (count["variance"] / rounds / count["frequency"]) ** 0.5
        assert ours.true_count == count["true_count"]
        assert ours.frequency == pytest.approx(count["frequency"], rel=0.025)
        assert ours.player_ev == pytest.approx(count["player_ev"], abs=3.5 * error)


def test_a_short_run_has_whole_shoes_and_exactly_its_rounds():
    result = simulate(STRIP, 5_001, seed=1)
    assert result.rounds == 5_001
    assert 0.2 < result.by_true_count[8].frequency < 0.35, "a fresh shoe's count is always 0"


@pytest.mark.slow
def test_a_seed_gives_the_same_result_for_any_jobs():
    def result(seed, jobs):
        return simulate(STRIP, 1_500_001, ramp=[1, 5], indices=18, players=2, seed=seed, jobs=jobs)

    assert result(-5, 1) == result(-5, 3) != result(5, 1)


def test_importing_the_game_loads_no_numpy():
    code = "import sys, game; sys.exit(bool({'numpy', 'pygame'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0


def test_the_chart_and_the_odds_of_a_view():
    view = play("vegas-strip", "6 6 5 10", "bet 20").view
    assert chart_of(STRIP).move(view.glance) == odds_of(view).best == "double"


def finished():
    table = play("classic", "A 9 K 7")
    table.apply(Bet(2000))
    return table.view


@pytest.mark.parametrize(
    "call",
    [
        lambda: chart_of("classic"),
        lambda: odds_of(Table(STRIP)),
        lambda: odds_of(Table(STRIP).view),
        lambda: odds_of(finished()),
        lambda: count_of(Table(STRIP).view, "red-seven"),
        lambda: count_of(None),
        lambda: simulate("classic", 10),
        lambda: simulate(STRIP, 0),
        lambda: simulate(STRIP, 1e6),
        lambda: simulate(STRIP, 10, ramp="1,two"),
        lambda: simulate(STRIP, 10, ramp="2x1", players=7),
        lambda: simulate(STRIP, 10, ramp=[]),
        lambda: simulate(STRIP, 10, ramp=4),
        lambda: simulate(STRIP, 10, indices=-1),
        lambda: simulate(STRIP, 10, players=8),
        lambda: simulate(STRIP, 10, jobs=0),
        lambda: simulate(built_in("no-dice"), 10, ramp=[1, 2]),
    ],
)
def test_a_bad_argument_gets_a_clear_error(call):
    with pytest.raises(BadInput):
        call()
