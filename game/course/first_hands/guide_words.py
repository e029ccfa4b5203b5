"""This module has what the guide says at each moment of the three guided hands."""

from typing import NamedTuple

from game.cards import Card
from game.course.first_hands.hands import STAGED_HANDS, guided_move
from game.course.first_hands.words import dealer_rule
from game.hand import Hand, Outcome
from game.money import DOLLAR, dollars
from game.moves import Move
from game.view import View

PURPOSE = "First hands"
MEDAL = "Hands played"
NOT_ALL_IN = "Never bet all that you have. Keep some chips for the next hand."
FINISHED = (
    "Well played!",
    "You know how blackjack is played. What is left is to learn which move is best, and the next "
    "lessons give you that as a few simple rules.",
)
LEARNED = (
    "Hit to take a card, and stand to stop.",
    "The dealer plays last, by a fixed rule.",
    "An ace counts 11, until that would bust you.",
    "Over 21 is a bust, and loses at once.",
    "21 in your first two cards is a blackjack.",
)
_RANK_NAMES = {"A": "an ace", "8": "an 8", "J": "a jack", "Q": "a queen", "K": "a king"}


class GuideLine(NamedTuple):
    """The guide says a short `call`, and then `more` to explain it."""

    call: str
    more: str


def label(number: int) -> str:
    """Return the small heading of the guide's panel in the hand with this index."""
    return f"Guide  ·  Hand {number + 1} of {len(STAGED_HANDS)}"


def _named(card: Card) -> str:
    return _RANK_NAMES.get(card.rank, f"a {card.rank}")


def at_the_bet(view: View, piled: int) -> GuideLine:
    """Return what the guide says before a bet, with `piled` cents in the circle."""
    if not view.statistics.played:
        least = dollars(view.rules.min_bet * DOLLAR)
        return GuideLine(
            f"First, bet {least}. Press Deal.",
            f"{least} is the smallest bet here. The chips piled in the circle add up to "
            f"{dollars(piled)}, and Deal makes that your current bet. Your {dollars(view.cash)} "
            "of cash is for practice: nothing real is at stake.",
        )
    return GuideLine(
        "Bet on the next hand.",
        f"You now have {dollars(view.cash)}. Press Deal to bet the same again, or first use "
        "the chips below to choose another amount.",
    )


def at_a_decision(view: View) -> GuideLine:
    """Return what has just happened to the player's hand, and what to do about it."""
    hand, shown = view.hands[0], _named(view.dealer.face_up[0])
    total, latest = hand.total, _named(hand.cards[-1])
    if guided_move(view) is Move.STAND:
        return GuideLine(
            f"Now you have {total}. Press Stand.",
            f"Your hit brought {latest}, and {total} is close to 21. "
            "To stand is to take no more cards.",
        )
    if hand.soft:
        return GuideLine(
            f"You have a soft {total}. Press Hit.",
            "Your ace counts 11 for now. One more card cannot bust you, because the ace can "
            "drop to 1.",
        )
    if Hand.of(hand.cards[:-1]).soft:
        return GuideLine(
            f"Your ace now counts 1, so you have a hard {total}. Press Hit.",
            f"With the ace as 11, {latest} would have made {total + 10}. Another card is a risk, "
            f"but against {shown}, standing on {total} loses even more often.",
        )
    second = "hides a second card" if view.rules.hole_card else "takes a second card after you"
    return GuideLine(
        f"Your cards add up to {total}. Press Hit.",
        f"The tag under your cards has your total, and “Your move” means that it is your turn. The "
        f"dealer shows {shown}, and {second}. "
        f"{total} is a long way from 21, so hit: take another card.",
    )


def instead_of(move: Move, view: View) -> GuideLine:
    """Return why the guide does not let the player make `move` just now."""
    total, call = view.hands[0].total, f"Not this time. Press {guided_move(view).title()}."
    if move is Move.HIT:
        return GuideLine(call, f"On {total}, almost any card would take you over 21, and lose.")
    if move is Move.STAND:
        return GuideLine(
            call,
            f"The dealer never stops below 17, so {total} could win only if the dealer went over "
            "21. Another card gives you a better chance.",
        )
    return GuideLine(call, "These first hands need only two moves, Hit and Stand.")


def before_the_dealer(view: View) -> GuideLine:
    """Return what the guide says when the player has stood, before the dealer plays."""
    first = "turns over the hidden card" if view.rules.hole_card else "takes a second card"
    return GuideLine(
        f"You stand on {view.hands[0].total}. Now it is the dealer’s turn.",
        f"The dealer {first}, and then has no choices to make. {dealer_rule(view.rules)}",
    )


def while_the_dealer_plays(view: View) -> GuideLine:
    """Return a commentary on the dealer's cards as they stand."""
    hand, (total, soft) = view.hands[0], (view.dealer.total, view.dealer.soft)
    if hand.total > 21:
        return GuideLine(f"{hand.total} is over 21.", "The dealer has no need to play.")
    if view.has_blackjack:
        return GuideLine("21 in two cards!", "You have no move to make.")
    must = "take another card" if view.rules.dealer_draws(total, soft) else "stand"
    if None in view.dealer.cards:
        must = "turn over the hidden card"
    return GuideLine(f"The dealer has {total}, and must {must}.", dealer_rule(view.rules))


def at_the_result(view: View) -> GuideLine:
    """Return how a paid hand ended, and what it won or lost."""
    hand, won, bet = view.hands[0], dollars(abs(view.net)), dollars(view.hands[0].bet)
    if hand.outcome is Outcome.BLACKJACK:
        return GuideLine(
            f"Blackjack! You win {won}.",
            f"An ace and {_named(hand.cards[1])} make 21 in your first two cards, the best hand "
            f"there is. This table pays {view.rules.blackjack_pays} for it, so your {bet} bet "
            f"comes back with {won} more.",
        )
    if hand.outcome is Outcome.BUST:
        return GuideLine(
            f"Bust: {hand.total} is over 21. You lose {won}.",
            f"Your hit brought {_named(hand.cards[-1])}, which counts {hand.cards[-1].points}. "
            "A bust loses at once, whatever the dealer has. The hit was still right: the best move "
            "does not win every time.",
        )
    up, second, latest = view.dealer.face_up
    return GuideLine(
        f"Your {hand.total} beats the dealer’s {view.dealer.total}. You win {won}.",
        f"The dealer’s second card was {_named(second)}, which made {up.points + second.points}. "
        f"That is under 17, so the dealer had to hit, got {_named(latest)}, and had to stand on "
        f"{view.dealer.total}. Your {bet} bet comes back with {won} more.",
    )
