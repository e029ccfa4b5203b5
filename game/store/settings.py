"""This module holds the player's preferences, and reads and writes settings.toml."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from game.counting.choices import Counting
from game.counting.plays import ALL
from game.counting.ramp import MOST_UNITS, Ramp
from game.counting.ramp_text import parse_ramp
from game.counting.selection import EVERY_PLAY, Selection
from game.counting.systems import HI_LO, SYSTEMS, find_system
from game.drills.options import PACE_SECONDS, ROUNDS_APART
from game.errors import BadInput
from game.kinds import SWITCH, Kind, count
from game.seats import MAX_SEATS
from game.store.home import home, set_aside, trouble, when_free, write_whole
from game.tables import DEFAULT
from game.tables.built_ins import USUAL_CASINO_TABLE
from game.tables.document import FileEntry, read_document
from game.tables.spelling import nearest, standard
from game.text import NAME_LENGTH, listed, quoted, tidy
from game.tournament.tour import STOPS

#: The functions that turn each version's keys and values into the next's, from version 1 on.
MIGRATIONS: list[Callable[[dict[str, Any]], dict[str, Any]]] = []

SPEEDS = ("slow", "normal", "fast", "instant")
COACH_MODES = ("off", "advise", "check")
DRILL_FOCUSES = ("all", "hard", "soft", "pairs", "weakest")
#: The value of `card_back` that leaves each table its own back.
OWN_BACK = "own"
#: The smallest window, as (width, height).
MIN_SIZE = (960, 540)
#: The greatest width or height of the window.
MAX_SIDE = 8192
#: The most bets in a ramp, which is as many as the windows have room for.
LONGEST_RAMP = 9


@dataclass(frozen=True)
class Settings:
    """Settings are the choices that last between launches. Each field is a key of the file."""

    #: The name that the player last gave.
    name: str = ""
    #: The table last played, as `--table` would name it.
    table: str = DEFAULT
    #: Who sits in each place, as `parse_lineup` reads them. With none, the player is alone.
    players: tuple[str, ...] = ()
    #: The same for a tournament with friends.
    tournament_players: tuple[str, ...] = ()
    #: The window's width and height. (0, 0) fits it to the screen.
    size: tuple[int, int] = (0, 0)
    fullscreen: bool = False
    #: How fast the cards move: one of `SPEEDS`.
    speed: str = "normal"
    mute: bool = False
    #: The loudness, in percent.
    volume: int = 60
    #: Whether each suit has its own colour.
    four_colour: bool = False
    #: The table whose prize back is on the cards of a player who has won it, or "own" for none.
    card_back: str = OWN_BACK
    #: One of `COACH_MODES`.
    coach: str = "off"
    #: Whether the coach shows each move's expected value.
    show_numbers: bool = False
    #: Whether moves are judged by the exact cards that are left.
    exact_cards: bool = False
    #: Whether the player has used the coach or been offered it, so that it is not offered again.
    knows_coach: bool = False
    #: Whether card counting is switched on.
    count: bool = False
    #: This and the next two are how a player counts until they save a plan of their own.
    count_system: str = HI_LO.key
    #: How many index plays (departures from the chart by the count) the coach expects, or "all".
    index_plays: int | str = 0
    #: The bet, in units, at a count of 0 or less, +1, +2 and so on.
    ramp: tuple[int, ...] = (1,)
    #: Whether the count is kept off the screen, for the player to keep.
    hide_count: bool = False
    #: The table that the course is for, as `--table` would name it.
    course_table: str = USUAL_CASINO_TABLE
    #: Whether the course's tests use their clocks.
    clocks: bool = True
    #: What the strategy drill asks about: one of `DRILL_FOCUSES`.
    drill_focus: str = "all"
    #: How fast the counting drills deal: a key of `PACE_SECONDS`.
    drill_pace: str = "steady"
    #: The full-table drill's seats, and how many rounds go by between its questions.
    drill_seats: int = 5
    drill_rounds: int = 1
    #: Whether a whole deck is turned two cards at a time.
    drill_pairs: bool = False
    #: Whether rounds and answers are recorded.
    journal: bool = True

    @property
    def counting_choices(self) -> Counting:
        """Return the system, index plays and ramp that a new plan starts from."""
        plays = Selection(self.index_plays) if isinstance(self.index_plays, int) else EVERY_PLAY
        return Counting(SYSTEMS[self.count_system], plays, Ramp.of(self.ramp))

    @property
    def counting(self) -> Counting | None:
        """Return those choices if counting is on. Rounds of earlier releases are judged by them."""
        return self.counting_choices if self.count else None

    @property
    def counts_unaided(self) -> bool:
        """Return whether the player is counting with the count hidden."""
        return self.count and self.hide_count


def is_size(size: Any) -> bool:
    """Return whether a sequence is a width and a height that the window can have."""
    return len(size) == len(MIN_SIZE) and all(
        type(side) is int and least <= side <= MAX_SIDE
        for side, least in zip(size, MIN_SIZE, strict=True)
    )


def _is_name(name: Any) -> bool:
    return isinstance(name, str) and name == tidy(name) and len(name) <= NAME_LENGTH


def _is_units(ramp: Any) -> bool:
    return (
        isinstance(ramp, tuple)
        and 0 < len(ramp) <= LONGEST_RAMP
        and all(type(units) is int and 1 <= units <= MOST_UNITS for units in ramp)
    )


def _one_of(words: tuple[str, ...]) -> Kind:
    """Return the kind of value that is one of `words`."""
    return Kind(listed([quoted(word) for word in words]), words.__contains__, words)


_SIZE = Kind(
    f"[width, height], from {list(MIN_SIZE)} to {[MAX_SIDE, MAX_SIDE]}",
    lambda size: isinstance(size, tuple) and is_size(size),
)
_PLAYERS = Kind(
    'a list such as ["Bull", "you", "friend Sam"]',
    lambda names: isinstance(names, tuple) and all(isinstance(name, str) for name in names),
)
_RAMP = Kind(
    f"up to {LONGEST_RAMP} bets in whole units, such as [1, 2, 4, 8, 12]",
    _is_units,
)
_TABLE = Kind("the name of a table", lambda name: isinstance(name, str))
_SYSTEM = _one_of(tuple(SYSTEMS))
_PLAYS = Kind(
    'a whole number, or "all"',
    lambda plays: plays == "all" or (type(plays) is int and 0 <= plays < ALL),
)
_ROUNDS_APART = Kind(
    listed([str(rounds) for rounds in ROUNDS_APART]),
    lambda rounds: type(rounds) is int and rounds in ROUNDS_APART,
    ROUNDS_APART,
)
_PERCENT = count(0, 100)
_VERSION = Kind("a version number", lambda value: type(value) is int and 0 < value < 10**9)
#: Each field of `Settings`, and the kind of value that it takes.
_KINDS = {
    "name": Kind(f"text of at most {NAME_LENGTH} characters", _is_name),
    "table": _TABLE,
    "course_table": _TABLE,
    "players": _PLAYERS,
    "tournament_players": _PLAYERS,
    "card_back": _one_of((OWN_BACK, *(stop.table_key for stop in STOPS))),
    "size": _SIZE,
    "speed": _one_of(SPEEDS),
    "volume": _PERCENT,
    "coach": _one_of(COACH_MODES),
    "count_system": _SYSTEM,
    "index_plays": _PLAYS,
    "ramp": _RAMP,
    "drill_focus": _one_of(DRILL_FOCUSES),
    "drill_pace": _one_of(tuple(PACE_SECONDS)),
    "drill_seats": count(1, MAX_SEATS),
    "drill_rounds": _ROUNDS_APART,
    **{key: SWITCH for key, holds in Settings.__annotations__.items() if holds is bool},
}
_FILE_KINDS = {"version": _VERSION, **_KINDS}
_TYPED_SIZE = r"(?i)\(?(\d{1,5}) ?[x×, ] ?(\d{1,5})\)?"
#: How many bad lines have their cause given in the notice. The rest are only numbered.
_FAULTS_EXPLAINED = 3


def parse_size(text: str) -> tuple[int, int] | None:
    """Return the width and height in text such as "1280x720", or None if it has no such pair."""
    match = re.fullmatch(_TYPED_SIZE, " ".join(text.split()))
    return (int(match[1]), int(match[2])) if match else None


def _standard_value(kind: Kind, value: Any) -> Any:
    """Return a typed value in the form that `kind` accepts, or unchanged if it has none."""
    if isinstance(value, list | tuple):
        return tuple(value)
    if isinstance(value, str):
        if kind is _SIZE and (size := parse_size(value)):
            return size
        if kind is _PLAYERS:
            return tuple(name.strip() for name in value.split(","))
        if kind is _PERCENT:
            value = value.removesuffix("%")
        if kind is _PLAYS and value.lower() in ("all", "none"):
            return "all" if value.lower() == "all" else 0
    with suppress(BadInput):
        if kind is _RAMP:
            ramp = parse_ramp(str(value))
            units = tuple(wager.bet for wager in ramp.wagers)
            return units if ramp == Ramp.of(units) else value
        if kind is _SYSTEM:
            return find_system(value).key
    return standard(kind, value)


def _fault(key: str, value: Any) -> str:
    """Return what is wrong with a key and its value, or "" if nothing is.

    An unknown key is no fault, since it may be a later release's, unless it is nearly one of ours.
    """
    if kind := _FILE_KINDS.get(key):
        return "" if kind.accepts(value) else f"{key} must be {kind.allowed}."
    meant = nearest(key, _KINDS)
    return f"unknown key {quoted(key)}. Did you mean {meant}?" if meant else ""


def _valid_only(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if not _fault(key, value)}


def _standard_values(values: dict[str, Any]) -> dict[str, Any]:
    return {
        key: _standard_value(_FILE_KINDS[key], value) if key in _FILE_KINDS else value
        for key, value in values.items()
    }


def _bad_lines(entries: list[FileEntry], values: dict[str, Any]) -> list[FileEntry]:
    """Return the entries that could not be read or whose value in `values` is wrong, with why."""
    faults = {key: _fault(key, value) for key, value in values.items()}
    judged = (each._replace(fault=each.fault or faults.get(each.key, "")) for each in entries)
    return [each for each in judged if each.fault]


def _mentions_journal(entry: FileEntry) -> bool:
    """Return whether a line has the word "journal", even mistyped."""
    words = set(re.findall("[a-z]{5,}", entry.text.lower()))
    return any(nearest(word, ["journal"]) for word in words)


def _describe_damage(bad: list[FileEntry]) -> str:
    """Return sentences that name the bad lines. With none, the damage is that the file is empty."""
    told = [f"Line {entry.line}: {entry.fault}" for entry in bad[:_FAULTS_EXPLAINED]]
    if others := [str(entry.line) for entry in bad[_FAULTS_EXPLAINED:]]:
        shown = others if len(others) <= 10 else [*others[:10], "more"]
        told.append(f"Also line{'s' if len(others) > 1 else ''} {listed(shown, 'and')}.")
    return " ".join(told) or "The file is empty."


class _StoredSettings(NamedTuple):
    """These are the usable keys and values of the file, unknown keys included."""

    values: dict[str, Any]
    #: False if the file must be left as it is.
    writable: bool = True
    #: Why a damaged file could not be mended. It must not be written over until it can be kept.
    failure: OSError | None = None


class SettingsFile:
    """A settings file loads and saves the player's settings, and mends itself if it is damaged.

    What the player should know is passed to `tell`. The journal is off whenever the file
    may have said so, so that nobody is recorded by mistake.
    """

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._path, self._tell = home() / "settings.toml", tell

    def load(self) -> Settings:
        """Return the stored settings, with the default for each one that is missing or bad."""
        try:
            stored = self._read().values
        except OSError as error:
            self._tell(f"The settings cannot be read: {error.strerror}. The journal starts off.")
            return Settings(journal=False)
        return Settings(**{key: value for key, value in stored.items() if key in _KINDS})

    def save(self, **changes: Any) -> None:
        """Change only these keys, so that two games at once keep each other's changes.

        Raise OSError if the file cannot be read or written just now.
        """
        stored, writable, failure = self._read()
        if failure:
            raise failure
        changed = stored | _valid_only(_standard_values(changes))
        if writable and changed != stored:
            self._write(changed)

    def _read(self) -> _StoredSettings:
        """Read the file, migrate it from an older version, and mend it if it has bad lines."""
        try:
            headings, entries = when_free(
                self._path, partial(read_document, self._path, _FILE_KINDS)
            )
            empty = self._path.stat().st_size == 0
        except (FileNotFoundError, NotADirectoryError):
            return _StoredSettings({})
        if headings and not entries:
            fault = f"{quoted(headings[0].text)} has no key = value below it."
            entries = [headings[0]._replace(fault=fault)]
        values = _standard_values({entry.key: entry.value for entry in entries if not entry.fault})
        written = values.pop("version", 1)
        version = written if _VERSION.accepts(written) else 1
        if version > len(MIGRATIONS) + 1:
            self._tell("The settings are from a newer version of the game, and are left alone.")
            return _StoredSettings({"journal": values.get("journal", True) is True}, writable=False)
        for migrate in MIGRATIONS[version - 1 :]:
            values = _standard_values(migrate(values))
        bad = _bad_lines(entries, values | {"version": written})
        return (
            self._mend(_valid_only(values), bad)
            if bad or empty
            else _StoredSettings(_valid_only(values))
        )

    def _mend(self, good: dict[str, Any], bad: list[FileEntry]) -> _StoredSettings:
        """Replace the file by one with only the `good` values, and tell the player of the rest."""
        notice = f"Some settings were damaged. {_describe_damage(bad)}"
        if any(map(_mentions_journal, bad)):
            good = good | {"journal": False}
            notice += " The journal is off."
        try:
            kept = self._replace(good)
        except OSError as error:
            self._tell(f"{notice} The settings cannot be saved: {trouble(error)}.")
            return _StoredSettings(good, failure=error)
        self._tell(f"{notice} The old file is kept as {kept.name}.")
        return _StoredSettings(good)

    def _replace(self, values: dict[str, Any]) -> Path:
        """Set the file aside and write a new one with `values`. Return the old file's new path."""
        kept = set_aside(self._path)
        try:
            self._write(values)
        except OSError:
            kept.replace(self._path)
            raise
        return kept

    def _write(self, values: dict[str, Any]) -> None:
        import tomli_w  # only a save pays for the import

        write_whole(self._path, tomli_w.dumps({"version": len(MIGRATIONS) + 1, **values}))
