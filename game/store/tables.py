"""Every table that a player can choose: the built-in ones, and those saved in the folder."""

import os
import re
from pathlib import Path

from game.errors import BadTable
from game.rules import Rules
from game.store.home import home, unused, write_whole
from game.tables import BUILT_IN, DEFAULT, built_in, fields_of, read_table
from game.text import folded, listed, printable, quoted


class Catalogue:
    """The tables folder as it is now. A broken file becomes a problem, not an error."""

    def __init__(self) -> None:
        self.folder = home() / "tables"
        self.saved: dict[Path, Rules] = {}
        self.problems: dict[Path, str] = {}
        for path in self._files():
            try:
                rules = read_table(path)
                if folded(rules.name) in BUILT_IN or self.path_of(rules.name):
                    clash = f"another table is called {quoted(rules.name)}. Change its name."
                    raise BadTable(f"{printable(str(path))}: {clash}")
                self.saved[path] = rules
            except BadTable as error:
                self.problems[path] = str(error)

    def _files(self) -> list[Path]:
        try:
            paths = sorted(self.folder.iterdir())
            return [path for path in paths if path.suffix.lower() == ".toml" and path.is_file()]
        except OSError:
            return []

    @property
    def tables(self) -> list[Rules]:
        saved = sorted(self.saved.values(), key=lambda rules: folded(rules.name))
        return [*map(built_in, BUILT_IN), *saved]

    def path_of(self, name: str) -> Path | None:
        """The file of the saved table that is called `name`."""
        named = (path for path, rules in self.saved.items() if folded(rules.name) == folded(name))
        return next(named, None)

    def save(self, rules: Rules) -> None:
        """Keep a table under its name, in place of a saved table of that name."""
        import tomli_w

        if folded(rules.name) in BUILT_IN:
            raise BadTable(f"{quoted(rules.name)} is a built-in table. Choose another name.")
        try:
            new = self.folder / f"{_file_name(rules.name)}.toml"
            path = self.path_of(rules.name) or unused(new)
            write_whole(path, tomli_w.dumps(fields_of(rules)))
        except OSError as error:
            raise BadTable(f"The table could not be saved: {error.strerror}.") from None
        self.saved[path] = rules


def _file_name(name: str) -> str:
    """A file name that is safe on every system. The real name is inside the file."""
    stem = "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:40] or "table"
    device = re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", stem)  # reserved by Windows
    return f"table-{stem}" if device else stem


def _called(name: str) -> Rules | None:
    """The built-in or saved table of this name."""
    if folded(name) in BUILT_IN:
        return built_in(name)
    catalogue = Catalogue()
    path = catalogue.path_of(name)
    return catalogue.saved[path] if path else None


def find_table(name: str) -> Rules:
    """The table that `--table` means: a built-in one, a saved one, or a file."""
    if rules := _called(name):
        return rules
    if os.path.exists(name):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        return read_table(name)
    catalogue = Catalogue()
    for path in (*catalogue.saved, *catalogue.problems):
        if folded(name) in (folded(path.stem), folded(path.name)):
            return read_table(path)
    known = [*BUILT_IN, *(quoted(rules.name) for rules in catalogue.saved.values())]
    shown = quoted(name if len(name) <= 40 else f"...{name[-37:]}")
    raise BadTable(f"No table or file is called {shown}: use {listed([*known, 'a TOML file'])}.")


def remembered_table(name: str) -> Rules:
    """The table that the settings name, or the default if it is gone."""
    return _called(name) or built_in(DEFAULT)


def table_key(rules: Rules) -> str:
    """What to give `--table` for these rules."""
    return next((name for name in BUILT_IN if built_in(name) == rules), rules.name)
