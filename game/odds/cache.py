"""This module is the one cache for slow results about a table: its analysis and its index plays.

A result is looked for in memory, then in the files that ship with the game, then in the user's
folder, and only then is it computed. The folder is used only after `use_folder` is called, so a
program that merely imports `game` never touches the user's files.

`python -m tests.support.ship_charts` writes the shipped files again, and a test checks them.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple, TypeVar
from zlib import crc32

from game.odds.analysis import TableAnalysis, odds_key
from game.odds.modelled import changed_fields, check_odds_model
from game.rules import Rules

Result = TypeVar("Result")

#: The folder that holds the analysis of each built-in table.
SHIPPED = Path(__file__).with_name("shipped")
#: A JSON object that maps the text of a `CacheKey` to the name of its file in `SHIPPED`.
SHIPPED_INDEX = SHIPPED / "index.json"


class CacheKey(NamedTuple):
    """A key names one result: what was computed, and for which rules."""

    #: What the result is, such as "analysis".
    subject: str
    #: The rules, with every field that cannot change the result set to its default.
    rules: Rules

    def __str__(self) -> str:
        """Return the key as text. Defaults are left out, so a new field changes no old key."""
        changed = (f"{name}={getattr(self.rules, name)}" for name in changed_fields(self.rules))
        return " ".join([self.subject, *changed])


class CacheFolder(NamedTuple):
    """A cache folder keeps results from one run to the next. The store supplies it."""

    path: Path
    #: Replaces a file with the given text. It may raise OSError.
    write: Callable[[Path, str], None]
    #: The game's version. Each release has files of its own, in case it computes better.
    version: str

    def file_for(self, key: CacheKey) -> Path:
        """Return the path of the file that holds, or would hold, a result."""
        identity = f"{self.version} {key}".encode()
        return self.path / f"{crc32(identity):08x}{crc32(identity[::-1]):08x}.json"


_results: dict[CacheKey, Any] = {}
#: A key's lock is held while its result is read or computed.
_locks: dict[CacheKey, Lock] = {}
_folder: CacheFolder | None = None


def use_folder(folder: CacheFolder | None) -> None:
    """Keep results in `folder` from here on, or only in memory if it is None."""
    global _folder
    _folder = folder


def analysis_of(rules: Rules) -> TableAnalysis:
    """Return a table's chart and edge. Computing them takes up to a second, and imports NumPy.

    A table with a rule that the odds do not model raises BadTable.
    """
    check_odds_model(rules)

    def compute() -> str:
        from game.odds.basic_strategy import analyse

        return analyse(rules).text

    return cached(analysis_key(rules), compute, TableAnalysis)


def known_analysis(rules: Rules) -> TableAnalysis | None:
    """Return a table's chart and edge if they are in memory or shipped, and otherwise None.

    It never computes, waits for another thread or reads the user's folder, so a frame may call it.
    """
    return _known(analysis_key(rules), TableAnalysis)


def analysis_key(rules: Rules) -> CacheKey:
    """Return the key under which a table's chart and edge are cached."""
    return CacheKey("analysis", odds_key(rules))


def cached(key: CacheKey, compute: Callable[[], str], parse: Callable[[str], Result]) -> Result:
    """Return the result for `key`, computing it only if no part of the cache has it.

    `compute` returns the result as JSON text, and `parse` turns that text into the result. A
    thread that asks while another is computing the same result waits for it.
    """
    with _locks.setdefault(key, Lock()):
        result = _known(key, parse)
        if result is None:
            text = _read(key)
            if text is None:
                text = compute()
                _write(key, text)
            result = _results[key] = parse(text)
        return result


def _known(key: CacheKey, parse: Callable[[str], Result]) -> Result | None:
    """Return the result from memory or from a shipped file, or None if neither has it."""
    if key not in _results and (name := _shipped_names().get(str(key))):
        _results.setdefault(key, parse((SHIPPED / name).read_text(encoding="utf-8")))
    return _results.get(key)


@cache
def _shipped_names() -> dict[str, str]:
    """Return the name of each shipped file, by the text of its key."""
    names: dict[str, str] = json.loads(SHIPPED_INDEX.read_text(encoding="utf-8"))
    return names


def _read(key: CacheKey) -> str | None:
    """Return a result's text from the user's folder, or None if its file is missing or damaged."""
    if _folder:
        with suppress(OSError, UnicodeError):
            contents = _folder.file_for(key).read_text(encoding="utf-8")
            text = contents.partition("\n")[2].removesuffix("}\n")
            if contents == _with_checksum(key, text):
                return text
    return None


def _write(key: CacheKey, text: str) -> None:
    """Save a result in the user's folder. If that fails, the next run computes it again."""
    if _folder:
        with suppress(OSError):
            _folder.write(_folder.file_for(key), _with_checksum(key, text))


def _with_checksum(key: CacheKey, text: str) -> str:
    """Return the contents of a result's file: JSON whose first line has a checksum.

    The checksum covers the key and the text, so a file that was damaged in any way, or that
    belongs to another table, is never parsed.
    """
    checksum = crc32(f"{key}\n{text}".encode())
    return f'{{"checksum": "{checksum:08x}", "result":\n{text}}}\n'
