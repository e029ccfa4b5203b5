"""How the rivals bet and play, and how strong they are."""

from random import Random

import pytest

from game import Bet, Move, built_in, chart_of
from game.company.characters import CHARACTERS
from game.tournament.rivals import rival
from game.tournament.tour import STOPS
from tests.benchmarks.tournaments import PERSON, shares
from tests.support.tournaments import at_the_last_hand, deal, new_tournament, settle

CHART = chart_of(built_in("vegas-strip"))


def choice(name, tournament, cards="", moves=""):
    return rival(name, tournament, Random(0))(deal(tournament, cards, moves), CHART)


@pytest.mark.parametrize(("name", "bet"), [("Tortoise", 20), ("Heron", 40), ("Bull", 200)])
def test_a_rival_with_a_habit_keeps_it(name, bet):
    assert choice(name, new_tournament(2)) == Bet(bet * 100)


@pytest.mark.parametrize(("lead", "bet"), [(200, 20), (-200, 120), (-400, 220)])
def test_fox_bets_more_the_further_it_trails(lead, bet):
    assert choice("Fox", at_the_last_hand((lead, 0))) == Bet(bet * 100)


@pytest.mark.parametrize("theirs", [150, 300, 450])
def test_with_the_last_bet_and_a_lead_owl_covers_both_a_win_and_a_loss(theirs):
    bet = choice("Owl", at_the_last_hand((0, 100)), moves=f"bet {theirs}")
    assert abs(bet.cents - theirs * 100) < 10_000


def test_owl_is_patient_with_a_gap_early_and_bold_with_it_at_the_end():
    early = new_tournament(2)
    settle(early, 200, 0)
    settle(early, 0, 0)
    assert choice("Owl", early, moves="bet 20").cents < 10_000
    assert choice("Owl", at_the_last_hand((200, 0)), moves="bet 20").cents > 22_000


@pytest.mark.parametrize(
    ("nets", "cards", "moves", "move"),
    [
        # Against a 10, the leader has stood on 20. Owl's win makes $1,300, and a double $1,600.
        ((400, 0), "10 10 10 10 9 7", "bet 20, bet 300, stand", Move.DOUBLE),
        ((100, 0), "10 10 10 10 9 7", "bet 20, bet 300, stand", Move.STAND),
        # The leader may lose its $200, and then a plain win is enough.
        ((400, 0), "10 10 10 7 9 7", "bet 200, bet 300, stand", Move.STAND),
        # Nothing can win.
        ((400, 0), "10 10 10 10 9 7", "bet 20, bet 100, stand", Move.STAND),
        # Owl's 18 wins only when the leader's 19 does too, but half a bet back may be enough.
        ((-450, -500), "10 10 10 9 8 7", "bet 300, bet 300, stand", Move.SURRENDER),
        # The same with three cards, when it is too late to surrender.
        ((-450, -500), "10 10 10 9 3 7 5", "bet 300, bet 300, stand, hit", Move.HIT),
    ],
)
def test_in_the_last_hand_owl_leaves_the_chart_only_when_it_cannot_win(nets, cards, moves, move):
    assert choice("Owl", at_the_last_hand(nets), cards, moves) is move


def test_before_the_last_hand_owl_keeps_to_the_chart():
    tournament = new_tournament(2)
    settle(tournament, 400, 0)
    settle(tournament, 0, 0)
    assert choice("Owl", tournament, "10 10 10 10 9 7", "bet 20, bet 300, stand") is Move.STAND


@pytest.mark.parametrize("name", CHARACTERS)
def test_no_rival_can_see_the_hole_card_or_the_next_one(name):
    moves = {
        choice(
            name, at_the_last_hand((100, 0)), f"10 10 10 10 6 {hidden}", "bet 20, bet 300, stand"
        )
        for hidden in ("6 5", "6 K", "K 5", "K K")
    }
    assert len(moves) == 1


def test_the_tour_has_six_tables_with_three_rivals_each():
    assert [stop.number for stop in STOPS] == [1, 2, 3, 4, 5, 6]
    assert len({built_in(stop.table_key) for stop in STOPS}) == 6
    assert all(len(CHARACTERS.keys() & set(stop.rivals)) == 3 for stop in STOPS)


@pytest.mark.slow
def test_owl_beats_fox_who_beats_heron_and_the_tour_grows_harder():
    (_, first_top_two), (wins, last_top_two) = shares(STOPS[0], 720), shares(STOPS[-1], 720)
    assert wins["Owl"] > wins["Fox"] + 0.05 > wins["Heron"] + 0.10
    assert first_top_two[PERSON] > max(0.5, last_top_two[PERSON] + 0.05)
