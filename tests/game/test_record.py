"""A finished round is recorded with all that is needed to play it again."""

from random import Random

import pytest

from game import Bet, Move, Phase, Table
from game.cards import DECK, parse_cards, spell
from game.moves import parse_moves, spell_moves
from game.recorder import Recorder
from tests.support.playing import ranks, rules


def recorded(table, cards, moves, staged=0, discards=()):
    """The rounds that these moves finish, and the last view."""
    game = Table(table, rng=Random(0), cards=parse_cards(cards, table.decks), discards=discards)
    recorder = Recorder(staged) if staged else Recorder()
    assert recorder.watch(game.start_round()) == []
    rounds = [recorder.watch(game.apply(move), move) for move in parse_moves(moves)]
    return [each for seats in rounds for each in seats], game.view


@pytest.mark.parametrize(
    ("table", "cards", "moves", "net", "hands"),
    [
        ("classic", "AS 9H KC 7D", "bet 20", 2000, 1),
        ("classic", "8S 10H 8C 7D 3S KH 10C", "bet 50, split, hit, stand", 10000, 2),
        ("no-dice", "8S 5H 8C 4D KS 2H 9C 9D 8H", "bet 20, split, hit, stand", 0, 2),
        ("vegas-strip", "5S AH 6C 2D 9S 4H", "bet 25, insure, double", 3750, 1),
        ("vegas-strip", "10S 10H 6C 9D", "bet 25, surrender", -1250, 1),
    ],
)
def test_a_round_is_recorded_as_it_was_played(table, cards, moves, net, hands):
    (played,), end = recorded(rules(table), cards, moves)
    assert (played.rules, played.cash_before, played.discards) == (rules(table), 50000, ())
    assert (spell(played.cards), spell_moves(played.moves)) == (cards, moves)
    assert (played.net, played.hands, played.staged) == (net, hands, False)
    assert played.steps()[-1] == (end, None)


def test_a_round_starts_from_the_cash_and_the_discards_that_the_last_one_left():
    (_, second), _ = recorded(rules(), "A 9 K 7 10 10 8 8", "bet 20, bet 30, stand")
    assert (second.cash_before, second.net, second.moves) == (52000, -3000, (Bet(3000), Move.STAND))
    assert (ranks(second.discards), ranks(second.cards)) == ("A 9 K 7", "10 10 8 8")
    again = second.table().view
    assert (again.cash, ranks(again.discards), again.shoe_size) == (52000, "A 9 K 7", 48)


def test_each_step_is_what_the_player_saw_before_the_move():
    (played,), _ = recorded(rules(), "5 10 6 7 9", "bet 20, hit, stand")
    assert [(view.phase, ranks(view.face_up), move) for view, move in played.steps()] == [
        (Phase.BETTING, "", Bet(2000)),
        (Phase.PLAYER_TURN, "5 6 10", Move.HIT),
        (Phase.PLAYER_TURN, "5 6 9 10", Move.STAND),
        (Phase.RESULT, "5 6 9 10 7", None),
    ]


@pytest.mark.parametrize("left", [1, 3, 4])
def test_a_round_in_which_the_deck_ran_out_plays_again(left):
    cards = "5S 10H 6C 7D 9S"
    pile = tuple(card for card in DECK if str(card) not in cards.split()[:left])
    (played,), end = recorded(rules(), cards, "bet 20, hit, stand", staged=5, discards=pile)
    assert (spell(played.cards), played.discards, played.staged) == (cards, pile, True)
    assert played.steps()[-1] == (end, None)


@pytest.mark.parametrize(
    ("chosen", "staged"),
    [
        (1, [True, False, False]),
        (4, [True, False, False]),
        (5, [True, True, False]),
        (9, [True, True, True]),
    ],
)
def test_a_round_is_staged_if_any_of_its_cards_was_chosen(chosen, staged):
    rounds, _ = recorded(rules(), "A 9 K 7 " * 3, "bet 20, bet 20, bet 20", staged=chosen)
    assert [each.staged for each in rounds] == staged


def test_a_games_rounds_share_an_id_that_the_same_seed_does_not_repeat():
    games = [recorded(rules(), "A 9 K 7 " * 2, "bet 20, bet 20")[0] for _ in range(2)]
    (first, second), (other, _) = games
    assert first.game == second.game != other.game


def test_each_hand_has_its_own_result():
    moves = "bet 50, split, double, stand"
    (played,), _ = recorded(rules("vegas-strip"), "8 10 8 8 3 9 10", moves)
    assert played.results == (("won", 10000), ("pushed", 0))


def test_a_fresh_shoe_holds_no_chosen_cards():
    rounds, _ = recorded(rules(penetration=0), "A 9 K 7 " * 2, "bet 20, bet 20, stand", staged=8)
    assert [each.staged for each in rounds] == [True, False]
