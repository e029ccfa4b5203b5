"""This module has the text of the first lesson, for someone who has never seen blackjack.

A page's text is its rule and its reason. A picture's is its heading and its caption.
"""

from collections.abc import Sequence

from game.cards import ACE, Card
from game.hand import Hand
from game.money import DOLLAR, dollars, signed
from game.rules import Rules

AIM = (
    "Get closer to 21 than the dealer, without going over.",
    "Add up your cards. You play only against the dealer, who deals the cards for the casino.",
)
#: Each example is its heading, its caption, the player's cards and the dealer's.
AIM_EXAMPLES = (
    ("You win", "Your 19 is closer to 21 than the dealer’s 17.", "10H 9S", "10C 7D"),
    ("You lose", "Going over 21 is a bust, and loses at once.", "10S 6D 8C", ""),
    ("A tie", "A tie is called a push. You keep your bet.", "10D 8S", "9H 9C"),
)
AIM_NOTE = (
    "You also lose if the dealer is closer to 21. If the dealer busts and you have not, you win."
)

VALUES = (
    "A card counts its number, and a picture counts 10.",
    "The ace is the one special card. The suits, such as hearts and spades, make no difference.",
)
#: Each example is its heading, its caption and its cards.
VALUE_EXAMPLES = (
    ("Numbers", "2 to 10 count as they read.", "2C 7H 10S"),
    ("Pictures", "The jack, queen and king all count 10.", "JD QS KH"),
    ("The ace", "It counts 11, or 1 if 11 would bust you.", "AS"),
)

SOFT_AND_HARD = (
    "A hand is soft while an ace in it counts 11.",
    "One more card can never bust a soft hand, because the ace can drop to 1. "
    "Every other hand is hard.",
)
SOFT_EXAMPLES = (
    ("Soft 17", "The ace counts 11, and 11 + 6 = 17.", "AH 6S", ""),
    ("Add a 9: hard 16", "26 would bust, so the ace drops to 1.", "AH 6S 9D", ""),
    ("Hard 17", "With no ace, a hand is always hard.", "10C 7H", ""),
)
SOFT_NOTE = "You never have to choose: an ace always counts whichever is better for you."

A_ROUND = (
    "You play first: hit to take a card, or stand to stop.",
    "You may hit as often as you like. Then the dealer plays, by a fixed rule and with no choices.",
)
ROUND_ORDER = "The order of a round", "You see one of the dealer’s cards before you choose."
DEALER_RULE = "The dealer’s rule here", "It is the same whatever cards you hold."
ROUND_NOTE = "Hit and stand are the only moves that you need for now."

PAYS = "A win pays as much as you bet."
A_BLACKJACK = "A blackjack", "An ace with a 10 or a picture, as your first two cards.", "AS KH", ""
PAYS_NOTE = "If you and the dealer both have a blackjack, it is a push."

TASK = (
    "Now play three hands at the table, with practice chips. A guide tells you what has happened "
    "and what to press, so you cannot go wrong. Finish them to pass this step."
)

TOTAL_ASKED = "What does this hand add up to?"
#: Each question's cards, and the answers to choose from.
TOTALS_TO_TRY = (("KD 6C", ("6", "16", "19", "7")), ("QH 4S JC", ("14", "27", "24", "21")))
SOFT_TOTALS_TO_TRY = (
    ("AC 7D", ("Hard 8", "Soft 8", "Hard 18", "Soft 18")),
    ("AD 4S KC", ("Hard 15", "Soft 15", "Hard 25", "Soft 25")),
)


def card_value(card: Card) -> str:
    """Return what a card counts."""
    return "11 or 1" if card.points == ACE else str(card.points)


def total_answer(cards: Sequence[Card]) -> tuple[str, str]:
    """Return a hand's total, soft or hard if it has an ace, and the sum that explains it."""
    hand = Hand.of(cards)
    parts = (11 if card.points == ACE and hand.soft else card.points for card in cards)
    adding = f"{' + '.join(map(str, parts))} = {hand.total}"
    if hand.soft:
        return f"Soft {hand.total}", f"The ace counts 11, so the hand is soft: {adding}."
    if any(card.points == ACE for card in cards):
        return f"Hard {hand.total}", f"As 11 the ace would bust the hand, so it counts 1: {adding}."
    bust = " That is over 21, so it is a bust." if hand.total > 21 else ""
    return str(hand.total), f"Every picture counts 10, so {adding}.{bust}"


def round_lines(rules: Rules) -> list[str]:
    """Return the steps of a round at a table."""
    dealer = "two, one of them face down" if rules.hole_card else "one for now"
    return [
        "1.  You place a bet.",
        f"2.  You get two cards. The dealer gets {dealer}.",
        "3.  You hit until you choose to stand, or bust.",
        "4.  The dealer plays.",
        "5.  The totals are compared, and the bet is settled.",
    ]


def dealer_lines(rules: Rules) -> list[tuple[str, str]]:
    """Return what the dealer does with each total."""
    soft_17 = "Must hit" if rules.dealer_hits_soft_17 else "Must stand"
    return [
        ("16 or less", "Must hit"),
        ("Soft 17", soft_17),
        ("Hard 17, or any 18 to 21", "Must stand"),
        ("Over 21", "Busts"),
    ]


def dealer_rule(rules: Rules) -> str:
    """Return the dealer's rule in a sentence."""
    if rules.dealer_hits_soft_17:
        return "The rule is to hit on 16 or less and on soft 17, and otherwise to stand."
    return "The rule is to hit on 16 or less, and to stand on 17 or more."


def pays_reason(rules: Rules) -> str:
    """Return what a blackjack is, and what it pays at a table."""
    win, stake = rules.blackjack_pays
    return (
        f"The best hand, 21 in two cards, is called a blackjack. Here it pays {win}:{stake}, "
        f"which means ${win} for every ${stake} that you bet."
    )


def on_a_bet(rules: Rules) -> tuple[str, str, list[tuple[str, str]]]:
    """Return the heading, caption and lines that say what each result is worth on the least bet."""
    bet = rules.min_bet * DOLLAR
    lines = [
        ("You have a blackjack", signed(rules.blackjack_pays.of(bet))),
        ("You are closer to 21, or the dealer busts", signed(bet)),
        ("You tie: a push", signed(0)),
        ("The dealer is closer to 21, or you bust", signed(-bet)),
    ]
    return f"On a bet of {dollars(bet)}", "When you win, your own bet comes back as well.", lines
