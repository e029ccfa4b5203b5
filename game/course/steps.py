"""This module lists the course's steps, and says which of them a table has a use for."""

from enum import StrEnum
from typing import NamedTuple

from game.counting.systems import System
from game.errors import BadInput
from game.rules import Double, Rules
from game.text import folded, listed, quoted


class Step(StrEnum):
    """A step is a lesson with its test. Each value is the step's name on the command line."""

    GAME = "game"
    HIT_STAND = "hit-stand"
    DOUBLE = "double"
    SPLIT = "split"
    SOFT = "soft"
    SURRENDER = "surrender"
    CASINO = "casino"
    TEST = "test"
    RUNNING = "running"
    DECKS = "decks"
    TRUE = "true"
    BETTING = "betting"
    INDICES = "indices"
    CASINO_TEST = "casino-test"


#: The course's two parts. The last step of each is its test, and passing that passes the rest.
BASIC_STRATEGY_PART = tuple(Step)[: tuple(Step).index(Step.RUNNING)]
COUNTING_PART = tuple(Step)[len(BASIC_STRATEGY_PART) :]


class PassMark(NamedTuple):
    """A step is passed with `right` answers out of `out_of`."""

    right: int
    out_of: int


PASS_MARKS = {
    Step.GAME: PassMark(3, 3),  # hands played to their end
    Step.HIT_STAND: PassMark(18, 20),
    Step.DOUBLE: PassMark(18, 20),
    Step.SPLIT: PassMark(18, 20),
    Step.SOFT: PassMark(18, 20),
    Step.SURRENDER: PassMark(9, 10),
    Step.CASINO: PassMark(7, 8),
    Step.TEST: PassMark(48, 50),
    Step.RUNNING: PassMark(3, 3),  # decks counted
    Step.DECKS: PassMark(9, 10),
    Step.TRUE: PassMark(18, 20),
    Step.BETTING: PassMark(18, 20),
    Step.INDICES: PassMark(36, 40),
    Step.CASINO_TEST: PassMark(4, 4),  # skills that reach their own marks
}

#: A shoe that is dealt less deeply than this never moves far enough from 0 to be worth counting.
_LEAST_PENETRATION = 0.25


def steps_for(rules: Rules, system: System) -> list[Step]:
    """Return the steps of the course at a casino table, for a student of this counting system."""
    has_use = {
        Step.DOUBLE: rules.double is not Double.NONE,
        Step.SPLIT: rules.max_hands > 1,
        Step.SURRENDER: rules.surrender or rules.insurance,
        Step.DECKS: system.is_balanced,
        Step.TRUE: system.is_balanced,
    }
    part = tuple(Step) if rules.penetration >= _LEAST_PENETRATION else BASIC_STRATEGY_PART
    return [step for step in part if has_use.get(step, True)]


def find_step(name: str) -> Step:
    """Return the step with this name, whatever its case, spaces and dashes, or raise BadInput."""
    words = folded(name.replace("/", " ")).replace("-or-", "-").replace("-", "")
    for step in Step:
        if words == step.replace("-", ""):
            return step
    raise BadInput(f"{quoted(name)} is not a step of the course: use {listed(list(Step))}.")
