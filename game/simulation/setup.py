"""This module describes who plays a simulation, and how."""

from typing import NamedTuple

from game.cards import DECK
from game.counting.plays import Strategy
from game.counting.ramp import FLAT, Ramp
from game.counting.systems import HI_LO, System
from game.rules import Rules
from game.shoe import past_the_cut


class Setup(NamedTuple):
    """A setup is a table and the way that the simulated player plays and counts at it.

    The player has the last of `players` seats, and takes the next one too for a second hand. Any
    others play by the chart. So does the hand that is dealt in a round that the player sits out.
    """

    rules: Rules
    strategy: Strategy
    system: System = HI_LO
    players: int = 1
    #: The `Ramp.shape` of the player's bets: how many hands they take at each count.
    shape: Ramp = FLAT

    @property
    def seats(self) -> int:
        """This is the most seats that are in use in a round."""
        return self.players + self.shape.most_hands - 1

    @property
    def size(self) -> int:
        """This is the number of cards in the shoe."""
        return len(DECK) * self.rules.decks

    @property
    def bet(self) -> int:
        """This is the smallest whole bet for which every payment is a whole number."""
        return 2 * self.rules.blackjack_pays.stake

    @property
    def cut(self) -> int:
        """This is the number of cards dealt at which no further round starts from a shoe."""
        dealt = range(self.size + 1)
        return next(n for n in dealt if past_the_cut(n, self.size, self.rules.penetration))

    @property
    def long_round(self) -> int:
        """This is the number of cards that is enough for all but a few rounds in a thousand."""
        return 3 * self.seats + self.seats // 2 + 9

    @property
    def may_run_out(self) -> bool:
        """This says whether a long round that starts just before the cut would empty the shoe."""
        return self.cut - 1 + self.long_round > self.size
