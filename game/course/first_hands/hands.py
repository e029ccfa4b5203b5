"""This module stages the three guided hands, and says which move each of their decisions takes."""

from dataclasses import replace
from typing import NamedTuple

from game.cards import Card, parse_cards
from game.kinds import MAX_DOLLARS
from game.money import DOLLAR
from game.moves import Move
from game.rules import Rules
from game.table import Table
from game.view import View

#: The practice chips are worth at least this many of the table's smallest bets.
_FEWEST_BETS = 10
#: The three hands take less of one deck than this, so no shuffle comes between them.
_LEAST_PENETRATION = 0.5


class StagedHand(NamedTuple):
    """A staged hand has all the cards that each side will get, in order."""

    player: str
    dealer: str
    #: Whether the dealer plays the hand out. If not, a second card comes only as a hole card.
    dealer_plays: bool = False

    def cards(self, rules: Rules) -> list[Card]:
        """Return the cards in the order that this table deals them."""
        first, second, *hits = parse_cards(self.player, 1)
        up, *later = parse_cards(self.dealer, 1)
        hole, draws = (later[:1], later[1:]) if rules.hole_card else ([], later)
        return [first, up, second, *hole, *hits, *(draws if self.dealer_plays else [])]


#: A win on points, a soft hand that turns hard and busts, and a blackjack. The dealer never shows
#: an ace or a ten, so nothing interrupts them.
STAGED_HANDS = (
    StagedHand("7H 5S 8D", "8C 6H 4S", dealer_plays=True),
    StagedHand("AD 5C 8S KH", "9H QC"),
    StagedHand("AS JH", "7D 10C"),
)


def guided_table(rules: Rules) -> Table:
    """Return a table with practice chips, which will deal the staged hands."""
    cash = min(MAX_DOLLARS, max(rules.starting_cash, _FEWEST_BETS * rules.min_bet))
    return Table(
        replace(rules, penetration=max(rules.penetration, _LEAST_PENETRATION)),
        cash=cash * DOLLAR,
        cards=[card for hand in STAGED_HANDS for card in hand.cards(rules)],
    )


def guided_move(view: View) -> Move:
    """Return the move that the guide asks for: a hit, until the hand has all its staged cards."""
    staged = STAGED_HANDS[view.statistics.played]
    return Move.HIT if len(view.hands[0].cards) < len(staged.player.split()) else Move.STAND
