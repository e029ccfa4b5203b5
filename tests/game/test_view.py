"""What the player sees of the hands, and knows of the shoe."""

from random import Random

import pytest

from game import Bet, Move, Table
from game.cards import DECK, parse_cards, spell
from game.hand import Hand, Total
from tests.support.playing import play, ranks, rules


@pytest.mark.parametrize(
    ("cards", "total", "soft"),
    [
        ("A", 11, True),
        ("5 6", 11, False),
        ("A A", 12, True),
        ("A 5 5", 21, True),
        ("A 5 6", 12, False),
        ("A 5 6 K", 22, False),
        ("5 6 A", 12, False),
        ("A K A", 12, False),
    ],
)
def test_an_ace_counts_11_while_it_can(cards, total, soft):
    hand = Hand.of(parse_cards(cards, 1))
    assert (hand.total, hand.soft) == (total, soft)


def test_how_a_total_is_shown():
    assert list(map(str, [Total(11), Total(11, True), Total(12, True)])) == ["11", "A", "soft 12"]


def test_the_dealers_total_leaves_out_the_hole_card():
    game = play("no-dice", "A A 2 3 4 2", "bet 20, hit")
    dealer = game.view.dealer
    assert (ranks(dealer.cards), dealer.total, dealer.soft) == ("A ? 2", 13, True)
    assert game.glance == game.view.glance == (((17, True),), (13, True), ("hit", "stand"))


def test_only_the_hand_that_was_doubled_says_so():
    view = play("vegas-strip", "8 6 8 10 3 9 10", "bet 20, split, double").view
    assert [(hand.bet, hand.doubled) for hand in view.hands] == [(4000, True), (2000, False)]
    assert [ranks(hand.cards) for hand in view.live_hands] == ["8 10"]


def hit_with_cards_left(left):
    """A game after a bet and a hit, from a deck that had only `left` cards still in the shoe."""
    cards = parse_cards("5S 10H 6C 7D 9S", 1)
    discards = [card for card in reversed(DECK) if card not in cards[:left]]
    game = Table(rules(), rng=Random(0), cards=cards, discards=discards)
    return game, [*game.apply(Bet(2000)), *game.apply(Move.HIT)]


@pytest.mark.parametrize("left", [1, 2, 3])
def test_discards_that_come_back_before_the_hole_card_give_nothing_away(left):
    _, events = hit_with_cards_left(left)
    assert {event.view.recycled for event in events} == {()}


def test_discards_that_come_back_after_the_hole_card_are_known_until_the_round_is_cleared():
    game, events = hit_with_cards_left(4)
    on_the_table = parse_cards("5S 10H 6C 7D 9S", 1)
    assert events[0].view.recycled == ()
    assert game.view.recycled == tuple(card for card in DECK if card not in on_the_table)
    game.apply(Move.STAND)
    game.start_round()
    assert (game.view.recycled, spell(game.view.discards)) == ((), "5S 10H 6C 7D 9S")
