"""This module has the text of every question on the casino, by topic."""

from typing import NamedTuple

from game.course.casino import costs, words
from game.course.casino.side_bets import SIDE_BETS
from game.legality import table_moves
from game.money import DOLLAR, Ratio, dollars
from game.moves import Move
from game.rules import Rules
from game.text import counted


class CasinoQuestion(NamedTuple):
    """This is a question with one right answer, three wrong ones, and a line that explains it."""

    asked: str
    right: str
    wrong: tuple[str, ...]
    why: str
    #: The move whose signal is drawn beside the question, if any.
    signal: Move | None = None


BUYING_IN = (
    CasinoQuestion(
        "You sit down with cash. How do you get chips?",
        "Lay it on the table between rounds",
        ("Hand it to the dealer between rounds", "Put it in the betting circle", "Wave it"),
        "Lay cash on the table: the dealer may not take it straight from you.",
    ),
    CasinoQuestion(
        "The cards are out. What may you do with the chips that you bet?",
        "Leave them where they are",
        ("Add to them if the cards are good", "Take one back", "Tidy the stack"),
        "Do not touch your bet from the first card until the round is over.",
    ),
    CasinoQuestion(
        "You are going home. Where do your chips become cash?",
        "At the cashier’s desk",
        ("At the table, from the dealer", "At the bar", "At a slot machine"),
        "A dealer turns cash into chips, but only the cashier turns them back.",
    ),
)

LOSS_LIMIT = (
    CasinoQuestion(
        "When should you choose how much you can lose?",
        "Before you leave home",
        ("Once you see how the cards run", "After a big loss", "When you are ahead"),
        "Set your limit before you go, and bring only that much.",
    ),
    CasinoQuestion(
        "You have lost the sum that you set as your limit. What now?",
        "Stop playing for the day",
        ("Fetch just enough to win it back", "Try another table", "Bet smaller"),
        "A limit works only if you stop when you reach it.",
    ),
    CasinoQuestion(
        "You have lost five rounds in a row. What should you bet next?",
        "The same as before",
        ("Double, to win it all back", "More: a win is due", "All you have"),
        "Nothing is ever due, and chasing a loss only risks more.",
    ),
)

SIGNAL_ASKED = "What does this signal tell the dealer?"
#: These fill out the answers at a table that has few moves.
_NOT_MOVES = "Change my chips", "Deal me out"


def on_signals(rules: Rules) -> list[CasinoQuestion]:
    """Return a question on the drawn signal of each move that the table has."""
    moves = table_moves(rules)
    meanings = [*(move.title() for move in moves), *_NOT_MOVES]
    return [
        CasinoQuestion(
            SIGNAL_ASKED,
            move.title(),
            tuple(meaning for meaning in meanings if meaning != move.title())[:3],
            f"To {move}, {words.SIGNALS[move][0].lower()}{words.SIGNALS[move][1:]}",
            move,
        )
        for move in moves
    ]


def on_manners(rules: Rules) -> list[CasinoQuestion]:
    """Return the questions on signalling and on handling the cards."""
    why_signal = CasinoQuestion(
        "Why is it not enough to say your move aloud?",
        "The cameras must see your move",
        ("Talking at the table is against the rules", "It is bad luck", "Others might copy you"),
        "Signal every move, because the cameras cannot hear you.",
    )
    face_up = CasinoQuestion(
        "Your cards are dealt face up. When may you touch them?",
        "Not at any time",
        ("When you want to stand", "To add them up", "If you bust"),
        "Only the dealer touches cards that are dealt face up.",
    )
    face_down = CasinoQuestion(
        "You are holding cards that were dealt face down. How do you stand?",
        "Tuck them under your bet",
        ("Scrape them gently on the table", "Lay them face up", "Hand them to the dealer"),
        "If you hold the cards, tuck them under your bet to stand, and scrape them to hit.",
    )
    return [why_signal, face_down if words.is_hand_held(rules) else face_up]


def on_the_felt(rules: Rules) -> list[CasinoQuestion]:
    """Return the questions on what a table's felt says, and on what 6:5 costs."""
    bet = rules.min_bet * DOLLAR
    full, short = dollars(costs.FULL_PAY.of(bet)), dollars(costs.SHORT_PAY.of(bet))
    even, twice = dollars(bet), dollars(Ratio(2, 1).of(bet))
    sums = f"A blackjack on {even} wins {full} at 3:2, but only {short} at 6:5."
    cost = words.about(costs.hourly_cost_of_short_pay(rules))
    return [
        CasinoQuestion(
            f"At a table that pays 6:5, what does a blackjack win on {even}?",
            short,
            (full, even, twice),
            sums,
        ),
        CasinoQuestion(
            "Four tables are otherwise alike. Which is the best for you?",
            "Pays 3:2, dealer stands on 17",
            (
                "Pays 3:2, dealer hits soft 17",
                "Pays 6:5, dealer stands on 17",
                "Pays 6:5, dealer hits soft 17",
            ),
            "Look for 3:2 first, and then for a dealer who stands on 17.",
        ),
        CasinoQuestion(
            f"At {words.at_the_minimum(rules)}, what does 6:5 cost, compared with 3:2?",
            f"About {dollars(cost)} more an hour",
            (
                f"About {dollars(cost // 10)} more an hour",
                f"About {dollars(cost)} less an hour",
                "Nothing, in the long run",
            ),
            f"6:5 costs about {dollars(cost)} an hour more than 3:2.",
        ),
    ]


def on_side_bets(rules: Rules) -> list[CasinoQuestion]:
    """Return the questions on side bets."""
    kindest = words.edge_figure(max(bet.player_ev(rules.decks) for bet in SIDE_BETS))
    decks = counted(rules.decks, "deck")
    why = f"With {decks}, the casino keeps {kindest} of even the best of these side bets."
    return [
        CasinoQuestion(
            "The dealer offers you a side bet that pays up to 1000 to 1. What is best?",
            "Turn it down every time",
            ("Take it when you are well ahead", "Take it after a loss", "Bet a little on it"),
            why,
        ),
        CasinoQuestion(
            "Why is a side bet a poor bet?",
            "It wins too rarely for its prizes",
            (
                "It takes years of practice to play well",
                "It changes your cards",
                "It lowers what a blackjack pays",
            ),
            why,
        ),
    ]
