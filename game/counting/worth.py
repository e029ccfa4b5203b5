"""This module prices each index play for a player's own bets."""

from functools import lru_cache
from typing import NamedTuple

from game.counting.indices import PlayGains, ranked_plays
from game.counting.plays import IndexPlay
from game.counting.ramp import Ramp
from game.counting.systems import System
from game.odds.cache import analysis_of
from game.rules import Rules


class PlayWorth(NamedTuple):
    """This is what an index play adds to a round on average, in what the ramp's bets are in."""

    at_the_tables_index: float
    at_the_players_index: float

    @property
    def cost_of_change(self) -> float:
        """This is how much less the play earns at the player's index."""
        return max(0, self.at_the_tables_index - self.at_the_players_index)


class PlayPrices:
    """This prices the index plays of one table and system. Making it can take half a second."""

    def __init__(self, rules: Rules, system: System) -> None:
        self._gains = _gains_by_key(rules, system)
        #: The table's plays, most valuable first.
        self.plays = tuple(gains.play for gains in self._gains.values())

    def worth(self, play: IndexPlay, ramp: Ramp) -> PlayWorth:
        """Return what a play earns with `ramp`. `play` has the player's own index."""
        gains = self._gains[play.key]
        return PlayWorth(
            *(
                gains.earns(at, lambda count: ramp.at(count).total)
                for at in (gains.play.at, play.at)
            )
        )


@lru_cache(maxsize=4)
def _gains_by_key(rules: Rules, system: System) -> dict[str, PlayGains]:
    return {each.play.key: each for each in ranked_plays(rules, system, analysis_of(rules).chart)}
