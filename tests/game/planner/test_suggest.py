"""Suggested bets are the best that keep to the bankroll, the risk, the spread and the limits."""

import re
from functools import cache, reduce
from itertools import combinations_with_replacement
from math import exp

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import BadInput, built_in
from game.counting.ramp import Wager
from game.counting.ramp_text import parse_ramp
from game.counting.selection import USUAL_PLAYS
from game.counting.systems import HI_LO
from game.money import parse_money
from game.planner.suggest import Wishes, best_bets
from game.simulation.run import batches, checked_setup
from game.simulation.tally import Tally

ONE_HAND = parse_ramp("1,1,1,1")
ROAMING = parse_ramp("0, -1:1, 1:1, 2:2x1, 4:2x1")


@cache
def tally_for(steps):
    setup = checked_setup(built_in("double-deck"), HI_LO, USUAL_PLAYS, steps, 1)
    return reduce(Tally.plus, batches(setup, 1_000_000, seed=1))


def mean_and_risk(tally, ramp, bankroll):
    mean, _, sd, _ = tally.per_round(ramp)
    return mean, exp(-2 * mean * bankroll / sd**2) if mean > 0 else 1


@settings(max_examples=25)
@given(
    st.sampled_from([ONE_HAND, ROAMING]),
    st.builds(
        Wishes,
        bankroll=st.integers(1, 10**4).map(lambda hundreds: hundreds * 10**4),
        risk=st.sampled_from([0.001, 0.05, 0.3]),
        spread=st.integers(1, 40),
        least=st.sampled_from([100, 500, 1200, 2500]),
        most=st.sampled_from([0, 10_000, 50_000]),
    ),
)
def test_the_bets_keep_to_every_wish_or_the_named_bankroll_would_do(steps, wishes):
    tally = tally_for(steps)
    try:
        ramp = best_bets(steps, tally, wishes)
    except BadInput as refusal:
        if "No bankroll" in str(refusal):
            assert wishes.spread == 1 or wishes.most
            return
        needed = parse_money(re.findall(r"\$[\d,]+", str(refusal))[-1])
        assert needed > wishes.bankroll
        ramp = best_bets(steps, tally, wishes := wishes._replace(bankroll=needed))
    bets = [wager.bet for wager in ramp.wagers if wager.hands]
    assert ramp.shape == steps.shape and bets == sorted(bets)
    assert wishes.least <= bets[0] and bets[-1] <= min(
        wishes.spread * bets[0], wishes.most or 10**12
    )
    assert all(bet == wishes.least or bet % (500 if bet > 500 else 100) == 0 for bet in bets)
    assert mean_and_risk(tally, ramp, wishes.bankroll)[1] <= wishes.risk + 1e-9


@pytest.mark.parametrize("bankroll", [8000, 11_000])
@pytest.mark.parametrize("steps", [ONE_HAND, ROAMING], ids=["one hand", "roaming"])
def test_no_other_round_bets_win_noticeably_more(steps, bankroll):
    tally, wishes = tally_for(steps), Wishes(100 * bankroll, 0.05, 8, 1000, 8000)

    def with_bets(bets):
        bets = iter(bets)
        wagers = (Wager(next(bets) if hands else 0, hands) for _, hands in steps.wagers)
        return steps._replace(wagers=tuple(wagers))

    every = map(with_bets, combinations_with_replacement(range(1000, 8001, 500), 4))
    priced = (mean_and_risk(tally, ramp, wishes.bankroll) for ramp in every)
    best = max(mean for mean, risk in priced if risk <= wishes.risk)
    assert tally.per_round(best_bets(steps, tally, wishes)).mean >= 0.995 * best


def test_caution_makes_the_bets_no_bolder():
    tally, wishes = tally_for(ONE_HAND), Wishes(10**6, 0.05, 12, 1000, 0)
    bold, wary = (best_bets(ONE_HAND, tally, wishes, caution=caution) for caution in (0, 1))
    assert tally.per_round(wary).sd < tally.per_round(bold).sd


def test_a_named_bankroll_would_do_for_other_rounds_too():
    wishes = Wishes(10_000, 0.05, 12, 2000, 0)
    with pytest.raises(BadInput) as refusal:
        best_bets(ROAMING, tally_for(ROAMING), wishes)
    named = parse_money(re.findall(r"\$[\d,]+", str(refusal.value))[-1])
    assert best_bets(ROAMING, tally_for(ROAMING), wishes._replace(bankroll=named), caution=1)
