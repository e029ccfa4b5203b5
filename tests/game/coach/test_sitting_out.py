"""The coach advises and checks sitting out and second hands, as far as the seats allow."""

import pytest

from game.coach.advice import advise_bet
from game.coach.standard import Standard
from game.coach.words import explain_bet
from game.counting.bet_words import bet_call, why_not_as_planned
from game.counting.choices import Counting
from game.counting.ramp_text import parse_ramp
from game.seats import Seat
from tests.support.counting import pile
from tests.support.playing import play

PLAN = Standard(Counting(ramp=parse_ramp("0, -1:$25, 3:2x$60")))
ADA, SAM = Seat("Ada"), Seat("Sam")
COLD, LEVEL, HOT = -20, 0, 28


def advice(running, seats, moves=""):
    view = play("vegas-strip", moves=moves, discards=pile(running), seats=seats).view
    return advise_bet(view, PLAN, [n for n, seat in enumerate(seats) if seat == ADA])


@pytest.mark.parametrize(
    ("running", "seats", "moves", "right", "call"),
    [
        (COLD, [ADA], "", {2000}, "bet $20"),
        (COLD, [ADA, SAM], "", {0}, "sit out"),
        (COLD, [SAM, ADA], "bet 20", {0}, "sit out"),
        (COLD, [SAM, ADA], "sit out", {2000}, "bet $20"),
        (COLD, [ADA, ADA], "", {0, 2000}, "bet $20"),
        (LEVEL, [ADA, ADA], "", {0, 2500}, "bet $25"),
        (LEVEL, [ADA, ADA], "bet 25", {0}, "play only one hand"),
        (LEVEL, [ADA, ADA], "sit out", {2500}, "bet $25"),
        (HOT, [ADA], "", {6000}, "bet $60"),
        (HOT, [ADA, SAM, ADA], "", {6000}, "play two hands of $60"),
        (HOT, [ADA, ADA], "bet 60", {6000}, "play two hands of $60"),
    ],
)
def test_what_each_seat_is_to_do(running, seats, moves, right, call):
    found = advice(running, seats, moves)
    assert found.right_bets == right and bet_call(found.wanted).endswith(f": {call}.")


def test_the_coach_says_why_it_leaves_the_plan():
    assert "no company" in why_not_as_planned(advice(COLD, [ADA]).wanted)
    assert "one seat" in why_not_as_planned(advice(HOT, [ADA]).wanted)
    assert why_not_as_planned(advice(HOT, [ADA, ADA]).wanted) == ""


def test_playing_a_bad_count_and_leaving_out_a_good_one_both_cost_money():
    played = explain_bet(advice(COLD, [ADA, SAM]), 10_000)
    assert played.rule == "At −4, sit out." and played.price.lead == "Betting $100 costs"
    left_out = explain_bet(advice(HOT, [ADA, ADA], "bet 60"), 0)
    assert left_out.reason.startswith("You left a hand out, at a count that favours you.")
    assert left_out.price.lead == "Not betting costs"
