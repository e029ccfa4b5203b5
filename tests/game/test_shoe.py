from collections import Counter
from random import Random

import pytest

from game import BadInput, Bet, Move, Phase, Table, built_in
from game.cards import DECK, parse_cards, spell
from game.events import Happened
from game.moves import parse_moves
from game.shoe import Shoe
from tests.support.playing import play, rules


def with_cards_left(table, cards, left):
    """A game that will deal `cards`, of which only the first `left` are still in the shoe."""
    wanted = parse_cards(cards, 1)
    discards = [card for card in DECK if card not in wanted[:left]]
    return Table(table, cards=wanted, discards=discards)


@pytest.mark.parametrize(
    ("table", "cards", "moves", "cash"),
    [
        (rules(), "8 6 8 5 3 K 9 2 A 4", "bet 50, split, hit, stand", 50000),
        (rules("no-dice"), "8 2 8 3 2 3 4 5 2 K", "bet 20, split, hit, stand", 46000),
        (rules("single-deck", penetration=1), "5 A 6 2 9 3 2", "bet 20, insure, double", 53000),
    ],
)
def test_the_deck_can_run_out_at_every_point_of_a_round(table, cards, moves, cash):
    dealt = len(cards.split())
    for left in range(1, dealt):
        game = with_cards_left(table, cards, left)
        events = [event for move in parse_moves(moves) for event in game.apply(move)]
        steps = [each.what for each in events if each.what in (Happened.DEALT, Happened.SHUFFLED)]
        assert steps.index(Happened.SHUFFLED) == left
        assert (game.view.phase, game.view.cash) == (Phase.RESULT, cash)
        assert (game.view.discards, game.view.shoe_size) == ((), 52 - dealt)


def test_a_deck_that_ends_with_the_round_is_replaced_before_the_next():
    game = with_cards_left(built_in("classic"), "K 10 Q 9", 4)
    game.apply(Bet(2000))
    game.apply(Move.STAND)
    assert game.view.shoe_size == 0
    assert Happened.SHUFFLED in [event.what for event in game.start_round()]
    assert (game.view.shoe_size, game.view.discards) == (52, ())


def test_one_deck_is_dealt_to_the_last_card():
    game, seen = Table(rules(starting_cash=10**6), rng=Random(3)), []
    while len(seen) < 52:
        for event in game.apply(Bet(2000) if Move.BET in game.legal_moves else Move.STAND):
            if event.what is Happened.SHUFFLED:
                assert len(seen) == 52
            if event.what is Happened.DEALT:
                seen.append(event)
    assert seen[51].view.shoe_size == 0


@pytest.mark.parametrize(
    ("penetration", "discarded", "shuffled"),
    [(0.5, 21, False), (0.5, 22, True), (0.6, 27, False), (0.6, 28, True), (0, 0, True)],
)
def test_the_cut_card(penetration, discarded, shuffled):
    pile = spell([card for card in DECK if card.points < 9][:discarded])
    game = play(rules(penetration=penetration), "K 10 Q 9", "bet 20, stand", discards=pile)
    game.start_round()
    assert (game.view.shoe_size == 52) == shuffled


def test_every_card_is_as_likely_in_every_place():
    shoe, firsts, lasts = Shoe(1, Random(5)), Counter(), Counter()
    for _ in range(5200):
        shoe.renew()
        order = [shoe.draw() for _ in range(52)]
        firsts[order[0]] += 1
        lasts[order[-1]] += 1
    for counts in (firsts, lasts):
        chi_square = sum((counts[card] - 100) ** 2 / 100 for card in DECK)
        assert chi_square < 90  # 51 degrees of freedom: one chance in a thousand


def test_cards_with_no_suit_leave_room_for_those_with_one():
    cards = parse_cards("a, A ,a  as t 10h", 1)
    assert len(set(cards)) == 6
    assert spell(cards[3::2]) == "AS 10H"


@pytest.mark.parametrize("cards", ["A A A A A", "KS KS", "1", "11H", "KX", "K S", "♠"])
def test_cards_that_the_shoe_cannot_hold_are_refused(cards):
    with pytest.raises(BadInput):
        parse_cards(cards, 1)


def test_a_shoe_of_several_decks_deals_the_same_card_twice():
    game = play("vegas-strip", "KS KS QH QH", "bet 20, stand", discards="KS")
    game.start_round()
    assert (spell(game.view.discards), game.view.shoe_size) == ("KS KS KS QH QH", 307)
