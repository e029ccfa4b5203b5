"""From a file, however it was saved, to a TOML document."""

import codecs
import re
import tomllib
from pathlib import Path
from typing import Any

from game.errors import BadTable

MAX_BYTES = 64 * 1024
# A table is flat. tomllib's time and stack grow with nesting, so look before it does.
_MAX_NESTING = 50
_STRING_OR_COMMENT = re.compile(r""""(?:\\.|[^"\\\n])*"?|'[^'\n]*'?|#.*""")
_HINT = 'Write one key = value on each line, as in ties = "push" or surrender = true.'


def read_document(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadTable(f"cannot be read: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise BadTable(f"is over {MAX_BYTES // 1024} KB, too large to be a table file.")
    return _parse(_decode(data))


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in data[:2]:  # UTF-16 with no mark: a file starts with an ASCII character
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    else:
        encoding = "utf-8-sig"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadTable(f"line {line} is not UTF-8 or UTF-16 text. Save it as UTF-8.") from None
    # No-break spaces come with text that was copied from a web page.
    return re.sub(r"\r\n?", "\n", text).replace("\xa0", " ")


def _parse(text: str) -> dict[str, Any]:
    nested = BadTable(f"is nested too deeply. {_HINT}")
    if sum(map(_STRING_OR_COMMENT.sub("", text).count, "[{.")) > _MAX_NESTING:
        raise nested
    try:
        return tomllib.loads(text + "\n")  # so that an error on the last line has a line number
    except RecursionError:
        raise nested from None
    except tomllib.TOMLDecodeError as error:
        raise BadTable(f"not TOML: {error}. {_HINT}") from None
    except ValueError:
        raise BadTable("holds a number with too many digits.") from None
