"""A position that is described looks like one that was played."""

from dataclasses import replace

import pytest

from game.cards import DECK, parse_cards
from game.position import after_the_bet, position
from tests.support.playing import play, ranks, rules


@pytest.mark.parametrize(
    ("table", "cards", "moves", "seen", "legal", "left"),
    [
        ("classic", "8 10 8 7", "", "2 3", "hit stand split", 46),
        ("classic", "A A 2 7 3", "hit", "", "hit stand", 47),
        ("vegas-strip", "5 6 5 7", "", "K", "hit stand split double surrender", 307),
        ("no-dice", "2 5 3 4 6 A", "hit", "", "hit stand", 46),
    ],
)
def test_a_described_position_is_the_played_one(table, cards, moves, seen, legal, left):
    table = rules(table, min_bet=1)
    played = play(table, cards, f"bet 1, {moves}", cash=10100, discards=seen).view
    described = position(table, played.hands[0].cards, played.dealer.face_up, played.discards)
    assert described == played
    assert (described.legal_moves, described.shoe_size) == (tuple(legal.split()), left)


def test_a_pair_cannot_be_split_once_the_dealer_has_been_hit():
    view = position(rules("no-dice"), parse_cards("8S 8H", 1), parse_cards("5 4", 1))
    assert (ranks(view.dealer.cards), view.legal_moves) == ("5 ? 4", ("hit", "stand"))


def test_the_decision_after_the_bet_knows_the_same_cards():
    view = after_the_bet(play("no-dice", "8 10 8 7", discards="2 3").view)
    assert (ranks(view.hands[0].cards), ranks(view.dealer.cards)) == ("8 8", "10 ?")
    assert (ranks(view.discards), view.shoe_size) == ("2 3", 46)
    assert (view.legal_moves, view.recycled) == (("hit", "stand", "split"), ())
    assert after_the_bet(replace(view, recycled=DECK[:2])).recycled == DECK[:2]
