"""A table that is copied or pickled is a game of its own, with the same cards to come."""

import copy
import pickle
from random import Random

import pytest

from game import Bet, IllegalMove, Move, Phase, Table, built_in
from tests.support.playing import play


def unpickled(table):
    return pickle.loads(pickle.dumps(table))


def play_on(table):
    """The events of a few more moves."""
    wanted = Move.INSURE, Move.SPLIT, Move.STAND
    return [
        table.apply(next((move for move in wanted if move in table.legal_moves), Bet(2000)))
        for _ in range(6)
    ]


copiers = pytest.mark.parametrize("copied", [unpickled, copy.deepcopy, copy.copy])


@copiers
@pytest.mark.parametrize(
    ("table", "cards", "moves", "phase"),
    [
        ("classic", "", "", Phase.BETTING),
        ("no-dice", "8 10 8 7", "", Phase.BETTING),
        ("single-deck", "10 A 9 7", "bet 20", Phase.PLAYER_TURN),
        ("classic", "8 10 8 7 3", "bet 20, split", Phase.PLAYER_TURN),
        ("classic", "K 10 Q 9", "bet 20, stand", Phase.RESULT),
    ],
)
def test_a_copy_plays_the_same_game_and_leaves_the_original_be(copied, table, cards, moves, phase):
    original, untouched = play(table, cards, moves), play(table, cards, moves)
    twin = copied(original)
    assert twin.view.phase is phase
    played = play_on(twin)
    assert original.view == untouched.view
    assert played == play_on(original) == play_on(untouched)


@copiers
def test_a_copy_of_a_new_table_draws_nothing_from_the_originals_random_source(copied):
    rng = Random(1)
    original = Table(built_in("classic"), rng=rng)
    twin = copied(original)
    assert twin.view.phase is Phase.READY
    played = play_on(twin)
    assert rng.getstate() == Random(1).getstate()
    assert played == play_on(original)


@copiers
def test_a_copy_refuses_what_the_original_would(copied):
    with pytest.raises(IllegalMove, match="bet first"):
        copied(Table(built_in("classic"))).apply(Move.BET)
    with pytest.raises(IllegalMove, match="insurance"):
        copied(play("single-deck", "10 A 9 7", "bet 20")).apply(Move.HIT)
    with pytest.raises(IllegalMove, match="game is over"):
        copied(play("classic", "10 10 7 9", "bet 500, stand")).apply(Bet(2000))
