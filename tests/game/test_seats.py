"""A table with several seats follows the rules in docs/rules.md."""

import copy
import pickle
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import (
    BadInput,
    Bet,
    Happened,
    IllegalMove,
    Move,
    Phase,
    Table,
    built_in,
    count_of,
    odds_of,
)
from game.cards import DECK, parse_cards
from game.legality import least_bet, most_bet
from game.money import dollars
from game.moves import parse_moves
from game.position import position
from game.result_words import hand_status
from game.seats import Seat
from tests.support.playing import play, ranks, rules
from tests.support.strategies import UNSHRUNK, in_turn_tables

VEGAS = "vegas-strip"
TWO_HANDS = [Seat("Ada"), Seat("Ada")]

ROUNDS = """
vegas-strip | A 10 6 K 9 10 5  | bet 20, bet 40, stand           | $530 $460
vegas-strip | A 10 6 K 6 10 9  | bet 20, bet 40, hit             | $530 $460
vegas-strip | 10 9 A 10 9 K    | bet 20, bet 40, insure, decline | $500 $460
vegas-strip | 10 9 10 8        | sit out, bet 40, stand          | $500 $540
european    | A 10 10 K 6 9 A  | bet 20, bet 40, hit             | $500 $460
"""


@pytest.mark.parametrize("row", ROUNDS.strip().splitlines())
def test_worked_round(row):
    table, cards, moves, cash = (cell.strip() for cell in row.split("|"))
    view = play(table, cards, moves, seats=2).view
    assert view.phase is Phase.RESULT
    assert [dollars(seat.cash) for seat in view.seats] == cash.split()
    assert len(view.face_up) == len(cards.split()), "exactly these cards are dealt, all face up"


def hands(table):
    return [[ranks(hand.cards) for hand in seat.hands] for seat in table.view.seats]


def cash(table):
    return [dollars(seat.cash) for seat in table.view.seats]


@pytest.mark.parametrize(
    ("seats", "cause"),
    [
        (0, "1 to 7"),
        (8, "1 to 7"),
        (True, "1 to 7"),
        ([], "1 to 7"),
        ("2", "whole number"),
        ([Seat("Ada", cash=0)], "some cash"),
        ([Seat("Owl", is_computer=True)], "one person"),
        ([Seat("Ada", cash=100), Seat("Ada", cash=200)], "must agree"),
    ],
)
def test_a_seating_that_cannot_be_is_refused(seats, cause):
    with pytest.raises(BadInput, match=cause):
        Table(rules(), seats=seats)


def test_a_table_that_plays_together_has_one_seat():
    with pytest.raises(BadInput, match="only one seat"):
        Table(built_in("no-dice"), seats=2)


def test_the_last_seat_must_bet_if_nobody_has():
    assert play(VEGAS, "", "sit out, sit out", seats=3).legal_moves == ("bet",)
    assert play(VEGAS, "", "bet 20, sit out", seats=3).legal_moves == ("bet", "sit out")


def test_a_seat_with_no_cash_is_passed_over():
    first_broke = play(VEGAS, "9 10 10 7 10 9", "bet 500, bet 20, stand, stand", seats=2)
    assert (first_broke.turn, first_broke.legal_moves) == (1, ("bet",))
    last_broke = play(VEGAS, "10 9 10 10 7 9", "bet 20, bet 500, stand, stand", seats=2)
    assert (last_broke.turn, last_broke.legal_moves) == (0, ("bet",))


def test_a_second_hand_is_passed_over_when_the_first_takes_all_the_cash():
    assert hands(play(VEGAS, "10 9 8 7", "bet 500", seats=TWO_HANDS)) == [["10 8"], []]


@pytest.mark.parametrize(
    ("cards", "moves", "legal"),
    [
        ("5 5 6 5 5 6", "bet 150, bet 150", "hit stand split double surrender"),
        ("5 5 6 5 5 6", "bet 150, bet 250", "hit stand surrender"),
        ("5 5 6 5 5 6 9", "bet 150, bet 150, double", "hit stand surrender"),
        ("5 5 A 5 5 6", "bet 200, bet 200, decline", "insure decline"),
        ("5 5 A 5 5 6", "bet 200, bet 200, insure", "hit stand surrender"),
    ],
)
def test_two_seats_of_one_player_share_the_cash(cards, moves, legal):
    assert play(VEGAS, cards, moves, seats=TWO_HANDS).legal_moves == tuple(legal.split())


def test_the_deal_goes_round_the_playing_seats_twice():
    table = play(VEGAS, "2 3 4 5 6 7", "bet 20, sit out, bet 20", seats=3)
    assert (hands(table), ranks(table.view.dealer.cards)) == ([["2 5"], [], ["3 6"]], "4 ?")


def test_the_dealers_21_ends_the_round_for_everyone():
    table = play(VEGAS, "5 A K 6 K A", "bet 20, bet 20", seats=2)
    assert (table.view.phase, cash(table)) == (Phase.RESULT, ["$480", "$500"])


def test_a_seat_plays_all_its_hands_before_the_next_and_has_its_own_limit():
    table = play("classic", "8 9 6 8 9 7 2 3", "bet 20, bet 20, split, stand", seats=2)
    assert (table.turn, hands(table)) == (0, [["8 2", "8 3"], ["9 9"]])
    table.apply(Move.STAND)
    assert (table.turn, table.legal_moves) == (1, ("hit", "stand", "split"))


def test_nobody_is_paid_before_the_round_ends():
    table = play(VEGAS, "A 10 9 6 K 6 9 10", "bet 20, bet 20, bet 20, surrender", seats=3)
    assert (table.turn, cash(table)) == (2, ["$480"] * 3)


@pytest.mark.parametrize(
    ("cards", "moves", "after", "dealer"),
    [
        ("A 10 9 K 6", "surrender", "$530 $490", "9"),
        ("10 10 A 6 6 K", "decline, insure, surrender, surrender", "$490 $510", "A K"),
        ("10 10 A 6 6 5", "insure, decline, surrender, surrender", "$480 $490", "A 5"),
        ("10 10 10 6 9 A", "surrender, stand", "$490 $480", "10 A"),
        ("A 10 5 K 9 6 K", "stand", "$530 $480", "5 6 K"),
    ],
)
def test_with_no_hole_card_any_seat_can_call_for_the_second_card(cards, moves, after, dealer):
    table = play(rules(VEGAS, hole_card=False), cards, f"bet 20, bet 20, {moves}", seats=2)
    assert (cash(table), ranks(table.view.dealer.cards)) == (after.split(), dealer)


@pytest.mark.parametrize(("is_computer", "phase"), [(False, "result"), (True, "game_over")])
def test_the_game_is_over_when_no_person_has_cash(is_computer, phase):
    seats = [Seat("Ada"), Seat("Owl", is_computer=is_computer)]
    table = play(VEGAS, "9 10 10 7 10 9", "bet 500, bet 20, stand, stand", seats=seats)
    assert table.view.phase == phase


def test_events_say_which_seat_they_are_about():
    table = play(VEGAS, "10 9 A 10 9 7", seats=2)
    moves = parse_moves("bet 20, bet 40, insure, insure, stand")
    events = [event for move in moves for event in table.apply(move)]
    assert [(event.what.name, event.seat) for event in events if event.what.name != "DEALT"] == [
        ("STAKED", 0), ("TURN_PASSED", 1), ("STAKED", 1), ("PHASE", None), ("PHASE", None),
        ("STAKED", 0), ("TURN_PASSED", 1), ("STAKED", 1),
        ("INSURANCE_LOST", 0), ("INSURANCE_LOST", 1), ("TURN_PASSED", 0), ("TURN_PASSED", 1),
    ]  # fmt: skip


def test_a_view_of_another_seat_is_the_same_moment():
    view = play(VEGAS, "10 9 6 10 8 7", "bet 20, bet 40", seats=2).view
    other = view.for_seat(1)
    assert (other.seat, other.turn, other.stake, other.legal_moves) == (1, 0, 4000, ())
    assert (other.seats, other.seen, other.for_seat(0)) == (view.seats, view.seen, view)
    assert hand_status(other, other.hands[0]) == "Your hand"
    with pytest.raises(BadInput, match="0 to 1"):
        view.for_seat(2)


def test_a_replaced_field_shows_in_the_seats():
    view = replace(play(VEGAS, "", "bet 20", seats=2).view, cash=7, legal_moves=())
    assert ([seat.cash for seat in view.seats], view.turn) == ([48000, 7], None)


def test_the_count_takes_in_the_other_seats_cards():
    assert count_of(play(VEGAS, "10 5 7 8 4 K", "bet 20, bet 20", seats=2).view).running == 1


def test_the_odds_take_in_the_other_seats_cards():
    view = play("classic", "10 5 K 6 5 9", "bet 20, bet 20", seats=2).view
    own, other = (seat.hands[0].cards for seat in view.seats)
    alone = position(view.rules, own, view.dealer.face_up)
    assert odds_of(view) == odds_of(replace(alone, discards=other)) != odds_of(alone)


def test_the_odds_are_estimates_when_later_seats_may_use_up_the_shoe():
    cards = parse_cards("10 5 K 6 5 9", 1)
    discards = [card for card in DECK if card not in cards][:-6]
    table = Table(rules(), rng=Random(0), cards=cards, discards=discards, seats=2)
    table.apply(Bet(2000))
    table.apply(Bet(2000))
    assert odds_of(table.view).estimated == {"hit", "stand"}
    table.apply(Move.STAND)
    assert odds_of(table.view).estimated <= {"split"}


def greedy_round(hole_card, discards=""):
    """Yields the table and its events, while seven pairs split and hit until the deck is gone."""
    one_deck = rules(max_hands=4, hole_card=hole_card)
    table = play(one_deck, "2 3 4 5 6 7 8 9 2 3 4 5 6 7 8", discards=discards, seats=7)
    for _ in range(7):
        table.apply(Bet(2000))
    while Move.HIT in table.legal_moves:
        yield table, table.apply(Move.SPLIT if Move.SPLIT in table.legal_moves else Move.HIT)


@pytest.mark.parametrize("discards", ["", "K K"])
@pytest.mark.parametrize("hole_card", [True, False])
def test_with_no_discards_a_fresh_shoe_comes_in(hole_card, discards):
    fresh = []
    for table, events in greedy_round(hole_card, discards):
        fresh += [event.view for event in events if event.view.from_earlier_shoe]
        assert Counter(table.seen) == Counter(table.view.seen)
    assert (fresh[0].shoe_size, fresh[0].seen, count_of(fresh[0]).running) == (52, (), 0)
    assert len(fresh[0].from_earlier_shoe) == (51 if hole_card else 52)
    assert all(len(view.seen) + view.shoe_size == 52 for view in fresh)
    table.start_round()
    assert Counter(table.view.discards) == Counter(fresh[-1].seen)
    assert (table.view.shoe_size, table.view.from_earlier_shoe) == (fresh[-1].shoe_size, ())


@pytest.mark.parametrize("hole_card", [True, False])
def test_the_odds_follow_a_fresh_shoe(hole_card):
    views = (table.view for table, _ in greedy_round(hole_card))
    view = next(view for view in views if view.from_earlier_shoe and view.legal_moves)
    # The same decision, had the cards in sight been dealt from a second deck in the shoe.
    alike = replace(view, rules=replace(view.rules, decks=2), from_earlier_shoe=())
    assert odds_of(view).values == pytest.approx(odds_of(alike).values)


@pytest.mark.parametrize("copied", [copy.copy, lambda table: pickle.loads(pickle.dumps(table))])
def test_a_copys_seats_share_cash_with_each_other_and_not_with_the_original(copied):
    table = play(VEGAS, seats=TWO_HANDS)
    twin = copied(table)
    twin.apply(Bet(2000))
    assert (cash(twin), cash(table)) == (["$480", "$480"], ["$500", "$500"])


def random_game(table_rules, seats, seed, moves=60):
    """Yields the table, each random move that was made on it, and that move's events."""
    table, rng = Table(table_rules, rng=Random(seed), seats=seats), Random(seed + 1)
    for _ in range(moves):
        if not (legal := table.legal_moves):
            return
        move = Move.SPLIT if Move.SPLIT in legal else rng.choice([*legal, legal[0]])
        if move is Move.BET:
            move = Bet(rng.choice([least_bet] * 9 + [most_bet])(table_rules, table.cash))
        yield table, move, table.apply(move)


few_games = settings(max_examples=15, phases=UNSHRUNK, derandomize=True)
seeds = st.integers(0, 2**32)


@few_games
@given(in_turn_tables, st.lists(st.sampled_from("ABCD"), min_size=2, max_size=7), seeds)
def test_no_players_cent_appears_or_vanishes(table_rules, players, seed):
    banked = dict.fromkeys(players, table_rules.starting_cash * 100)
    nets = Counter()
    for _, _, events in random_game(table_rules, [Seat(name) for name in players], seed):
        for event in events:
            if event.what is Happened.SWEPT:
                banked = {name: cents + nets[name] for name, cents in banked.items()}
            seats = [(name, event.view.for_seat(index)) for index, name in enumerate(players)]
            nets, stakes = Counter(), Counter()
            for name, seat in seats:
                nets[name] += seat.net
                stakes[name] += seat.stake
            for name, seat in seats:
                assert 0 <= seat.cash == banked[name] + nets[name] - stakes[name]


@few_games
@given(in_turn_tables, st.integers(2, 7), seeds)
def test_a_seat_makes_what_its_cards_would_have_made_alone(table_rules, seats, seed):
    cards, moves = [[] for _ in range(seats)], [[] for _ in range(seats)]
    turn = 0
    for table, move, events in random_game(table_rules, seats, seed):
        moves[turn].append(move)
        turn = table.turn
        for event in events:
            if event.what is Happened.DEALT and event.seat is not None:
                cards[event.seat].append(event.view.hands[event.hand].cards[-1])
            if event.what is Happened.PAID:
                for index in range(seats):
                    if cards[index]:
                        assert_same_alone(event.view.for_seat(index), cards[index], moves[index])
                cards, moves = [[] for _ in range(seats)], [[] for _ in range(seats)]


def assert_same_alone(seat, cards, moves):
    up, *drawn = seat.dealer.cards
    hole = [drawn.pop(0)] if seat.rules.hole_card else []
    order = [cards[0], up, cards[1], *hole, *cards[2:], *drawn]
    alone = Table(replace(seat.rules, decks=8), cash=seat.cash - seat.net, cards=order)
    for move in moves:
        alone.apply(move)
    assert (alone.view.hands, alone.view.net) == (seat.hands, seat.net)


@few_games
@given(in_turn_tables, st.integers(2, 7), seeds)
def test_an_illegal_move_changes_nothing(table_rules, seats, seed):
    for table, _, events in random_game(table_rules, seats, seed, moves=30):
        illegal = [move for move in Move if move not in table.legal_moves]
        for move in (*illegal, Move.BET, Bet(table.cash + 100)):
            with pytest.raises(IllegalMove, match=r"\w+.*\.$"):
                table.apply(move)
        assert table.view == events[-1].view
        assert (table.turn, table.glance) == (table.view.turn, table.view.glance)
