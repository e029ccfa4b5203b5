"""Classic and No Dice, beyond the worked rounds."""

import pytest

from game import BadBet, Bet, IllegalMove, Move, Phase
from game import result_words as results
from game.events import Happened
from game.hand import Status
from tests.support.playing import play, ranks, rules


@pytest.mark.parametrize(
    ("cash", "cents", "fault"),
    [
        (50000, 1900, "below the minimum. Bet whole dollars from .20 to .500"),
        (50000, 50100, "more than you have"),
        (50000, 2050, "has cents"),
        (1250, 1200, "all your cash, .12.50"),
        (50000, 2000.0, "whole number"),
    ],
)
def test_a_bad_bet_says_what_is_allowed(cash, cents, fault):
    with pytest.raises(BadBet, match=fault):
        play("classic", cash=cash).apply(Bet(cents))


@pytest.mark.parametrize("cash", [1, 1250, 53750])
def test_all_the_cash_can_always_be_bet_and_losing_it_ends_the_game(cash):
    game = play("classic", "10 10 7 9", cash=cash)
    game.apply(Bet(cash))
    game.apply(Move.STAND)
    assert (game.view.phase, game.view.cash, game.legal_moves) == (Phase.GAME_OVER, 0, ())
    with pytest.raises(IllegalMove, match="game is over"):
        game.start_round()


@pytest.mark.parametrize(
    ("cards", "moves", "why"),
    [
        ("K 5 10 5", "bet 20", "same rank"),
        ("8 5 9 5", "bet 20", "Only a pair"),
        ("8 5 8 5", "bet 251", "cash for one more"),
        ("8 5 8 5 8", "bet 20, split", "at most 2 hands"),
        ("2 5 2 5 2", "bet 20, hit", "Only a pair"),
    ],
)
@pytest.mark.parametrize("table", ["classic", "no-dice"])
def test_when_a_split_is_refused(table, cards, moves, why):
    with pytest.raises(IllegalMove, match=why):
        play(table, f"{cards} 3", moves).apply(Move.SPLIT)


def test_a_split_hand_gets_its_second_card_when_its_turn_comes():
    view = play("classic", "8 10 8 7 3", "bet 20, split").view
    assert [ranks(hand.cards) for hand in view.hands] == ["8 3", "8"]
    assert [hand.status for hand in view.hands] == [Status.LIVE, Status.WAITING]
    assert (view.cash, view.stake) == (46000, 4000)


@pytest.mark.parametrize(
    ("table", "order"),
    [
        ("classic", "dealing betting dealing player_turn dealer_turn result"),
        ("no-dice", "dealing betting dealing player_turn dealer_turn result"),
    ],
)
def test_the_engine_announces_every_phase(table, order):
    game = play(table, "K 10 Q 9 K 10 Q 9", "bet 20, stand")
    events = [*game.start_round(), *game.apply(Bet(2000)), *game.apply(Move.STAND)]
    assert [e.view.phase for e in events if e.what is Happened.PHASE] == order.split()


def test_no_dice_deals_before_the_bet():
    view = play("no-dice", "5 9 4 K").view
    assert view.phase is Phase.BETTING
    assert (ranks(view.hands[0].cards), ranks(view.dealer.cards)) == ("5 4", "9 ?")


def test_no_dice_shows_the_dealers_21_before_the_bet():
    view = play("no-dice", "5 A 4 K").view
    assert ranks(view.dealer.cards) == "A K"
    assert results.lost_before_the_bet(view)
    assert not results.lost_before_the_bet(play("no-dice", "A A K K").view)


def test_a_dealer_who_is_hit_to_21_has_not_won_yet():
    game = play("no-dice", "5 10 4 6 2 5 2 K", "bet 20, hit")
    assert (game.view.phase, ranks(game.view.dealer.cards)) == (Phase.PLAYER_TURN, "10 ? 5")
    game.apply(Move.HIT)
    assert game.view.cash == 52000


def test_a_hand_that_won_early_keeps_its_payment_secret():
    game = play("no-dice", "8 10 8 6 3 2 K 2 5", "bet 20, split, hit")
    first = game.view.hands[0]
    assert (first.status, first.net, game.view.cash) == (Status.WON, None, 46000)
    game.apply(Move.STAND)
    assert [hand.net for hand in game.view.hands] == [4000, -2000]


def test_together_with_pushes_still_pays_21_against_21_double():
    table = rules("no-dice", ties="push")
    assert play(table, "10 10 8 8", "bet 20, stand").view.cash == 50000
    assert play(table, "A A K Q", "bet 20").view.cash == 54000


@pytest.mark.parametrize(
    ("table", "cards", "moves", "said"),
    [
        ("classic", "K 7 Q 2 J", "bet 40, stand", "You win $40 Your 20 beats the dealer’s 19."),
        ("classic", "10 6 6 10 K", "bet 20, hit", "BUST! Your 26 is over 21. Dealer wins $20."),
        ("classic", "10 10 8 8", "bet 20, stand", "and the dealer wins ties."),
        ("classic", "8 10 8 8 3 K 9", "bet 50, split, hit, stand", "You break even"),
        ("no-dice", "A A K Q", "bet 100", "You win $200 Your 21 against the dealer’s 21 pays 2:1."),
    ],
)
def test_the_result_says_who_won_how_much_and_why(table, cards, moves, said):
    view = play(table, cards, moves).view
    assert said in f"{results.headline(view)} {results.reason(view)}"


@pytest.mark.parametrize("table", ["classic", "no-dice"])
def test_one_deck_is_played_to_the_end_and_the_dealer_stands_on_soft_17(table):
    view = play(table, "10 A 8 6", "bet 20, stand").view
    assert (view.rules.decks, view.rules.penetration) == (1, 1)
    assert (ranks(view.dealer.cards), view.cash) == ("A 6", 52000)


@pytest.mark.parametrize("cards", ["KS 10S QS 9S", "KH 10C QD 9S"])
def test_suits_never_matter(cards):
    assert play("classic", cards, "bet 20, stand").view.cash == 52000


def test_the_dealer_draws_nothing_when_no_hand_is_standing():
    assert ranks(play("classic", "10 2 6 3 K", "bet 20, hit").view.dealer.cards) == "2 3"
