"""Random input, thrown at whole tournaments and at each odd way for one to end."""

import pytest

from game.tournament.tournament import HANDS
from tests.support.monkey import assert_not_stuck, through_a_tournament
from tests.support.tournament_play import OPTIONS, PUSH, among, play_a_hand

pytestmark = pytest.mark.slow


def down_to_one_bet(player, names):
    """Leave each person $20, with a dealer's blackjack to come, which no input can escape."""
    lost = " ".join(["9"] * len(names) + ["K"] + ["8"] * len(names) + ["A "])
    among(player, names, lost * 3)
    for bet in (500, 480):
        play_a_hand(player, bet).press("return")
    return player


@pytest.mark.parametrize("table", ["classic", "single-deck", "european", "vegas-shoe"])
def test_a_whole_tournament(launch, table):
    player = launch("--name", "Ada", "--tournament", "--table", table, "--mute").think()
    tournament = through_a_tournament(player, seed=table)
    assert tournament.standings()[0].chips == max(tournament.history[-1])


def test_level_scores(launch):
    player = among(launch(*OPTIONS), ["Ada", "Sam"], PUSH * (HANDS - 1) + "A A K K K A")
    for _ in range(HANDS - 1):
        play_a_hand(player).press("return")
    tournament = through_a_tournament(player, seed=1)
    assert tournament.history[HANDS] == tournament.history[0] and tournament.is_play_off
    assert [each.place for each in tournament.standings()] == [1, 2]


@pytest.mark.parametrize("seed", range(3))
def test_everyone_going_broke_in_the_same_round(launch, seed):
    player = down_to_one_bet(launch(*OPTIONS), ["Ada", "Sam", "Bo"])
    assert through_a_tournament(player, seed).history[3:] == [(0, 0, 0)]


@pytest.mark.parametrize("seed", range(3))
def test_a_person_who_is_out_before_the_end(launch, seed):
    player = down_to_one_bet(launch(*OPTIONS), ["Heron", "Ada", "Tortoise", "Fox"])
    tournament = through_a_tournament(player, seed)
    assert tournament.hand >= HANDS and tournament.standings()[-1][:3] == (1, 4, 0)


def test_esc_leads_out_of_a_tournament(launch):
    player = play_a_hand(launch(*OPTIONS))
    assert_not_stuck(player)
    assert player.scene == "Betting"
