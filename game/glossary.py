"""This module explains the words that blackjack players use, and finds them in a line of text."""

import re
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple


class Topic(StrEnum):
    """The glossary has a page for each topic."""

    CARDS = "Cards"
    MOVES = "Moves"
    TABLE = "The table"
    ODDS = "Odds and money"
    COUNTING = "Counting"
    BETTING = "Betting"


class Term(NamedTuple):
    """A term is one entry of the glossary."""

    name: str
    meaning: str
    #: This regular expression finds the term in text. Words that every player soon knows have none.
    pattern: str = ""


GLOSSARY: dict[Topic, tuple[Term, ...]] = {
    Topic.CARDS: (
        Term("Blackjack", "An ace and a ten-point card, as your first two cards."),
        Term("Bust", "To go over 21. A hand that busts loses at once."),
        Term(
            "Soft hand",
            "A hand with an ace that counts as 11. An ace and a 6 are soft 17. One more card "
            "cannot bust it, because the ace can drop to 1.",
            r"soft (\d\d|hands?|totals?)",
        ),
        Term(
            "Hard hand",
            "A hand with no ace that counts as 11. A 10 and a 7 are hard 17.",
            r"hard (\d\d?|hands?|totals?)",
        ),
        Term(
            "Pair",
            "Two first cards that match, such as two 8s. At most tables any two cards that count "
            "10 do. You may split a pair.",
        ),
        Term("Tens", "All the cards that count 10: tens, jacks, queens and kings.", "tens"),
        Term(
            "Up card",
            "The dealer’s card that you can see. “16 against a 10” means that you have 16, and "
            "the up card is a 10.",
            "up card",
        ),
        Term(
            "Hole card",
            "The dealer’s face-down card. With an ace or a ten up, the dealer peeks at it, and a "
            "blackjack ends the round at once.",
            "hole card|peek(s|ed)?",
        ),
        Term("Push", "A tie in which nobody wins. You keep your bet.", "push(es|ed)?"),
    ),
    Topic.MOVES: (
        Term("Hit", "Take another card."),
        Term("Stand", "Take no more cards."),
        Term("Double", "Double your bet, take exactly one more card, and stand."),
        Term("Split", "Turn a pair into two hands. The second needs a bet as large as the first."),
        Term("Resplit", "Split again, when a split hand makes another pair.", "resplit"),
        Term(
            "Surrender",
            "Give up your first two cards, and get half your bet back. Late surrender is only "
            "after the dealer has checked for blackjack.",
            "(late|early) surrender",
        ),
        Term(
            "Insurance",
            "A separate bet, half as large as your own, that a dealer who shows an ace has "
            "blackjack. It loses money unless you count cards.",
            "insurance",
        ),
        Term(
            "Even money",
            "Insurance when you have blackjack: you win as much as you bet, for certain, and give "
            "up the chance of more.",
            "even money",
        ),
    ),
    Topic.TABLE: (
        Term(
            "Shoe",
            "All the decks in play, shuffled together. With several, the same card can turn "
            "up twice.",
            "shoes?",
        ),
        Term(
            "Penetration",
            "How much of the shoe is dealt before the dealer shuffles.",
            r"penetration|\d+% dealt",
        ),
        Term(
            "Decks cut off",
            "The decks at the back of the shoe that are never dealt.",
            "decks cut off",
        ),
        Term(
            "3:2 and 6:5",
            "What a blackjack pays. On a $10 bet, 3:2 wins $15, 6:5 wins $12, and 1:1 wins $10. "
            "Insurance, at 2:1, wins twice its stake.",
            "3:2|6:5|1:1|2:1",
        ),
        Term(
            "Side bet",
            "An extra bet, such as insurance, that is won or lost apart from your hand.",
            "side bets?",
        ),
        Term(
            "House game",
            "Classic or No Dice. They have rules of their own, which no casino plays by.",
            "house games?",
        ),
        Term(
            "Shorthand",
            "A table’s rules in brief. 6D is six decks. With H17 the dealer hits soft 17, and with "
            "S17 stands. DAS is doubling after a split, and LS is late surrender.",
            "shorthand",
        ),
        Term("Journal", "The game’s record of your past rounds, on this computer.", "journal"),
    ),
    Topic.ODDS: (
        Term(
            "Basic strategy",
            "The move that does best in the long run with each hand, against each dealer’s card. "
            "The strategy chart shows it.",
            "basic strategy",
        ),
        Term(
            "House edge",
            "The share of your bets that the casino keeps in the long run. At 0.5%, you lose 50¢ "
            "for each $100 that you bet.",
            "house edge",
        ),
        Term(
            "Your edge",
            "The share of your bets that you win in the long run. Below 0, you lose it.",
            "your edge",
        ),
        Term(
            "Expected value",
            "What a move would win or lose on average, if you made it very many times.",
            "expected value|average result",
        ),
        Term("Bankroll", "The money that you have set aside to play with.", "bankroll"),
        Term("Risk of ruin", "The chance that you lose your whole bankroll.", "risk of ruin"),
        Term("Swing", "How far luck usually moves a result from its average.", "swings?"),
        Term(
            "N0",
            "The number of rounds before skill counts for as much as luck. It is said “N zero”.",
            "N0",
        ),
    ),
    Topic.COUNTING: (
        Term(
            "Counting cards",
            "Keeping track of whether high or low cards are left. High cards favour you, so a "
            "counter bets more when many are left.",
            "count(ing)? cards",
        ),
        Term("Tag", "What a card adds to the running count, such as +1 or −1.", "tags?"),
        Term(
            "Hi-Lo",
            "The usual way to count. 2 to 6 count +1, 7 to 9 count 0, and tens and aces count −1.",
            "Hi-Lo",
        ),
        Term(
            "KO",
            "The count with no division. It is Hi-Lo with the 7 at +1, and you act on the running "
            "count itself.",
            "KO",
        ),
        Term(
            "Running count",
            "A score of the cards seen since the shuffle. In Hi-Lo, add 1 for each 2 to 6, and "
            "take 1 away for each ten or ace.",
            "running count|^running$",
        ),
        Term(
            "True count",
            "The running count divided by the decks that are left, rounded down. +7 with three "
            "decks left is +2.",
            "true count|^true$",
        ),
        Term(
            "Index play",
            "A hand whose right move changes with the count. Its index is the count at which "
            "the move changes.",
            "index plays?",
        ),
    ),
    Topic.BETTING: (
        Term("Flat bets", "The same bet in every round, whatever the count.", "flat (bets|ramp)"),
        Term("Ramp", "How much you bet at each count.", "ramp"),
        Term("Unit", "Your smallest bet. A ramp can give each bet as so many units.", "units?"),
        Term(
            "Spread", "How far your bets range. From $20 to $240 is a spread of 1 to 12.", "spread"
        ),
        Term("Sit out", "Keep your seat, but make no bet and get no cards in a round."),
        Term(
            "SCORE",
            "What a game is worth to a counter: the dollars won in 100 rounds with a $10,000 "
            "bankroll, bet as boldly as is wise. It is a million divided by N0.",
            "(?-i:SCORE)",
        ),
    ),
}


class Mention(NamedTuple):
    """A mention is a term in a line of text, from the character at `start` up to `end`."""

    term: Term
    start: int
    end: int


_FINDABLE = [term for terms in GLOSSARY.values() for term in terms if term.pattern]
_ANY_TERM = "|".join(rf"\b(?P<_{place}>{term.pattern})\b" for place, term in enumerate(_FINDABLE))


@lru_cache(maxsize=1024)
def mentions(text: str) -> tuple[Mention, ...]:
    """Return the terms in a line of text that a beginner may not know.

    >>> [each.term.name for each in mentions("Hit soft 17 at a true count of +3.")]
    ['Soft hand', 'True count']
    """
    return tuple(
        Mention(_FINDABLE[int(str(found.lastgroup)[1:])], *found.span())
        for found in re.finditer(_ANY_TERM, text, re.IGNORECASE)
    )
