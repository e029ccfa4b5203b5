"""This module lists every recorded round for `history`, and names the tables of those rounds."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import replace
from itertools import islice
from zlib import crc32

from game.errors import BadTable
from game.rules import Rules
from game.store import waiting
from game.store.database import FAULTS, JournalFile
from game.store.rows import SELECT_ROW, RoundRow
from game.store.stored_json import parse_json
from game.store.table_fields import rules_if_known, rules_of, rules_text
from game.store.tables import Catalogue, NoSuchTable, find_table
from game.tables import BUILT_IN, fields_of
from game.text import folded, tidy


class History:
    """A history is the journal at one moment, with the rounds that are waiting to go into it.

    It reads a journal of any version, and never changes it. A table is identified throughout by
    its `fields`, the JSON of its rules as stored.
    """

    def __init__(self) -> None:
        # In this order, a round that moves from one to the other just now is not missed.
        self._waiting = [new.row for new in waiting.rounds()]
        self._ids: dict[str, int] = {}
        self._journal = journal = JournalFile().open_to_read(any_version=True)
        if journal:
            journal.execute("BEGIN")
            self._ids = dict(journal.execute("SELECT fields, id FROM tables"))
            self._waiting = [
                row for row in self._waiting if not waiting.is_in_journal(journal, row)
            ]
        self._catalogue = Catalogue()
        tables = {*self._ids, *(row.fields for row in self._waiting)}
        #: This maps each table's fields to its name, which other tables may share.
        self.names = {fields: _table_name(fields, self._catalogue) for fields in tables}
        #: This maps each table's fields to the label that `--table` takes for it alone.
        self.labels = _labels(self.names)

    def close(self) -> None:
        if self._journal:
            self._journal.close()

    def meant_by(self, name: str) -> set[str]:
        """Return the fields of the recorded tables that a name or label means.

        The name of one of the user's own tables also means the rules that it had earlier. Raise
        BadTable if there is no such table at all.
        """
        wanted = folded(name)
        own = wanted not in BUILT_IN or self._catalogue.path_of(name)
        named = {
            fields
            for fields, label in self.labels.items()
            if wanted == folded(label) or (own and wanted == folded(self.names[fields]))
        }
        if named:
            return named
        rules = find_table(name)
        return {fields for fields in self.labels if rules_if_known(fields) == rules}

    def rounds(self, tables: set[str], last: int | None) -> Iterator[RoundRow]:
        """Yield the rounds at these tables, oldest first: all, or only the `last` so many."""
        still_waiting = [row for row in self._waiting if row.fields in tables]
        if self._journal:
            ids = ", ".join(str(number) for fields, number in self._ids.items() if fields in tables)
            where = f"WHERE +table_id IN ({ids})"
            if last is not None:
                room = max(0, last - len(still_waiting))
                latest = f"SELECT id FROM rounds {where} ORDER BY id DESC LIMIT {room}"
                where += f" AND rounds.id >= (SELECT min(id) FROM ({latest}))"
            yield from map(
                RoundRow._make, self._journal.execute(f"{SELECT_ROW} {where} ORDER BY rounds.id")
            )
        yield from islice(
            still_waiting, 0 if last is None else max(0, len(still_waiting) - last), None
        )


def _table_name(fields: str, catalogue: Catalogue) -> str:
    """Return a stored table's name, even if this release cannot play its rules."""
    if rules := rules_if_known(fields):
        return catalogue.key_of(rules)
    return tidy(str(parse_json(fields).get("name"))) or "Custom"


def _labels(names: dict[str, str]) -> dict[str, str]:
    """Return each table's name, with " #" and a fingerprint if the name could mean other rules."""
    namesakes = defaultdict(set)
    for fields, name in names.items():
        namesakes[folded(name)].add(_fingerprint(fields))
    labels = {}
    for fields, name in names.items():
        try:
            unambiguous = _fingerprint(rules_text(find_table(name))) == _fingerprint(fields)
        except NoSuchTable:
            unambiguous = len(namesakes[folded(name)]) == 1
        except BadTable:
            unambiguous = False
        labels[fields] = name if unambiguous else f"{name} #{_fingerprint(fields)}"
    return labels


def _fingerprint(fields: str) -> str:
    """Return six hex digits that depend on a table's rules, but not its name or later fields."""
    if rules := rules_if_known(fields):
        plain, given = fields_of(Rules()), fields_of(replace(rules, name=Rules().name))
        fields = json.dumps({key: given[key] for key in sorted(given) if given[key] != plain[key]})
    return f"{crc32(fields.encode()):08x}"[:6]


def any_table(name: str, tell: Callable[[str], None]) -> Rules:
    """Return the rules that `--table` names, looking in the journal if no other table matches.

    `tell` is given anything that the player should know about the table's file.
    """
    try:
        return find_table(name, tell)
    except NoSuchTable:
        with suppress(*FAULTS, ValueError, AttributeError), closing(History()) as history:
            for fields in history.labels:
                marked = f"{history.names[fields]} #{_fingerprint(fields)}"
                if folded(name) in (folded(marked), folded(history.labels[fields])):
                    return rules_of(fields)
        raise
