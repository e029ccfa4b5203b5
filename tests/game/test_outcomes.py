"""Why each hand won or lost, where it stood, and what the tally makes of it."""

import pytest

from game.hand import Outcome
from game.payout import against_natural, showdown
from tests.support.playing import play, ranks, rules


@pytest.mark.parametrize(
    ("table", "cards", "moves", "status", "outcome", "net"),
    [
        ("classic", "A 9 K 7", "", "stood", "blackjack", 2000),
        ("classic", "10 A 9 K", "", "stood", "dealer_blackjack", -2000),
        ("classic", "A A K K", "", "stood", "lost_tie", -2000),
        ("classic", "10 10 9 6 5", "stand", "stood", "lower", -2000),
        ("classic", "10 10 9 8", "stand", "stood", "higher", 2000),
        ("classic", "10 10 9 6 6", "stand", "stood", "dealer_bust", 2000),
        ("classic", "10 10 6 6 6", "hit", "bust", "bust", -2000),
        ("no-dice", "5 A 4 K", "", "stood", "dealer_blackjack", -2000),
        ("no-dice", "10 10 6 9 5 A", "hit", "won", "twenty_one", 2000),
        ("no-dice", "10 10 6 9 5 2", "hit", "won", "both_21", 4000),
        ("no-dice", "10 10 2 6 3 6", "hit", "won", "dealer_bust", 2000),
        ("no-dice", "10 10 6 6 6 6", "hit", "bust", "bust", -2000),
        ("vegas-strip", "10 K 9 A", "", "stood", "dealer_blackjack", -2000),
        ("vegas-strip", "10 10 9 9", "stand", "stood", "push", 0),
        ("vegas-strip", "10 10 2 6 K", "double", "bust", "bust", -4000),
        ("vegas-strip", "10 10 6 6", "surrender", "surrendered", "surrender", -1000),
    ],
)
def test_how_a_hand_ends(table, cards, moves, status, outcome, net):
    view = play(table, cards, f"bet 20, {moves}").view
    assert [(hand.status, hand.outcome, hand.net) for hand in view.hands] == [
        (status, outcome, net)
    ]
    assert len(view.face_up) == len(cards.split())


def test_bare_totals_are_not_blackjacks():
    assert showdown(rules(), 21, 20) is Outcome.HIGHER
    assert showdown(rules(), 20, 21) is Outcome.LOWER


@pytest.mark.parametrize(
    ("table", "with_21", "without"),
    [("classic", -1, -1), ("no-dice", 2, -1), ("vegas-strip", 0, -1)],
)
def test_what_an_opening_hand_gains_against_the_dealers_21(table, with_21, without):
    assert against_natural(rules(table), my_natural=True) == with_21
    assert against_natural(rules(table), my_natural=False) == without


def test_lost_insurance_counts_against_the_round_at_once():
    view = play("vegas-strip", "10 A 9 7", "bet 40, insure").view
    assert (view.cash, view.stake, view.insurance, view.net) == (44000, 4000, 0, -2000)


def test_the_dealer_plays_for_a_standing_hand_beside_a_bust_one():
    view = play("classic", "8 10 8 6 10 K 9 K", "bet 20, split, hit, stand").view
    assert (ranks(view.dealer.cards), view.cash) == ("10 6 K", 50000)


def test_the_tally_keeps_the_largest_payoff_and_loss_through_later_hands():
    cards = "A 9 K 7  9 K 9 A  A K K A  9 K 9 A  A 9 K 7  A K K A"
    tally = play("vegas-strip", cards, "bet 40, bet 50" + ", bet 20" * 4).view.statistics
    assert (tally.won, tally.lost, tally.pushed, tally.played) == (2, 2, 2, 6)
    assert (tally.largest_payoff, tally.largest_loss) == (6000, 5000)
