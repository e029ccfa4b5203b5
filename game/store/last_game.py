"""This module finds a player's last game and its errors, and never changes the journal."""

from collections.abc import Collection, Iterator
from sqlite3 import Connection, connect
from typing import NamedTuple

from game.counting.choices import Counting
from game.recorder import new_game_id
from game.review.report import Mistakes
from game.store import schema, side_verdicts, waiting
from game.store.database import JournalFile
from game.store.queries import Rounds, player_names
from game.store.rows import NewRound, RoundRow, entry_of_waiting, playable
from game.store.table_fields import rules_if_known
from game.store.version_1 import guess_facts, starts_a_game
from game.text import caseless, distinct_names


class LastGame(NamedTuple):
    """This says which game a player played last."""

    player: str
    #: This is the table's rules, as JSON.
    fields: str
    #: All the rounds of the game share this id.
    game: str


class Games:
    """This reads the games in the journal at one moment, with the rounds that are waiting."""

    def __init__(self) -> None:
        # In this order, a round that moves from one to the other just now is not missed.
        found = waiting.rounds()
        self._journal = journal = JournalFile().open_to_read() or _empty_journal()
        journal.execute("BEGIN")
        new = [each for each in found if not waiting.is_in_journal(journal, each.row)]
        self._waiting = list(zip(new, _game_ids(journal, new), strict=True))

    def close(self) -> None:
        self._journal.close()

    @property
    def players(self) -> list[str]:
        """Return each player's name, starting with whoever played last."""
        latest_first = [new.row.player for new, _ in reversed(self._waiting)]
        return distinct_names([*latest_first, *player_names(self._journal)])

    def last(self, player: str | None, tables: Collection[str]) -> LastGame | None:
        """Return the last game of `player`, or of anyone, at the tables with these fields."""
        for (row, _), game in reversed(self._waiting):
            if row.fields in tables and (player is None or _is_theirs(row, player)):
                return LastGame(row.player, row.fields, game)
        theirs, names = ("1", []) if player is None else Rounds(player).condition(self._journal)
        stored = self._journal.execute("SELECT id, fields FROM tables")
        ids = ", ".join(str(number) for number, fields in stored if fields in tables)
        query = f"""SELECT player, fields, name FROM rounds
            CROSS JOIN tables ON tables.id = table_id CROSS JOIN games ON games.id = game_id
            WHERE {theirs} AND table_id IN ({ids}) ORDER BY rounds.id DESC LIMIT 1"""
        found = self._journal.execute(query, names).fetchone()
        return LastGame(*map(str, found)) if found else None

    def report(self, last: LastGame, counting_now: Counting | None) -> tuple[int, Mistakes]:
        """Return how many rounds a game had, and its mistakes.

        Rounds that have not been valued are valued now, which can take seconds. `counting_now`
        stands in where an old round has not recorded how its player counted.
        """
        player, _, game = last
        rounds, journal = Rounds(player), self._journal
        new = [each for each, its in self._waiting if its == game and _is_theirs(each.row, player)]
        seats = rounds.seats_in(journal, game)
        seats += [
            (facts.standard, facts.second_hand) if facts else (None, False) for _, facts in new
        ]
        entries = [*map(playable, rounds.unvalued_in(journal, game)), *map(entry_of_waiting, new)]
        verdicts = side_verdicts.kept(player, game)
        for entry in filter(None, entries):
            verdicts += entry.valuation(counting_now).verdicts
        has_counted = any(standard == "counting" for standard, _ in seats)
        mistakes = Mistakes(rounds.report(journal, game), has_counted).with_verdicts(verdicts)
        return sum(not is_second_hand for _, is_second_hand in seats), mistakes


def _is_theirs(row: RoundRow, player: str) -> bool:
    return caseless(row.player) == caseless(player)


def _empty_journal() -> Connection:
    """Return a journal in memory, to stand in while every round is still waiting."""
    journal = connect(":memory:")
    schema.migrate(journal)
    return journal


def _game_ids(journal: Connection, rounds: list[NewRound]) -> Iterator[str]:
    """Yield the game of each waiting round. An older release's is guessed, as the journal will."""
    latest: dict[tuple[str, str], tuple[RoundRow, str]] = {}
    for row, facts in rounds:
        if facts:
            yield facts.game
            continue
        place = caseless(row.player), row.fields
        if place in latest:
            previous, game = latest[place]
            if starts_a_game(rules_if_known(row.fields), previous, row):
                game = new_game_id()
        else:
            game = guess_facts(journal, row).game
        latest[place] = row, game
        yield game
