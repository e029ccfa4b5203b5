"""This module builds views of decisions that are described or foreseen, without playing them."""

from collections.abc import Sequence
from dataclasses import replace

from game.cards import Card
from game.hand import Hand
from game.legality import hand_moves
from game.money import DOLLAR
from game.moves import Move
from game.rules import Rules
from game.statistics import Statistics
from game.view import DealerView, HandView, Phase, View

#: With a bet of $1, this many cents cover every split and double.
_AMPLE_CASH = 100 * DOLLAR


def position(
    rules: Rules, cards: Sequence[Card], dealer: Sequence[Card], seen: Sequence[Card] = ()
) -> View:
    """Return a view of the turn of a lone player who holds `cards`, unsplit, with a $1 bet.

    `dealer` is the dealer's face-up cards, and `seen` is the discard pile.
    """
    hand, shown = Hand.of(cards, bet=DOLLAR), Hand.of(dealer)
    hole = (None,) if rules.hole_card else ()
    return View(
        rules=rules,
        phase=Phase.PLAYER_TURN,
        cash=_AMPLE_CASH,
        hands=(HandView.of(hand, paid=False),),
        dealer=DealerView((dealer[0], *hole, *dealer[1:]), shown.total, shown.soft),
        # A dealer with a second face-up card has been hit, so the time to split is past.
        legal_moves=hand_moves(rules, hand, 1, _AMPLE_CASH if len(dealer) == 1 else 0, dealer[0]),
        insurance=0,
        insurance_net=0,
        statistics=Statistics(),
        shoe_size=52 * rules.decks - len(cards) - len(dealer) - len(hole) - len(seen),
        discards=tuple(seen),
        recycled=(),
    )


def after_the_bet(view: View) -> View:
    """Return the decision that will follow the bet, for a hand that was dealt before it."""
    turn = position(view.rules, view.hands[0].cards, view.dealer.face_up, view.discards)
    return replace(turn, recycled=view.recycled)


def next_decision(view: View) -> View | None:
    """Return a view of the choice of move at hand, or of the one after the bet or insurance.

    Return None if no hand has been dealt, or if an opening 21 leaves nothing to choose.
    """
    if Move.STAND in view.legal_moves:
        return view
    if not (view.legal_moves and view.live_hands) or 21 in (view.hands[0].total, view.dealer.total):
        return None
    if Move.BET in view.legal_moves:
        return after_the_bet(view)
    hand = Hand.of(view.hands[0].cards, view.hands[0].bet)
    legal = hand_moves(view.rules, hand, 1, view.cash, view.dealer.face_up[0])
    return replace(view, legal_moves=legal)


def from_a_fresh_shoe(view: View) -> View:
    """Return the same decision, had only the live hands and the dealer's cards been dealt."""
    hands = tuple(
        hand if hand in view.live_hands else replace(hand, cards=()) for hand in view.hands
    )
    dealt = len(view.dealer.cards) + sum(len(hand.cards) for hand in hands)
    return replace(
        view,
        hands=hands,
        shoe_size=52 * view.rules.decks - dealt,
        discards=(),
        recycled=(),
        seat=0,
        other_seats=(),
        from_earlier_shoe=(),
    )
