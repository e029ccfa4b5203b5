"""This module finds the table that a name means, and keeps the player's saved tables."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.errors import BadTable
from game.rules import Rules
from game.store.home import downloads, home, unused, write_whole
from game.tables import (
    BUILT_IN,
    DEFAULT,
    built_in,
    fields_of,
    from_shorthand,
)
from game.tables.built_ins import built_in_key
from game.tables.files import holds_a_table, name_of_file, read_table_with_notes
from game.tables.shorthand import has_shorthand
from game.tables.spelling import spelled
from game.text import folded, listed, printable, quoted

#: The built-in tables that every release has. No saved table can have one of these names, while
#: the other built-in tables give way to a saved table of their name.
_ORIGINAL_TABLES = BUILT_IN[:4]
#: Before a built-in table's name, this means that table whatever the player has saved.
_BUILT_IN_PREFIX = "built-in-"
#: The endings of a table file's name. Notepad adds ".txt" unasked.
_ENDINGS = (".toml", ".toml.txt")
#: A file with one of these endings is reported if it seems to hold a table.
_MISTAKEN_SUFFIXES = ("", ".txt", ".tml", ".ini", ".cfg", ".conf", ".yaml", ".yml")


class NoSuchTable(BadTable):
    """This error says that a name is no table's or file's, and is not valid shorthand."""


class Catalogue:
    """A catalogue holds what was in the tables folder when it was made.

    A broken file is listed in `problems`, and raises no error.
    """

    def __init__(self) -> None:
        self.folder = home() / "tables"
        #: The table in each file that could be used.
        self.saved: dict[Path, Rules] = {}
        #: For each file that was left out, a line that says why.
        self.problems: dict[Path, str] = {}
        #: For each file that was read, what the player should know, such as a skipped title.
        self.notes: dict[Path, list[str]] = {}
        files = self._files()
        for path in files:
            try:
                if _ending(path):
                    self.saved[path] = self._read(path, files)
                elif path.suffix.lower() in _MISTAKEN_SUFFIXES and holds_a_table(path):
                    raise _problem(path, "looks like a table. Rename it to end in .toml.")
            except BadTable as error:
                self.problems[path] = str(error)

    def _files(self) -> list[Path]:
        try:
            files = [path for path in self.folder.iterdir() if path.is_file()]
        except OSError:
            return []
        return sorted(files, key=_precedence)

    def _read(self, path: Path, files: list[Path]) -> Rules:
        """Return the table in one of the folder's `files`, or raise if its name is taken."""
        notes: list[str] = []
        rules = read_table_with_notes(path, notes.append)
        taken = list(_ORIGINAL_TABLES)
        if _ending(path) != ".toml":
            taken += [folded(file.stem) for file in files if _ending(file) == ".toml"]
        if folded(rules.name) in taken or self.path_of(rules.name):
            raise _problem(path, f"another table is called {quoted(rules.name)}. Change its name.")
        self.notes[path] = notes
        return rules

    @property
    def notices(self) -> list[str]:
        """Return every problem and every note, as lines to show to the player."""
        return [*self.problems.values(), *(note for notes in self.notes.values() for note in notes)]

    @property
    def tables(self) -> list[Rules]:
        """Return the built-in tables, and then the saved ones in the order of their names."""
        saved = sorted(self.saved.values(), key=lambda rules: folded(rules.name))
        return [*map(built_in, BUILT_IN), *saved]

    def path_of(self, name: str) -> Path | None:
        """Return the file of the saved table that is called `name`, or None if there is none."""
        named = (path for path, rules in self.saved.items() if folded(rules.name) == folded(name))
        return next(named, None)

    def key_of(self, rules: Rules) -> str:
        """Return the name that `--table` takes for these rules."""
        key = built_in_key(rules)
        if key is None or rules in self.saved.values():
            return rules.name
        files = (folded(name_of_file(path)) for path in (*self.saved, *self.problems))
        taken = key not in _ORIGINAL_TABLES and (self.path_of(key) or key in files)
        return f"{_BUILT_IN_PREFIX}{key}" if taken else key

    def is_built_in(self, rules: Rules) -> bool:
        """Return whether `rules` has a built-in table's name, and is not a saved table."""
        return folded(rules.name) in BUILT_IN and rules not in self.saved.values()

    def save(self, rules: Rules) -> None:
        """Save a table, in place of any saved table of its name. Raises BadTable if it cannot."""
        import tomli_w  # only a save pays for the import

        if folded(rules.name) in BUILT_IN and not self.path_of(rules.name):
            raise BadTable(f"{quoted(rules.name)} is a built-in table. Choose another name.")
        try:
            new = self.folder / f"{_file_name(rules.name)}.toml"
            path = self.path_of(rules.name) or unused(new)
            write_whole(path, tomli_w.dumps(_keys_to_save(rules)))
        except OSError as error:
            raise BadTable(f"The table could not be saved: {error.strerror}.") from None
        self.saved[path] = rules

    def delete(self, name: str) -> None:
        """Delete the saved table of this name, if there is one. Raises BadTable if it cannot."""
        try:
            if path := self.path_of(name):
                path.unlink(missing_ok=True)
                del self.saved[path]
        except OSError as error:
            raise BadTable(f"The table could not be deleted: {error.strerror}.") from None


def _keys_to_save(rules: Rules) -> dict[str, Any]:
    """Return a table's base, its name, and the keys in which it differs from that base.

    The base is the nearest of the tables that every release has, so an older release can open the
    file unless the table uses a rule that it lacks.
    """
    fields = fields_of(rules)
    candidates = []
    for base in _ORIGINAL_TABLES:
        inherited = fields_of(built_in(base))
        changed = {key: value for key, value in fields.items() if value != inherited[key]}
        candidates.append({"base": base, "name": rules.name} | changed)
    return min(candidates, key=len)


def _ending(path: Path) -> str | None:
    """Return the one of `_ENDINGS` that a file's name has, or None."""
    return next(filter(path.name.lower().endswith, _ENDINGS), None)


def _precedence(path: Path) -> tuple[bool, Path]:
    """Return a sort key that puts .toml files first, so that no other file displaces one."""
    return _ending(path) != ".toml", path


def _problem(path: Path, cause: str) -> BadTable:
    return BadTable(f"{printable(str(path))}: {cause}")


def _file_name(name: str) -> str:
    """Return a file stem for a table's name that is safe on every system. It need not be unique."""
    stem = "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:40] or "table"
    device = re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", stem)  # reserved by Windows
    return f"table-{stem}" if device else stem


def _named_table(name: str, tell: Callable[[str], None] | None = None) -> Rules | None:
    """Return the built-in or saved table of this name, or None. `tell` is given its notes."""
    if folded(name) in _ORIGINAL_TABLES:
        return built_in(name)
    catalogue = Catalogue()
    path = catalogue.path_of(name)
    if path:
        if tell:
            for note in catalogue.notes[path]:
                tell(note)
        return catalogue.saved[path]
    key = folded(name).removeprefix(_BUILT_IN_PREFIX)
    return built_in(key) if key in BUILT_IN and key != folded(name) else None


def find_table(name: str, tell: Callable[[str], None] | None = None) -> Rules:
    """Return the table that `--table` means: a built-in or saved one, a file, or else shorthand.

    `tell` is given any notes on how it was read. Raises NoSuchTable if the name means nothing, and
    BadTable if it means a broken file.
    """
    if rules := _named_table(name, tell):
        return rules
    for file in (name, f"{name}.txt") if name.lower().endswith(".toml") else (name,):
        if os.path.exists(file):  # noqa: PTH110 (Path.exists raises on a name that is too long)
            return read_table_with_notes(Path(file), tell)
    catalogue = Catalogue()
    for path in sorted((*catalogue.saved, *catalogue.problems), key=_precedence):
        if folded(name) in map(folded, (name_of_file(path), path.stem, path.name)):
            return read_table_with_notes(path, tell)
    by_name = {rules.name: rules for rules in catalogue.tables}
    if meant := spelled(name, by_name):
        return by_name[meant]
    shown = quoted(name if len(name) <= 40 else f"...{name[-37:]}")
    if has_shorthand(name):
        try:
            return from_shorthand(name, tell=tell)
        except BadTable as error:
            raise NoSuchTable(
                f"No table or file is called {shown}. As shorthand, {error}"
            ) from None
    saved = [quoted(rules.name) for rules in catalogue.saved.values()]
    choices = listed([*BUILT_IN, *saved, "a TOML file", 'shorthand such as "6D H17 DAS"'])
    raise NoSuchTable(f"No table or file is called {shown}: use {choices}.")


def remembered_table(name: str) -> Rules:
    """Return the table that the settings name, or the default table if that one is gone."""
    if rules := _named_table(name):
        return rules
    if folded(name) in BUILT_IN:
        return built_in(name)
    with suppress(BadTable):
        return from_shorthand(name)
    return built_in(DEFAULT)


def save_chart_page(rules: Rules, page: str) -> Path:
    """Write the HTML of a table's chart where a browser can read it, and return its path.

    That is Downloads, because a browser in a sandbox, such as Ubuntu's, cannot read hidden folders.
    If Downloads cannot be used, it is the player's folder.
    """
    name = f"chart-{_file_name(rules.name)}.html"
    if folder := downloads():
        with suppress(OSError):
            write_whole(path := folder / f"blackjack-{name}", page)
            return path
    path = home() / name
    write_whole(path, page)
    return path
