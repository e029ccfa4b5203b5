from dataclasses import replace

import pytest

from game import built_in
from game.counting.choices import Counting
from game.counting.ramp import Ramp
from game.course.counting.betting_text import honest_size, risk_lines
from game.course.counting.figures import rough_trip
from game.course.sound_plan import made_sound
from game.money import Ratio, parse_money
from game.planner.plan import first_plan

STRIP = built_in("vegas-strip")


def trip_at(rules, units):
    plan = first_plan(rules, Counting(ramp=Ramp.of(units)), None, counts=True)
    return rough_trip(rules, made_sound(plan, rules))


@pytest.mark.slow
def test_a_sound_plan_wins_far_less_than_it_swings_and_needs_the_bankroll_that_is_named():
    trip = trip_at(STRIP, [1])
    assert "wins a little" in honest_size(trip).rule and trip.sd_per_hour > 10 * trip.win_per_hour
    needed = dict(risk_lines(trip, 0.05))["Bankroll that makes that chance 5%"]
    assert trip._replace(bankroll=parse_money(needed)).risk_of_ruin == pytest.approx(0.05, abs=0.01)


@pytest.mark.slow
def test_the_lesson_says_so_when_a_plan_loses():
    trip = trip_at(replace(STRIP, blackjack_pays=Ratio(6, 5)), [1, 2])
    assert "loses" in honest_size(trip).rule
    assert dict(risk_lines(trip, 0.05))["Chance of ever losing all of $1,000"] == "over 99%"
