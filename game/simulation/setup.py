"""Who plays a simulation, and how."""

from typing import NamedTuple

from game.cards import DECK
from game.counting.plays import Strategy
from game.counting.systems import HI_LO, System
from game.rules import Rules
from game.shoe import past_the_cut


class Setup(NamedTuple):
    """The player has the last seat. Any others play by the chart."""

    rules: Rules
    strategy: Strategy
    system: System = HI_LO
    players: int = 1

    @property
    def size(self) -> int:
        return len(DECK) * self.rules.decks

    @property
    def bet(self) -> int:
        """The least that every payment divides, so that no fraction is dropped."""
        return 2 * self.rules.blackjack_pays.stake

    @property
    def cut(self) -> int:
        """No round starts once this many cards are dealt."""
        dealt = range(self.size + 1)
        return next(n for n in dealt if past_the_cut(n, self.size, self.rules.penetration))

    @property
    def long_round(self) -> int:
        """How many cards all but a few rounds in a thousand make do with."""
        return 3 * self.players + self.players // 2 + 9

    @property
    def may_run_out(self) -> bool:
        return self.cut - 1 + self.long_round > self.size
