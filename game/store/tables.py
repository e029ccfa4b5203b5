"""Every table that a player can choose: the built-in ones, and those saved in the folder."""

import os
import re
from pathlib import Path

from game.errors import BadTable
from game.rules import Rules
from game.store.home import home, unused, write_whole
from game.tables import (
    BUILT_IN,
    DEFAULT,
    built_in,
    fields_of,
    holds_a_table,
    name_of_file,
    read_table,
)
from game.tables.spelling import spelled
from game.text import folded, listed, printable, quoted

# No saved table can have these names. The other built-in tables came later, and give way to one.
_RESERVED = BUILT_IN[:4]
# Before a built-in table's name, it means that table whatever the user has saved.
_BUILT_IN = "built-in-"
# Notepad adds ".txt" unasked.
_ENDINGS = (".toml", ".toml.txt")
_MISTAKEN_SUFFIXES = ("", ".txt", ".tml", ".ini", ".cfg", ".conf", ".yaml", ".yml")


class NoSuchTable(BadTable):
    """No table or file has the name."""


class Catalogue:
    """The tables folder as it is now. A broken file becomes a problem, not an error."""

    def __init__(self) -> None:
        self.folder = home() / "tables"
        self.saved: dict[Path, Rules] = {}
        self.problems: dict[Path, str] = {}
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
        rules = read_table(path)
        taken = list(_RESERVED)
        if _ending(path) != ".toml":
            taken += [folded(file.stem) for file in files if _ending(file) == ".toml"]
        if folded(rules.name) in taken or self.path_of(rules.name):
            raise _problem(path, f"another table is called {quoted(rules.name)}. Change its name.")
        return rules

    @property
    def tables(self) -> list[Rules]:
        saved = sorted(self.saved.values(), key=lambda rules: folded(rules.name))
        return [*map(built_in, BUILT_IN), *saved]

    def path_of(self, name: str) -> Path | None:
        """The file of the saved table that is called `name`."""
        named = (path for path, rules in self.saved.items() if folded(rules.name) == folded(name))
        return next(named, None)

    def key_of(self, rules: Rules) -> str:
        """What to give `--table` for these rules."""
        key = next((name for name in BUILT_IN if built_in(name) == rules), None)
        if key is None or rules in self.saved.values():
            return rules.name
        files = (folded(name_of_file(path)) for path in (*self.saved, *self.problems))
        taken = key not in _RESERVED and (self.path_of(key) or key in files)
        return f"{_BUILT_IN}{key}" if taken else key

    def is_built_in(self, rules: Rules) -> bool:
        return folded(rules.name) in BUILT_IN and rules not in self.saved.values()

    def save(self, rules: Rules) -> None:
        """Keep a table under its name, in place of a saved table of that name."""
        import tomli_w

        if folded(rules.name) in BUILT_IN and not self.path_of(rules.name):
            raise BadTable(f"{quoted(rules.name)} is a built-in table. Choose another name.")
        try:
            new = self.folder / f"{_file_name(rules.name)}.toml"
            path = self.path_of(rules.name) or unused(new)
            write_whole(path, tomli_w.dumps(fields_of(rules)))
        except OSError as error:
            raise BadTable(f"The table could not be saved: {error.strerror}.") from None
        self.saved[path] = rules

    def delete(self, name: str) -> None:
        try:
            if path := self.path_of(name):
                path.unlink(missing_ok=True)
                del self.saved[path]
        except OSError as error:
            raise BadTable(f"The table could not be deleted: {error.strerror}.") from None


def _ending(path: Path) -> str | None:
    return next(filter(path.name.lower().endswith, _ENDINGS), None)


def _precedence(path: Path) -> tuple[bool, Path]:
    """A file that ends as it should is never displaced by one that does not."""
    return _ending(path) != ".toml", path


def _problem(path: Path, cause: str) -> BadTable:
    return BadTable(f"{printable(str(path))}: {cause}")


def _file_name(name: str) -> str:
    """A file name that is safe on every system. The real name is inside the file."""
    stem = "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:40] or "table"
    device = re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", stem)  # reserved by Windows
    return f"table-{stem}" if device else stem


def _called(name: str) -> Rules | None:
    """The built-in or saved table of this name."""
    if folded(name) in _RESERVED:
        return built_in(name)
    catalogue = Catalogue()
    path = catalogue.path_of(name)
    if path:
        return catalogue.saved[path]
    key = folded(name).removeprefix(_BUILT_IN)
    return built_in(key) if key in BUILT_IN and key != folded(name) else None


def find_table(name: str) -> Rules:
    """The table that `--table` means: a built-in one, a saved one, or a file."""
    if rules := _called(name):
        return rules
    for file in (name, f"{name}.txt") if name.lower().endswith(".toml") else (name,):
        if os.path.exists(file):  # noqa: PTH110 (Path.exists raises on a name that is too long)
            return read_table(file)
    catalogue = Catalogue()
    for path in sorted((*catalogue.saved, *catalogue.problems), key=_precedence):
        if folded(name) in map(folded, (name_of_file(path), path.stem, path.name)):
            return read_table(path)
    by_name = {rules.name: rules for rules in catalogue.tables}
    if meant := spelled(name, by_name):
        return by_name[meant]
    known = [*BUILT_IN, *(quoted(rules.name) for rules in catalogue.saved.values())]
    shown = quoted(name if len(name) <= 40 else f"...{name[-37:]}")
    raise NoSuchTable(f"No table or file is called {shown}: use {listed([*known, 'a TOML file'])}.")


def remembered_table(name: str) -> Rules:
    """The table that the settings name, or the default if it is gone."""
    return _called(name) or built_in(name if folded(name) in BUILT_IN else DEFAULT)


def save_chart_page(rules: Rules, page: str) -> Path:
    path = home() / f"chart-{_file_name(rules.name)}.html"
    write_whole(path, page)
    return path
