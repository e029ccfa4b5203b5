"""This module says which part of the code teaches and tests each step."""

from pkgutil import resolve_name
from types import ModuleType

from game.course.steps import Step

_TEACHERS = {
    "scenes.course.first_hands.teacher": (Step.GAME,),
    "scenes.course.strategy.teacher": (
        Step.HIT_STAND,
        Step.DOUBLE,
        Step.SPLIT,
        Step.SOFT,
        Step.SURRENDER,
        Step.TEST,
    ),
    "scenes.course.casino.teacher": (Step.CASINO,),
    "scenes.course.counting.teacher": (
        Step.RUNNING,
        Step.DECKS,
        Step.TRUE,
        Step.BETTING,
        Step.INDICES,
    ),
    "scenes.course.casino_test.teacher": (Step.CASINO_TEST,),
}


def teacher_of(step: Step) -> ModuleType:
    """Return the module with a step's `lesson(student, step)` and `begin_test(student, step)`."""
    module: ModuleType = resolve_name(
        next(name for name, steps in _TEACHERS.items() if step in steps)
    )
    return module
