from functools import cache
from random import Random
from statistics import NormalDist

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import BadInput, built_in
from game.counting.choices import Counting
from game.counting.ramp import FLAT as ONE_UNIT
from game.counting.ramp import Ramp
from game.counting.ramp_text import parse_ramp
from game.counting.selection import Selection
from game.counting.strategies import strategy_of
from game.counting.systems import HI_LO
from game.planner import words
from game.planner.estimate import Estimate
from game.planner.terms import Terms, check_bets
from game.planner.trip import MistakeRate, Trip
from game.simulation.fast import FastEngine, shuffled
from game.simulation.setup import Setup
from tests.support.playing import rules

COUNTER = Trip(500_000, 3, 80, mean=20, error=0.5, sd=3840, average_bet=2000, top_bet=12_000)
RAMP = "20,40,80,160,240"
ROAMING = "0, -1:20, 2:2x60, 4:2x120"
FLAT = Trip(50_000, 3, 80, mean=-9.1, error=0.3, sd=2843, average_bet=2500, top_bet=2500)


def test_a_counters_figures():
    assert (COUNTER.win_per_hour, COUNTER.rounds_to_overcome_luck) == (1600, 36_864)
    assert COUNTER.sd_per_hour == pytest.approx(34_346, abs=1)
    chances = COUNTER.risk_of_ruin, COUNTER.trip_ruin, COUNTER.trip_ahead
    assert chances == pytest.approx((0.258, 0, 0.532), abs=0.001)


def test_a_losing_game_is_certain_ruin_in_the_end():
    assert (FLAT.risk_of_ruin, FLAT.rounds_to_overcome_luck) == (1, None)
    assert str(words.hourly(FLAT)).startswith("This game loses $7.30 an hour on average")
    assert str(words.broke(FLAT)).endswith(
        "27% of the time on this trip. If you keep playing, you will lose it all in the end."
    )


@cache
def played_in_order(shape=ONE_UNIT):
    """Three million real rounds, shoe after shoe: their tally, counts and nets."""
    table = built_in("vegas-strip")
    setup, rng = Setup(table, strategy_of(table, HI_LO, Selection(18)), shape=shape), Random(1)
    played = FastEngine(setup).rounds_of(shuffled(setup.size, 70_000, 260, rng), rng)
    played = played.only(np.argsort(played.shoe, kind="stable"))
    return setup, played.tally(setup), played.counts, played.net / setup.bet


@pytest.mark.slow
@pytest.mark.parametrize(
    ("bets", "bankroll", "hours"),
    [
        ("25", 500, 3),
        (ROAMING, 1500, 3),
        (ROAMING, 3000, 20),
        *((RAMP, *each) for each in [(1500, 1), (2000, 1), (1000, 3), (3000, 20)]),
    ],
)
def test_the_chances_are_those_of_trips_that_are_played(bets, bankroll, hours):
    setup, tally, counts, nets = played_in_order((ramp := parse_ramp(bets)).shape)
    trip = Trip.of(Terms(bankroll, ramp, hours, 80), setup, tally)
    trips = len(nets) // (80 * hours)
    wanted = np.array(ramp.wagers)[np.searchsorted(ramp.starts, counts, "right"), 0]
    cash = np.full(trips, float(bankroll))
    for bet, net in zip(
        *(x[: trips * 80 * hours].reshape(trips, -1).T for x in (wanted, nets)), strict=True
    ):
        cash = np.maximum(0, cash + np.minimum(bet, cash) * net)
    ruin = (cash < ramp.smallest).mean()
    assert trip.trip_ruin == pytest.approx(ruin, abs=min(0.025, ruin / 4))
    assert trip.trip_ahead == pytest.approx((cash > bankroll).mean(), abs=0.025)
    for share in words.FAN:
        expected = trip.bankroll_at(share, hours)
        assert np.quantile(cash, share) == pytest.approx(
            expected, abs=trip.sd_per_hour * hours**0.5 / 5
        )


@given(
    st.integers(1, 10**14),
    st.floats(1e-6, 1e5),
    st.integers(1, 10**4),
    st.floats(-1, 1),
    st.floats(1, 1e14),
)
def test_any_trip_has_chances_and_words(bankroll, hours, pace, edge, sd):
    trip = Trip(bankroll, hours, pace, edge * sd, sd / 1000, sd, sd, 1)
    assert 0 <= trip.trip_ruin <= trip.risk_of_ruin + 1e-9 <= 1 + 1e-9
    assert 0 <= trip.trip_ahead <= 1 - trip.trip_ruin + 1e-9
    assert "nan" not in " ".join(words.account(trip))


def test_a_figure_is_no_surer_than_its_estimate():
    assert words.hourly(COUNTER._replace(mean=21.37, error=0.02)).figure == "$17.10"
    assert words.hourly(COUNTER._replace(mean=21.37, error=1)).figure == "$17"
    rough = COUNTER._replace(mean=21.37, error=4)
    assert words.hourly(rough)[1::2] == ("$17", "This may be off by $7.")
    assert words.hourly(rough._replace(error=7))[1::2] == ("$20", "This may be off by $15.")
    assert words.long_run_risk(rough) == "13–41%"
    assert words.hourly(COUNTER._replace(error=11)).lead.startswith("Too close to call")
    rich = COUNTER._replace(bankroll=3_000_000, error=5)
    assert (words.chance(rich.risk_of_ruin), words.long_run_risk(rich)) == (
        "under 0.1%",
        "under 2%",
    )
    assert words.ROUGH in words.account(FLAT._replace(bankroll=5000))


def test_the_ruin_figure_is_this_trips_for_a_safe_plan_and_a_risky_one_alike():
    safe, risky = COUNTER, COUNTER._replace(bankroll=50_000)
    assert words.broke(safe).rest == words.broke(risky).rest == "of the time on this trip"
    assert (words.broke(safe).figure, words.broke(risky).figure) == ("under 0.1%", "37%")
    assert "too large for this bankroll" in words.warning(risky) and not words.warning(safe)


def test_score_is_a_million_over_n0():
    assert (COUNTER.score, FLAT.score) == (pytest.approx(10**6 / 36_864), None)


@pytest.mark.parametrize(
    ("result", "luck", "rank"),
    [
        (4800, "Winning $48 in 3 hours is about average.", "About 50 trips in 100"),
        (-54_700, "Losing $547 in 3 hours is ordinary bad luck.", "About 16 trips in 100"),
        (123_800, "Winning $1,238 in 3 hours is unusually good luck.", "About 2 trips in 100"),
        (-400_000, "Losing $4,000 in 3 hours is very rare bad luck.", "Fewer than 1 trip in 200"),
    ],
)
def test_a_result_is_ranked_among_such_trips(result, luck, rank):
    said = words.looking_back(COUNTER, result)
    assert said[0] == luck and said[1].startswith(rank) and "wins $48" in said[2]


def test_losing_everything_ranks_as_the_trips_ruin():
    assert FLAT.share_at_or_below(-FLAT.bankroll) == pytest.approx(FLAT.trip_ruin)
    assert FLAT.share_at_or_below(0) == pytest.approx(1 - FLAT.trip_ahead)


def test_shares_are_rounded_to_add_up_to_100():
    assert words.percentages([1, 1, 1]) == [34, 33, 33]


def test_mistakes_are_priced_at_the_average_bet():
    mistakes = MistakeRate.of([0, 0.01] * 100)
    lead, end = words.with_mistakes(COUNTER, mistakes, "your")
    assert (lead, end) == ("With your recorded mistakes:", "a win of about $8 an hour.")
    even = words.with_mistakes(COUNTER, MistakeRate.of([0, 0.02] * 100), "your")[1]
    assert even == "about even, within $3 an hour."
    assert not MistakeRate.of([0.5] * 99).are_enough


def test_the_margin_holds_the_truth_19_times_in_20():
    hourly_error = NormalDist(0, COUNTER.error * COUNTER.pace)
    assert 2 * hourly_error.cdf(COUNTER.margin_per_hour) - 1 == pytest.approx(0.95, abs=0.005)


@pytest.mark.parametrize(
    ("bankroll", "rounds", "is_rough"),
    [(60_000, 50, False), (59_999, 50, True), (60_000, 49, True)],
)
def test_chances_are_rough_under_five_top_bets_or_fifty_rounds(bankroll, rounds, is_rough):
    trip = COUNTER._replace(bankroll=bankroll, hours=1, pace=rounds)
    assert (words.ROUGH in words.account(trip)) is is_rough


@pytest.mark.parametrize(("error", "figure"), [(0.5, "26%"), (0.7, "23–29%")])
def test_a_chance_that_may_be_over_two_points_out_is_a_range(error, figure):
    assert words.long_run_risk(COUNTER._replace(error=error)) == figure


def test_a_trip_that_goes_broke_on_the_way_does_not_end_ahead():
    even = FLAT._replace(mean=0, bankroll=20_000)
    result = NormalDist(0, even.sd * (even.hours * even.pace) ** 0.5)
    assert even.trip_ruin == pytest.approx(2 * result.cdf(-20_000))
    assert even.trip_ahead == pytest.approx(0.5 - result.cdf(-40_000))


def test_a_bet_may_reach_the_tables_maximum_but_not_pass_it():
    capped = rules(max_bet=100)
    check_bets(capped, 50_000, Ramp.of((2000, 10_000)))
    with pytest.raises(BadInput, match="above this table’s maximum"):
        check_bets(capped, 50_000, Ramp.of((2000, 10_001)))


@pytest.mark.parametrize(("table", "rounds"), [("vegas-strip", 10**8), ("classic", 10**6)])
def test_the_planner_stops_sooner_where_the_real_engine_plays(table, rounds, mocker):
    batches = mocker.patch("game.planner.estimate.batches", return_value=[])
    assert not Estimate(built_in(table), Counting()).sharpen()
    assert batches.call_args.args[1] == rounds
