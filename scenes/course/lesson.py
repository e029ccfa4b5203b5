"""This module says what a lesson is made of: pages, each with one rule and its pictures."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game import Rules
from scenes.quiz.listed import MakeQuestion
from sprites.paint.canvas import Canvas


class Illustration:
    """An illustration is one of a page's pictures, with a `heading` above and a `caption` below."""

    #: Its share of the page's width, against the other illustrations' shares.
    weight = 1.0

    def __init__(self, heading: str, caption: str) -> None:
        self.heading, self.caption = heading, caption

    def draw(self, canvas: Canvas, box: FRect, rules: Rules, *, four_colour: bool) -> None:
        """Draw the picture in `box`, which is 282 high. The page draws the heading and caption."""
        with canvas.transcript.read_as(self.in_words(rules)):
            self.draw_picture(canvas, box, rules, four_colour=four_colour)

    def in_words(self, rules: Rules) -> str:
        """Return what the picture shows, for a screen reader."""
        raise NotImplementedError

    def draw_picture(self, canvas: Canvas, box: FRect, rules: Rules, *, four_colour: bool) -> None:
        raise NotImplementedError


class LessonPage(NamedTuple):
    """A page has one rule to remember, its reason, and a few pictures."""

    rule: str
    reason: str
    illustrations: Sequence[Illustration]
    #: This is a line in italics, under the pictures.
    footnote: str = ""
    #: These are asked when the student presses "Try it". With none, that button reads "Next".
    try_it: Sequence[MakeQuestion] = ()


class Lesson(NamedTuple):
    """A lesson is a step's pages, and the words that lead into its test."""

    #: A step that is only a test has none.
    pages: Sequence[LessonPage]
    #: These sentences say what the test asks, and what passes it.
    task: str
    #: This sentence says what knowing the lesson is worth, or is "".
    worth: str = ""
    #: Whether the test has a clock, which the student may switch off.
    has_clock: bool = False
