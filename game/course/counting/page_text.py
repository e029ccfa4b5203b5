"""This module says what the text of a counting lesson's page is made of."""

from collections.abc import Sequence
from typing import NamedTuple

from game.course.steps import PASS_MARKS, Step


class CountingPageText(NamedTuple):
    """This is a page's rule and reason, with the heading and the caption of each picture."""

    rule: str
    reason: str
    pictures: Sequence[tuple[str, str]]
    footnote: str = ""


def to_pass(step: Step) -> str:
    """Return the sentence that gives a step's pass mark."""
    return "Get {} of {} right to pass.".format(*PASS_MARKS[step])
