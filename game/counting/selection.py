"""This module says which of a table's index plays a player uses, and at which numbers."""

from collections.abc import Iterable
from typing import NamedTuple

from game.counting.plays import ALL, USUAL_NUMBER, IndexPlay, Plays
from game.odds.chart import UP_CARDS

#: The keys of the 18 plays that Don Schlesinger found to be worth the most.
_ILLUSTRIOUS_18 = (
    "insurance",
    *(f"hard 16 v {up} stand" for up in (9, 10)),
    "hard 15 v 10 stand",
    *(f"hard 13 v {up} stand" for up in (2, 3)),
    *(f"hard 12 v {up} stand" for up in (2, 3, 4, 5, 6)),
    "hard 11 v A double",
    *(f"hard 10 v {up} double" for up in (10, "A")),
    *(f"hard 9 v {up} double" for up in (2, 7)),
    *(f"10-10 v {up} split" for up in (5, 6)),
)
#: The keys of his four best surrenders.
_FAB_4 = ("hard 14 v 10 surrender", *(f"hard 15 v {up} surrender" for up in (9, 10, "A")))
#: The keys of the plays that split tens, which draws a casino's attention.
SPLITS_OF_TENS = frozenset(f"10-10 v {up} split" for up in UP_CARDS)


class Selection(NamedTuple):
    """A selection picks some of a table's index plays. It names each by its `IndexPlay.key`."""

    #: It starts from this many of the most valuable plays.
    top: int = 0
    #: These plays are used too.
    added: frozenset[str] = frozenset()
    #: These plays are not used, even if they are among the others.
    dropped: frozenset[str] = frozenset()
    #: These plays have the player's own index in place of the table's. They are sorted by key.
    own_indices: tuple[tuple[str, int], ...] = ()

    @property
    def is_empty(self) -> bool:
        """This says whether the selection has no plays at any table."""
        return not (self.top or self.added)

    def renumbered(self, plays: Plays) -> tuple[IndexPlay, ...]:
        """Return all of `plays`, with the player's own index wherever there is one."""
        own = dict(self.own_indices)
        return tuple(play._replace(at=own.get(play.key, play.at)) for play in plays)

    def has(self, key: str, rank: int) -> bool:
        """Return whether the play with this key is selected, at a table where it has this rank."""
        return key not in self.dropped and (rank < self.top or key in self.added)

    def of(self, plays: Plays) -> tuple[IndexPlay, ...]:
        """Return the selected ones of a table's ranked `plays`, in order, at the player's index."""
        ranked = enumerate(self.renumbered(plays))
        return tuple(play for rank, play in ranked if self.has(play.key, rank))

    def with_play(self, key: str) -> "Selection":
        """Return the selection with one more play."""
        return self._replace(added=self.added | {key}, dropped=self.dropped - {key})

    def without(self, keys: Iterable[str]) -> "Selection":
        """Return the selection with none of these plays."""
        return self._replace(dropped=self.dropped.union(keys))

    def with_index(self, play: IndexPlay, index: int) -> "Selection":
        """Return the selection with `index` for a play, which is given as the table has it."""
        own = {key: at for key, at in self.own_indices if key != play.key}
        if index != play.at:
            own[play.key] = index
        return self._replace(own_indices=tuple(sorted(own.items())))


NO_PLAYS = Selection()
EVERY_PLAY = Selection(ALL)
USUAL_PLAYS = Selection(USUAL_NUMBER)
#: The Illustrious 18 with the Fab 4. A table has those of them that its rules allow.
ILLUSTRIOUS = Selection(added=frozenset((*_ILLUSTRIOUS_18, *_FAB_4)))
#: The selections that a player can start from, by name.
PRESETS = {
    "None": NO_PLAYS,
    "The Illustrious 18 and the Fab 4": ILLUSTRIOUS,
    **{f"The top {number}": Selection(number) for number in (1, 3, 6, 12, 18, 22, 30, 50)},
    "All": EVERY_PLAY,
}
