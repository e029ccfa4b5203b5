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
    "An ace counts 11, or 1 if 11 would take you over 21. The suits, such as hearts and spades, "
    "make no difference.",
)
#: Each example is its heading, its caption and its cards.
VALUE_EXAMPLES = (
    ("Numbers", "2 to 10 count as they read.", "2C 7H 10S"),
    ("Pictures", "The jack, queen and king all count 10.", "JD QS KH"),
)
ACES = "Aces", "Only one can count 11, so two aces make 12."
#: Two aces, each with what it counts.
TWO_ACES = (("AS", "11"), ("AH", "1"))

SOFT_AND_HARD = (
    "A hand is soft while an ace in it counts 11.",
    "A hit can never bust a soft hand, because the ace can drop to 1. Every other hand is hard.",
)
SOFT_EXAMPLES = (
    ("Soft 17", "The ace counts 11, and 11 + 6 = 17.", "AH 6S", ""),
    ("Then a 9: hard 16", "26 would bust, so the ace drops to 1.", "AH 6S 9D", ""),
    ("Hard 17", "With no ace, a hand is always hard.", "10C 7H", ""),
)
SOFT_NOTE = "You never have to choose: an ace always counts whichever is better for you."

A_ROUND = (
    "You play first: hit to take a card, or stand to stop.",
    "You may hit as often as you like. Then the dealer plays, by a fixed rule and with no choices.",
)
ROUND_ORDER = "The order of a round", "You see one of the dealer’s cards before you choose."
AGAINST = (
    "16 against a 10",
    "You have 16, and the dealer’s face-up card is a 10. Players call that “16 against a 10”.",
    "9C 7D",
    "10S",
)
DEALER_RULE = "The dealer’s rule here", "It is the same whatever cards you hold."
ROUND_NOTE = "Hit and stand are the only moves that you need for now."

PAYS = "A win pays as much as you bet."
A_BLACKJACK = "A blackjack", "An ace with a 10 or a picture, as your first two cards.", "AS KH", ""

TASK = (
    "Now play three hands at the table, with practice chips. A guide tells you what has happened "
    "and what to press, so you cannot go wrong. Finish them to pass this step."
)

TOTAL_ASKED = "What does this hand add up to?"
#: Each question's cards, and the answers to choose from.
TOTALS_TO_TRY = (("KD 6C", ("6", "16", "19", "7")), ("QH 4S JC", ("14", "27", "24", "21")))
SOFT_TOTALS_TO_TRY = (
    ("AC 7D", ("Hard 8", "Soft 8", "Hard 18", "Soft 18")),
    ("AS AH 5C", ("Hard 7", "Soft 17", "Hard 17", "Soft 27")),
    ("AD 4S KC", ("Hard 15", "Soft 15", "Hard 25", "Soft 25")),
)


def decks_note(rules: Rules) -> str:
    """Return what the cards are dealt from at a table."""
    pile = "The pile to deal from is marked “Deck”, and is also called the shoe."
    if rules.decks == 1:
        return f"This table uses one deck of 52 cards. {pile}"
    return f"This table mixes {rules.decks} decks, so the same card can turn up twice. {pile}"


def total_answer(cards: Sequence[Card]) -> tuple[str, str]:
    """Return a hand's total, soft or hard if it has an ace, and the sum that explains it."""
    hand = Hand.of(cards)
    parts = [card.points for card in cards]
    if hand.soft:
        parts[parts.index(ACE)] = 11
    adding = f"{' + '.join(map(str, parts))} = {hand.total}"
    if hand.soft:
        aces = "One ace counts 11 and the other 1" if ACE in parts else "The ace counts 11"
        return f"Soft {hand.total}", f"{aces}, so the hand is soft: {adding}."
    if any(card.points == ACE for card in cards):
        return f"Hard {hand.total}", f"As 11 the ace would bust the hand, so it counts 1: {adding}."
    bust = " That is over 21, so it is a bust." if hand.total > 21 else ""
    return str(hand.total), f"Every picture counts 10, so {adding}.{bust}"


def round_lines(rules: Rules) -> list[str]:
    """Return the steps of a round at a table."""
    dealer = "two, one face down" if rules.hole_card else "one for now"
    return [
        "1.  You place a bet, and get two cards.",
        f"2.  The dealer gets {dealer}.",
        "3.  You hit until you stand, or bust.",
        "4.  The dealer plays.",
        "5.  The total closer to 21 wins.",
    ]


def dealer_lines(rules: Rules) -> list[tuple[str, str]]:
    """Return what the dealer does with each total. Soft hands have yet to be explained."""
    stands = [("17 to 21", "Must stand")]
    if rules.dealer_hits_soft_17:
        stands = [("17 with an ace as 11", "Must hit"), ("Any other 17 to 21", "Must stand")]
    return [("16 or less", "Must hit"), *stands, ("Over 21", "Busts")]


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


def dealers_blackjack(rules: Rules) -> tuple[str, str, str, str]:
    """Return the example of a dealer's blackjack: a heading, a caption and each side's cards."""
    when = "You lose at once" if rules.hole_card else "You lose, even with 21"
    return (
        "The dealer’s blackjack",
        f"{when}. But if you have a blackjack too, it is a push.",
        "",
        "AD QC",
    )


def dealers_blackjack_note(rules: Rules) -> str:
    """Return when a dealer's blackjack comes to light at a table."""
    if rules.hole_card:
        return (
            "A dealer who shows an ace or a 10 peeks at the face-down card for a blackjack before "
            "you play."
        )
    return (
        "Here the dealer’s second card comes after you play, so an ace or a 10 may yet become a "
        "blackjack."
    )


def on_a_bet(rules: Rules) -> tuple[str, str, list[tuple[str, str]]]:
    """Return the heading, caption and lines that say what each result is worth on the least bet."""
    bet = rules.min_bet * DOLLAR
    lines = [
        ("You have a blackjack", signed(rules.blackjack_pays.of(bet))),
        ("You are closer, or the dealer busts", signed(bet)),
        ("You tie: a push", signed(0)),
        ("The dealer is closer, or you bust", signed(-bet)),
    ]
    return f"On a bet of {dollars(bet)}", "When you win, your own bet comes back as well.", lines
