"""This module opens the course, and leads a student from one of its screens to another."""

from collections.abc import Callable
from functools import partial

from game import Rules
from game.coach.standard import ErrorKind
from game.course import words
from game.course.steps import Step, steps_for
from game.course.strategy.mistakes import page_for
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.core.jobs import Lane
from scenes.course.lesson import Lesson
from scenes.course.lesson_screen import LessonScreen
from scenes.course.map.screen import CourseMap
from scenes.course.play_there import TableChanger, play_at
from scenes.course.screen import CourseScreen
from scenes.course.student import Student, Ways
from scenes.course.syllabus import teacher_of
from scenes.play.coaching import Mistake

#: This works out which step to open, and the index of its page. It is called in the background.
_FindPage = Callable[[], tuple[Step, int]]


class Guide:
    """A guide opens the course's screens for `current`, whose table is a casino's.

    They take the place of any that are open, and leave what lies under them as it is.
    """

    def __init__(self, context: Context, current: CurrentGame, changer: TableChanger) -> None:
        self._context, self._stack, self._current = context, context.stack, current
        self._changer = changer
        while earlier := self._stack.find(CourseScreen):
            earlier.leave()

    @property
    def _student(self) -> Student:
        ways = Ways(self.show_map, self.open_lesson, self.visit_lesson, self.begin_test)
        return Student(self._context, self._current, ways)

    def _student_at(self, rules: Rules) -> Student:
        self._current, tables = self._current._replace(rules=rules), self._context.tables
        if rules in tables.catalogue.tables:
            self._context.change(course_table=tables.catalogue.key_of(rules))
        return self._student

    def show_map(self) -> None:
        """Go back to the map, or open it in place of a lesson that the coach led to."""
        if course_map := self._stack.find(CourseMap):
            self._stack.uncover(course_map)
            return
        if lesson := self._stack.find(LessonScreen):
            lesson.leave()
        self._stack.push(CourseMap(self._student, self._student_at, self._play_at))

    def _play_at(self, rules: Rules) -> None:
        course_map = self._stack.find(CourseMap)
        assert course_map
        play_at(self._context, self._changer, rules, course_map.leave)

    def open(self, subject: object) -> None:
        """Open the lesson for a `Step` or a `Mistake`, or else the map. The test just begins."""
        if isinstance(subject, Mistake):
            self._open_lesson_on(subject)
        elif subject is Step.TEST:
            self.begin_test(subject)
        elif isinstance(subject, Step) and self._has(subject):
            self.open_lesson(subject)
        else:
            self.show_map()
            if isinstance(subject, Step):
                self._context.notices.tell(words.no_such_step(subject, self._current.rules))

    def open_lesson(self, step: Step) -> None:
        """Open a step's lesson at its first page, over the map."""
        self.show_map()
        self._show_lesson(lambda: (step, 0), "All lessons")

    def visit_lesson(self, step: Step) -> None:
        """Open a step's lesson at its first page, over whatever is on the screen."""
        self._show_lesson(lambda: (step, 0), "Back")

    def _open_lesson_on(self, mistake: Mistake) -> None:
        """Open the page that teaches what a player has just got wrong. Back leads to their game."""
        advice, move = mistake.advice, mistake.move
        if advice and move and not (advice.counted and advice.judge(move).kind is ErrorKind.INDEX):
            self._show_lesson(
                partial(page_for, self._current.rules, advice.view, advice.advised, move), "Back"
            )
        else:
            self.visit_lesson(Step.INDICES if advice else Step.BETTING)

    def begin_test(self, step: Step) -> None:
        """Begin a try at a step's test, over the map."""
        self.show_map()
        teacher_of(step).begin_test(self._student, step)

    def _has(self, step: Step) -> bool:
        return step in steps_for(self._current.rules, self._student.counting.system)

    def _show_lesson(self, find_page: _FindPage, way_out: str) -> None:
        student = self._student

        def write() -> tuple[Step, Lesson, int]:
            step, page = find_page()
            return step, teacher_of(step).lesson(student, step), page

        job = self._context.jobs.submit(Lane.QUICK, "Writing this table’s lesson", write)
        self._stack.push(LessonScreen(student, job, way_out))
