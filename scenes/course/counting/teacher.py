"""This module teaches the five steps of counting, and tests each with its drill."""

from collections.abc import Callable

from game.course.steps import Step
from scenes.course.counting.betting import betting_lesson
from scenes.course.counting.indices import indices_lesson
from scenes.course.counting.running import running_lesson
from scenes.course.counting.true_count import decks_lesson, true_count_lesson
from scenes.course.exam import take_test
from scenes.course.lesson import Lesson
from scenes.course.student import Student
from scenes.drills.bet_drill import BetQuiz
from scenes.drills.counting_drill import CountingQuiz
from scenes.drills.deck_drill import DeckQuiz
from scenes.drills.index_drill import IndexQuiz
from scenes.drills.tray_drill import TrayQuiz
from scenes.drills.true_count_drill import TrueCountQuiz

#: What writes each step's lesson, and the drill that is its test.
_STEPS: dict[Step, tuple[Callable[[Student], Lesson], type[CountingQuiz]]] = {
    Step.RUNNING: (running_lesson, DeckQuiz),
    Step.DECKS: (decks_lesson, TrayQuiz),
    Step.TRUE: (true_count_lesson, TrueCountQuiz),
    Step.BETTING: (betting_lesson, BetQuiz),
    Step.INDICES: (indices_lesson, IndexQuiz),
}


def lesson(student: Student, step: Step) -> Lesson:
    """Return a step's lesson for the student's table, system and plan."""
    write, _ = _STEPS[step]
    return write(student)


def begin_test(student: Student, step: Step) -> None:
    """Start a try at a step. A plan that the student is to be tested on becomes their own."""
    if step in (Step.BETTING, Step.INDICES):
        student.keep_plan()
    _, drill = _STEPS[step]
    is_timed = step is not Step.RUNNING or student.context.settings.clocks
    take_test(student, step, drill(student.context, student.current), is_timed=is_timed)
