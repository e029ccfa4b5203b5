"""This module has the six computer players. Each sees only what a person in its seat would."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from game.counting.at_table import count_for_bet
from game.counting.systems import HI_LO
from game.legality import nearest_bet
from game.money import DOLLAR
from game.moves import Bet, Move
from game.odds.chart import Chart
from game.view import View

#: The totals on which a hit may bust a hand, and which are too low to stand on in comfort.
_STIFF = range(12, 17)
#: Magpie goes against the chart with this share of its stiff hands, and insures this often.
_HUNCHES = 0.3


class Character(NamedTuple):
    """A character is a computer player's name and habits."""

    name: str
    #: A few words on how it plays, for the seating window.
    habit: str
    #: This returns the bet that it wants, as a multiple of the table's minimum.
    units: Callable[[View, Random], float]
    #: This returns its move, given the chart's. It may be one that is not allowed.
    move: Callable[[View, Move, Random], Move]

    def decide(self, view: View, chart: Chart, rng: Random) -> Move | Bet:
        """Return a legal bet or move for the seat that `view` asks."""
        if Move.BET in view.legal_moves:
            cents = round(self.units(view, rng)) * view.rules.min_bet * DOLLAR
            return Bet(nearest_bet(view.rules, view.cash, cents))
        by_chart = chart.move(view.glance)
        wanted = self.move(view, by_chart, rng)
        return wanted if wanted in view.legal_moves else by_chart

    def playing_by_the_chart(self) -> "Character":
        """Return this character with its own bets, and none of its own moves."""
        return self._replace(move=_by_the_chart)


def _by_the_chart(view: View, by_chart: Move, rng: Random) -> Move:
    return by_chart


def _timidly(view: View, by_chart: Move, rng: Random) -> Move:
    """Return the move of a player who insures, and never risks a bust or a second bet."""
    if Move.INSURE in view.legal_moves:
        return Move.INSURE
    (hand,) = view.live_hands
    return Move.HIT if hand.total < (18 if hand.soft else 12) else Move.STAND


def _boldly(view: View, by_chart: Move, rng: Random) -> Move:
    """Return the move of a player who raises the stake at every excuse, and never gives up."""
    (hand,) = view.live_hands
    if Move.DOUBLE in view.legal_moves and 9 <= hand.total <= 11:
        return Move.DOUBLE
    if Move.SPLIT in view.legal_moves and hand.total < 20:
        return Move.SPLIT
    return Move.HIT if by_chart is Move.SURRENDER else by_chart


def _on_a_hunch(view: View, by_chart: Move, rng: Random) -> Move:
    """Return the chart's move, except when a hunch says to insure, or to play 12 to 16 wrongly."""
    has_hunch = rng.random() < _HUNCHES
    if has_hunch and Move.INSURE in view.legal_moves:
        return Move.INSURE
    if has_hunch and view.live_hands[0].total in _STIFF:
        return Move.STAND if by_chart is Move.HIT else Move.HIT
    return by_chart


def _a_fifth_of_the_cash(view: View, rng: Random) -> float:
    """Return a fifth of the cash, in minimum bets, and never fewer than four of them."""
    return max(4, view.cash / 5 / (view.rules.min_bet * DOLLAR))


def _to_catch_the_leader(view: View, rng: Random) -> float:
    """Return a bet that grows with the gap to the richest player at the table."""
    richest = max(seat.cash + sum(hand.bet for hand in seat.hands) for seat in view.seats)
    return min(6, 1 + (richest - view.cash) / (5 * view.rules.min_bet * DOLLAR))


def _by_the_count(view: View, rng: Random) -> float:
    """Return 1 to 8 minimum bets, rising with the Hi-Lo true count from +2."""
    return min(8, max(1, 2 * (count_for_bet(view, HI_LO).true - 1)))


#: Every character, by its name.
CHARACTERS = {
    character.name: character
    for character in (
        Character("Tortoise", "Bets small", lambda *_: 1, _timidly),
        Character("Bull", "Bets big", _a_fifth_of_the_cash, _boldly),
        Character(
            "Magpie", "Plays hunches", lambda _, rng: rng.choice((1, 1, 2, 3, 5)), _on_a_hunch
        ),
        Character("Heron", "Steady, plays by the chart", lambda *_: 2, _by_the_chart),
        Character("Fox", "Watches the standings", _to_catch_the_leader, _by_the_chart),
        Character("Owl", "Counts the cards", _by_the_count, _by_the_chart),
    )
}
