"""Index plays, and the charts of the user's own tables, kept so that each is worked out once."""

import json
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from game import __version__
from game.counting.plays import IndexPlay
from game.counting.strategies import index_plays_key, index_plays_of, remember_plays
from game.counting.systems import System
from game.moves import Move
from game.odds.analysis import TableAnalysis, columns_of, odds_key
from game.odds.cache import analysis_of, remember, shipped_file
from game.odds.chart import ROWS, UP_CARDS
from game.rules import Rules
from game.store.home import home, write_whole
from game.store.rows import rules_text

_UNREADABLE = OSError, ValueError, LookupError, TypeError, AttributeError, OverflowError
_HANDS = {str(row or "insurance"): row for row in (None, *ROWS)}
_DEALERS = {str(total): total for total in UP_CARDS}


def _path(rules: Rules, subject: str = "") -> Path:
    """Another release works it out again, in case it knows better."""
    key = f"{__version__} {rules_text(rules)}{subject}".encode()
    return home() / "charts" / f"{crc32(key):08x}{crc32(key[::-1]):08x}.json"


def kept_analysis(rules: Rules) -> TableAnalysis:
    """From the folder if it is there. A file that cannot be read or written is no matter."""
    path = _path(odds_key(rules))
    with suppress(*_UNREADABLE):
        study = TableAnalysis(path.read_text(encoding="utf-8"))
        if tuple(study.chart.columns) == columns_of(rules):
            return remember(rules, study)
    if not shipped_file(rules):
        text = analysis_of(rules).text
        with suppress(OSError):
            write_whole(path, text)
    return analysis_of(rules)


def kept_plays(rules: Rules, system: System) -> tuple[IndexPlay, ...]:
    path = _path(index_plays_key(rules), system.key)
    with suppress(*_UNREADABLE):
        if plays := tuple(_play(*each) for each in json.loads(path.read_text(encoding="utf-8"))):
            remember_plays(rules, system, plays)
            return plays
    plays = index_plays_of(rules, system)
    with suppress(OSError):
        write_whole(path, json.dumps([(play.hand, str(play.dealer), *play[2:]) for play in plays]))
    return plays


def _play(hand: str, dealer: str, at: int, above: str, below: str, *flags: bool) -> IndexPlay:
    return IndexPlay(_HANDS[hand], _DEALERS[dealer], int(at), Move(above), Move(below), *flags)
