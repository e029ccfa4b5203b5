"""This module puts a round into words for the seat that a view is about: who won, and why."""

from collections import defaultdict

from game.hand import WINS, Outcome, Status
from game.money import EVEN, dollars, signed
from game.payout import BOTH_21_PAYS, INSURANCE_COSTS, INSURANCE_PAYS, against_natural
from game.text import counted, listed
from game.view import HandView, Phase, View

#: The sentence that explains each outcome of an unsplit hand.
_REASONS = {
    Outcome.BLACKJACK: "Blackjack! Your opening 21 {pays}.",
    Outcome.TWENTY_ONE: "You made exactly 21.",
    Outcome.BOTH_21: f"Your 21 against the dealer’s 21 pays {BOTH_21_PAYS}.",
    Outcome.DEALER_BUST: "The dealer busts with {theirs}.",
    Outcome.HIGHER: "Your {mine} beats the dealer’s {theirs}.",
    Outcome.PUSH: "You both have {mine}, so your bet comes back.",
    Outcome.LOST_TIE: "You both have {mine}, and the dealer wins ties.",
    Outcome.LOWER: "The dealer’s {theirs} beats your {mine}.",
    Outcome.DEALER_BLACKJACK: "The dealer has an opening 21{over_21}.",
    Outcome.BUST: "Your {mine} is over 21.",
    Outcome.SURRENDER: "You surrendered, so half your bet comes back.",
}
#: The verb for one split hand and for several, where it is not plain winning or losing.
_SPLIT_VERBS = {
    Outcome.BOTH_21: (f"pays {BOTH_21_PAYS}", f"pay {BOTH_21_PAYS}"),
    Outcome.PUSH: ("pushes", "push"),
    Outcome.LOST_TIE: ("loses the tie", "lose the tie"),
    Outcome.BUST: ("is bust", "are bust"),
}
#: How to speak of all of a seat's hands, by their number.
_EVERY_HAND = {2: "Both hands", 3: "All three hands", 4: "All four hands"}
#: The tag for a hand that is not yet paid, by its status.
_STATUSES = {
    Status.WAITING: "Waiting",
    Status.STOOD: "Stood",
    Status.SURRENDERED: "Surrendered",
    Status.WON: "Wins",
}


def _all_bust(view: View) -> bool:
    return all(hand.outcome is Outcome.BUST for hand in view.hands)


def headline(view: View) -> str:
    """Return the short line that announces a paid round, such as "You win $20" or "Push"."""
    if _all_bust(view):
        return "BUST!"
    is_push = not view.net and all(hand.outcome is Outcome.PUSH for hand in view.hands)
    return "Push" if is_push else net_headline(view.net)


def net_headline(net: int) -> str:
    """Return the short line for a round that made `net` cents, such as "Dealer wins $20"."""
    if net > 0:
        return f"You win {dollars(net)}"
    return f"Dealer wins {dollars(-net)}" if net else "You break even"


def reason(view: View) -> str:
    """Return the sentences that say why a paid round ended as it did. The seat must have played."""
    first = view.hands[0]
    if view.insurance_net and is_even_money(view):
        return "You took even money on your blackjack."
    if len(view.hands) > 1:
        sentences = [_split_reason(view)]
    else:
        assert first.outcome is not None
        pays = view.rules.blackjack_pays
        prize = "wins at once" if pays == EVEN else f"pays {pays}"
        over_21 = ", which beats a drawn 21" if first.total == 21 else ""
        template = _REASONS[first.outcome]
        sentences = [
            template.format(mine=first.total, theirs=view.dealer.total, pays=prize, over_21=over_21)
        ]
    if view.insurance_net:
        verb = "pays" if view.insurance_net > 0 else "loses"
        sentences.append(f"Insurance {verb} {dollars(abs(view.insurance_net))}.")
    if _all_bust(view):
        in_all = " in all" if view.insurance_net else ""
        sentences.append(f"Dealer wins {dollars(-view.net)}{in_all}.")
    return " ".join(sentences)


def _split_reason(view: View) -> str:
    """Return the sentences that give the dealer's total and what became of each split hand."""
    if _all_bust(view):
        return "Every hand is over 21."
    total = view.dealer.total
    has = "an opening 21" if (total, len(view.dealer.cards)) == (21, 2) else total
    dealer = f"The dealer busts with {total}." if total > 21 else f"The dealer has {has}."
    totals_by_verb: dict[tuple[str, str], list[str]] = defaultdict(list)
    for hand in view.hands:
        assert hand.outcome is not None
        usual = ("wins", "win") if hand.outcome in WINS else ("loses", "lose")
        totals_by_verb[_SPLIT_VERBS.get(hand.outcome, usual)].append(str(hand.total))
    if len(totals_by_verb) == 1:
        ((_, verb),) = totals_by_verb
        return f"{dealer} {_EVERY_HAND[len(view.hands)]} {verb}."
    parts = [
        f"{listed(totals, 'and')} {many if len(totals) > 1 else one}"
        for (one, many), totals in totals_by_verb.items()
    ]
    return f"{dealer} Your {'; '.join(parts)}."


def hand_status(view: View, hand: HandView) -> str:
    """Return a word or two for the tag under one of the player's hands."""
    if hand.total > 21:
        return "BUST!" if hand.net is None or len(view.hands) == 1 else f"BUST! {signed(hand.net)}"
    if hand.net is not None:
        if hand.outcome is Outcome.PUSH:
            return "Push"
        return f"{'Wins' if hand.outcome in WINS else 'Loses'} {dollars(abs(hand.net))}"
    if view.has_blackjack:
        return "Blackjack"
    if hand.status is Status.LIVE:
        is_others_turn = view.turn not in (None, view.seat)
        return (
            "Your move" if view.phase is Phase.PLAYER_TURN and not is_others_turn else "Your hand"
        )
    return "Doubled" if hand.doubled else _STATUSES[hand.status]


def dealer_status(view: View) -> str:
    """Return a word or two for the tag under the dealer's hand."""
    dealer = view.dealer
    if dealer.total > 21:
        return "Dealer busts"
    if None in dealer.cards or len(dealer.cards) < 2:
        return "Showing"
    if dealer.total == 21 and len(dealer.cards) == 2:
        return "Blackjack"
    # Against a blackjack the dealer only shows the cards, unless the table plays together.
    seats = map(view.for_seat, range(len(view.seats)))
    contested = (seat for seat in seats if view.rules.together or not seat.has_blackjack)
    played = any(hand.status is Status.STOOD for seat in contested for hand in seat.hands)
    stood = played and not view.rules.dealer_draws(dealer.total, dealer.soft)
    return "Dealer stood" if stood else "Dealer’s hand"


def lost_before_the_bet(view: View) -> bool:
    """Return whether the dealer already shows a 21 that the hand to be bet on cannot match."""
    return bool(view.hands) and view.dealer.total == 21 and view.hands[0].total < 21


def is_even_money(view: View) -> bool:
    """Return whether insuring this hand wins exactly the bet, whatever the dealer has."""
    stake = float(INSURANCE_COSTS)
    against_21 = against_natural(view.rules, my_natural=True) + stake * float(INSURANCE_PAYS)
    otherwise = float(view.rules.blackjack_pays) - stake
    return view.has_blackjack and against_21 == otherwise == 1


def insurance_label(view: View) -> str:
    """Return the name of the move that takes insurance: "Even money" or "Insure"."""
    return "Even money" if is_even_money(view) else "Insure"


def insurance_offer(view: View) -> tuple[str, str]:
    """Return the question that offers insurance, and a sentence that gives its terms."""
    bet = view.hands[0].bet
    if is_even_money(view):
        return f"Take {dollars(bet)} for sure?", "It is paid whatever the dealer has."
    terms = f"It pays {INSURANCE_PAYS} on a dealer blackjack."
    return f"Insurance for {dollars(INSURANCE_COSTS.of(bet))}?", terms


def farewell_words(name: str, cash: int, hands: int) -> str:
    """Return the line for a player who leaves with `cash` cents after this many hands."""
    return f"{name} leaves with {dollars(cash)} after {counted(hands, 'hand')}."
