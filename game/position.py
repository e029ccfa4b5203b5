"""A view of a position that is described, not played."""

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

_PLENTY = 100 * DOLLAR  # for a bet of $1: enough for every split and double


def position(
    rules: Rules, cards: Sequence[Card], dealer: Sequence[Card], seen: Sequence[Card] = ()
) -> View:
    """The player's turn with an unsplit hand, against the dealer's face-up cards."""
    hand, shown = Hand.of(cards, bet=DOLLAR), Hand.of(dealer)
    hole = (None,) if rules.hole_card else ()
    return View(
        rules=rules,
        phase=Phase.PLAYER_TURN,
        cash=_PLENTY,
        hands=(HandView.of(hand, paid=False),),
        dealer=DealerView((dealer[0], *hole, *dealer[1:]), shown.total, shown.soft),
        # A dealer with a second face-up card has been hit, so the time to split is past.
        legal_moves=hand_moves(rules, hand, 1, _PLENTY if len(dealer) == 1 else 0, dealer[0]),
        insurance=0,
        insurance_net=0,
        statistics=Statistics(),
        shoe_size=52 * rules.decks - len(cards) - len(dealer) - len(hole) - len(seen),
        discards=tuple(seen),
        recycled=(),
    )


def after_the_bet(view: View) -> View:
    """The decision that will follow the bet, for a hand that was dealt before it."""
    turn = position(view.rules, view.hands[0].cards, view.dealer.face_up, view.discards)
    return replace(turn, recycled=view.recycled)


def next_decision(view: View) -> View | None:
    """The choice of move that is at hand, or that follows the bet or the insurance question."""
    if Move.STAND in view.legal_moves:
        return view
    if not (view.legal_moves and view.live_hands) or 21 in (view.hands[0].total, view.dealer.total):
        return None
    if Move.BET in view.legal_moves:
        return after_the_bet(view)
    hand = Hand.of(view.hands[0].cards, view.hands[0].bet)
    legal = hand_moves(view.rules, hand, 1, view.cash, view.dealer.face_up[0])
    return replace(view, legal_moves=legal)
