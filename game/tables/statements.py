"""From a file, however it was saved, to its statements: a line each, unless TOML runs on."""

import codecs
import re
import tomllib
from collections.abc import Iterator
from typing import Any, NamedTuple

from game.text import printable

# tomllib's time and stack grow with nesting, so look before it does.
_MAX_NESTING = 50
_STRING_OR_COMMENT = re.compile(
    r'"""(?:\\[\s\S]|[^\\])*?"{3,5}'
    r"|'''[\s\S]*?'{3,5}"
    r'|"(?:\\.|[^"\\\n])*"?'
    r"|'[^'\n]*'?"
    r"|#.*"
)
_TOKEN = re.compile(_STRING_OR_COMMENT.pattern + r"|[][{}\n]")
_DEPTH = {"[": 1, "{": 1, "]": -1, "}": -1}
_MAY_RUN_ON = re.compile(r"""=\s*[\[{"']""")
_SAYS_NOTHING = re.compile(r"(?:#|;|//).*|[-=*_~]{3,}|```\w*|")


class WrittenFloat(float):
    """A float that keeps its spelling, since 10.000 is no safe way to write ten dollars."""

    def __init__(self, text: str) -> None:
        self.text = text


class Statement(NamedTuple):
    line: int
    text: str


def decode(data: bytes) -> str:
    """A byte that means nothing becomes a lone surrogate, and spoils only its own line."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    elif b"\0" in data[:2]:  # UTF-16 with no mark: a file starts with an ASCII character
        text = data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    else:
        lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
        text = "".join(map(_decode_line, lines))
    # No-break spaces come with text that was copied from a web page.
    return re.sub(r"\r\n?", "\n", text).replace("\xa0", " ")


def _decode_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", "surrogateescape")


def strict(text: str) -> dict[str, Any] | None:
    """What `text` means as TOML, or None if it is not TOML."""
    if sum(map(_STRING_OR_COMMENT.sub("", text).count, "[{.")) > _MAX_NESTING:
        return None
    try:
        document = tomllib.loads(text, parse_float=WrittenFloat)
        repr(document)  # a number in hexadecimal can be too long to show or to write back
    except (ValueError, RecursionError):
        return None
    return document


def statements(text: str) -> Iterator[Statement]:
    """All but the comments, the blank lines and the ruled ones."""
    text += "\n"
    start, line = 0, 1
    while start < len(text):
        end = text.index("\n", start)
        if not _SAYS_NOTHING.fullmatch(printable(text[start:end]).strip()):
            closed = _end_of_value(text, start) if _MAY_RUN_ON.search(text, start, end) else end
            if closed > end and strict(text[start:closed]):
                end = closed
            yield Statement(line, text[start:end])
        line += text.count("\n", start, end + 1)
        start = end + 1


def _end_of_value(text: str, start: int) -> int:
    """The first line end that is outside all brackets and strings."""
    depth = 0
    for token in _TOKEN.finditer(text, start):
        depth += _DEPTH.get(token[0], 0)
        if token[0] == "\n" and depth <= 0:
            return token.start()
        if depth > _MAX_NESTING:
            break
    return start
