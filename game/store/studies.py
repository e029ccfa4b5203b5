"""The charts and edges of the user's own tables, kept so that each is worked out once."""

from contextlib import suppress
from pathlib import Path
from zlib import crc32

from game import __version__
from game.coach.studies import remember, shipped_file, study_of
from game.odds.study import Study, columns_of, essence
from game.rules import Rules
from game.store.home import home, write_whole
from game.store.rows import rules_text


def _path(rules: Rules) -> Path:
    """Another release works it out again, in case it knows better."""
    key = f"{__version__} {rules_text(essence(rules))}".encode()
    return home() / "charts" / f"{crc32(key):08x}{crc32(key[::-1]):08x}.json"


def kept_study(rules: Rules) -> Study:
    """From the folder if it is there. A file that cannot be read or written is no matter."""
    path = _path(rules)
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        study = Study(path.read_text(encoding="utf-8"))
        if tuple(study.chart.columns) == columns_of(rules):
            return remember(rules, study)
    if not shipped_file(rules):
        text = study_of(rules).text
        with suppress(OSError):
            write_whole(path, text)
    return study_of(rules)
