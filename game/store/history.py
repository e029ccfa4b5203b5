"""Every round that is recorded, one at a time, and a name for each table that they were at."""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from itertools import islice
from zlib import crc32

from game.errors import BadTable
from game.rules import Rules
from game.store import rows, waiting
from game.store.database import FAULTS, journal_path, open_to_read
from game.store.rows import RoundRow
from game.store.tables import Catalogue, NoSuchTable, find_table
from game.tables import BUILT_IN, fields_of
from game.text import folded, tidy


class History:
    """The journal at one moment, with the rounds that are waiting to go into it."""

    def __init__(self) -> None:
        # In this order, a round that moves from one to the other just now is not missed.
        found = []
        for path in waiting.files():
            with suppress(ValueError):
                found.append(waiting.load(path))
        self._waiting = list(filter(None, found))
        self._ids: dict[str, int] = {}
        self._journal = journal = open_to_read(journal_path())
        if journal:
            journal.execute("BEGIN")
            self._ids = dict(journal.execute("SELECT fields, id FROM tables"))
            self._waiting = [row for row in self._waiting if not rows.is_recent(journal, row)]
        self._catalogue = Catalogue()
        tables = {*self._ids, *(row.fields for row in self._waiting)}
        self.names = {fields: _name(fields, self._catalogue) for fields in tables}
        #: For each table's stored fields, what `--table` takes for it.
        self.labels = _labels(self.names)

    def close(self) -> None:
        if self._journal:
            self._journal.close()

    def meant_by(self, name: str) -> set[str]:
        """The tables that a name means. One of the user's own takes in its earlier rules."""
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
        return {fields for fields in self.labels if rows.rules_if_known(fields) == rules}

    def rounds(self, tables: set[str], last: int | None) -> Iterator[RoundRow]:
        """Oldest first."""
        extra = [row for row in self._waiting if row.fields in tables]
        if self._journal:
            ids = ", ".join(str(number) for fields, number in self._ids.items() if fields in tables)
            where = f"WHERE +table_id IN ({ids})"
            if last is not None:
                room = max(0, last - len(extra))
                latest = f"SELECT id FROM rounds {where} ORDER BY id DESC LIMIT {room}"
                where += f" AND rounds.id >= (SELECT min(id) FROM ({latest}))"
            yield from map(
                RoundRow._make, self._journal.execute(f"{rows.ROW} {where} ORDER BY rounds.id")
            )
        yield from islice(extra, 0 if last is None else max(0, len(extra) - last), None)


def _name(fields: str, catalogue: Catalogue) -> str:
    rules = rows.rules_if_known(fields)
    return (
        catalogue.key_of(rules) if rules else tidy(str(json.loads(fields).get("name"))) or "Custom"
    )


def _labels(names: dict[str, str]) -> dict[str, str]:
    """A table's name, with a mark if that alone would mean other rules."""
    namesakes = defaultdict(set)
    for fields, name in names.items():
        namesakes[folded(name)].add(_mark(fields))
    labels = {}
    for fields, name in names.items():
        try:
            clear = _mark(rows.rules_text(find_table(name))) == _mark(fields)
        except NoSuchTable:
            clear = len(namesakes[folded(name)]) == 1
        except BadTable:
            clear = False
        labels[fields] = name if clear else f"{name} #{_mark(fields)}"
    return labels


def _mark(fields: str) -> str:
    """The same for the same rules, whatever they are called and whatever fields are added later."""
    if rules := rows.rules_if_known(fields):
        plain, given = fields_of(Rules()), fields_of(replace(rules, name=Rules().name))
        fields = json.dumps({key: given[key] for key in sorted(given) if given[key] != plain[key]})
    return f"{crc32(fields.encode()):08x}"[:6]


def any_table(name: str) -> Rules:
    """The table that `--table` means. As a last resort, it is one that only the journal has."""
    try:
        return find_table(name)
    except NoSuchTable:
        with suppress(*FAULTS, ValueError, AttributeError), closing(History()) as history:
            for fields in history.labels:
                marked = f"{history.names[fields]} #{_mark(fields)}"
                if folded(name) in (folded(marked), folded(history.labels[fields])):
                    return rows.rules_of(fields)
        raise
