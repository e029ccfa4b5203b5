"""This module keeps what a frame shows in words, for a screen reader.

The canvas adds all text to the transcript as it is drawn. So a screen needs to describe only what
it shows as a picture.
"""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.narration import ShownTable

#: A box on the screen, as left, top, width and height in pixels.
Pixels = tuple[int, int, int, int]


class Passage(NamedTuple):
    """A passage is one line or paragraph of a frame, or the words for one of its pictures."""

    text: str
    #: Where it is drawn. A picture's words have no place.
    box: Pixels | None = None
    #: Whether it is a small heading for the passage after it.
    is_label: bool = False
    #: Whether it is read only when asked for, and not as soon as it appears.
    is_quiet: bool = False
    #: This tells it from an earlier passage with the same words, so that they are said again.
    serial: int = 0


class Transcript:
    """A transcript has one frame's title, table and passages, and the text on its widgets."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        """Forget all that has been drawn so far, because something now covers it."""
        self.title = ""
        #: The question or the page that is showing. When it is another, all is read afresh.
        self.subject: object = None
        self.table: ShownTable | None = None
        self.passages: list[Passage] = []
        self.on_widgets: dict[Hashable, list[Passage]] = {}

    def add(self, words: str, *, is_quiet: bool = False, serial: int = 0) -> None:
        """Say in words what a picture shows."""
        if words:
            self.passages.append(Passage(words, is_quiet=is_quiet, serial=serial))

    @contextmanager
    def set_aside(self) -> Iterator[list[Passage]]:
        """Keep the text that is drawn in the block out of the passages, and yield a list of it."""
        passages, self.passages = self.passages, []
        try:
            yield self.passages
        finally:
            self.passages = passages

    @contextmanager
    def quietly(self, *, is_quiet: bool = True) -> Iterator[None]:
        """Have the text that is drawn in the block read only when asked for, as a clock's is."""
        with self.set_aside() as passages:
            yield
        self.passages += [each._replace(is_quiet=is_quiet or each.is_quiet) for each in passages]

    @contextmanager
    def read_as(self, words: str, *, is_quiet: bool = False) -> Iterator[None]:
        """Have `words` read in place of the text that is drawn in the block."""
        with self.set_aside():
            yield
        self.add(words, is_quiet=is_quiet)
