import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.coach.simulation.trip import Slips, Trip
from game.words import trip as words

COUNTER = Trip(500_000, 3, 80, mean=20, error=0.5, sd=3840)
FLAT = Trip(50_000, 3, 80, mean=-9.1, error=0.3, sd=2843)


def test_a_counters_figures():
    assert (COUNTER.win_per_hour, COUNTER.rounds_to_overcome_luck) == (1600, 36_864)
    assert COUNTER.sd_per_hour == pytest.approx(34_346, abs=1)
    chances = COUNTER.risk_of_ruin, COUNTER.trip_ruin, COUNTER.trip_ahead
    assert chances == pytest.approx((0.258, 0, 0.532), abs=0.001)


def test_a_losing_game_is_certain_ruin_in_the_end():
    assert (FLAT.risk_of_ruin, FLAT.rounds_to_overcome_luck) == (1, None)
    assert str(words.hourly(FLAT)).startswith("This game loses $7.30 an hour on average")
    assert str(words.broke(FLAT)).endswith("27% of the time on this trip (in the end, always).")


@pytest.mark.parametrize("trip", [FLAT, COUNTER._replace(bankroll=80_000)])
def test_the_chances_are_those_of_many_random_trips(trip):
    parts = 8  # to a round
    size = 6000, round(trip.hours * trip.pace * parts)
    steps = np.random.default_rng(1).normal(trip.mean / parts, trip.sd / parts**0.5, size)
    paths = trip.bankroll + steps.cumsum(axis=1)
    ends = np.where(paths.min(axis=1) <= 0, 0, paths[:, -1])
    assert (ends == 0).mean() == pytest.approx(trip.trip_ruin, abs=0.02)
    assert (ends > trip.bankroll).mean() == pytest.approx(trip.trip_ahead, abs=0.02)
    for share in words.FAN:
        expected = trip.bankroll_at(share, trip.hours)
        assert np.quantile(ends, share) == pytest.approx(expected, abs=trip.bankroll / 12)


@given(
    st.integers(1, 10**14),
    st.floats(1e-6, 1e5),
    st.integers(1, 10**4),
    st.floats(-1, 1),
    st.floats(1, 1e14),
)
def test_any_trip_has_chances_and_words(bankroll, hours, pace, edge, sd):
    trip = Trip(bankroll, hours, pace, edge * sd, sd / 1000, sd)
    assert 0 <= trip.trip_ruin <= trip.risk_of_ruin + 1e-9 <= 1 + 1e-9
    assert 0 <= trip.trip_ahead <= 1 - trip.trip_ruin + 1e-9
    assert "nan" not in " ".join(words.account(trip))


def test_a_figure_is_no_surer_than_its_estimate():
    assert words.hourly(COUNTER._replace(mean=21.37, error=0.02)).figure == "$17.10"
    assert words.hourly(COUNTER._replace(mean=21.37, error=1)).figure == "$17"
    rough = COUNTER._replace(mean=21.37, error=4)
    assert words.hourly(rough)[1::2] == ("$20", "this estimate may be off by $7")
    assert words.broke(rough).note == "13–41% if you play for ever"
    assert words.hourly(COUNTER._replace(error=11)).lead.startswith("Too close to call")
    assert words.ROUGH in words.account(FLAT._replace(bankroll=5000))


def test_mistakes_are_priced_at_the_average_bet():
    slips = Slips.of([0, 0.01] * 100)
    lead, end = words.with_mistakes(COUNTER, slips, 2000, "your")
    assert (lead, end) == ("With your recorded mistakes:", "a win of about $8 an hour.")
    assert not Slips.of([0.5] * 99).are_enough
