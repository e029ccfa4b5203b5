"""This module has the window that ends the guided hands."""

from game.course.first_hands import guide_words
from game.course.first_hands.hands import STAGED_HANDS
from game.course.steps import Step
from game.course.words import step_title
from scenes.course.exam import ways_on
from scenes.course.student import Student
from scenes.quiz.question import Question
from scenes.quiz.summary import QuizSummary
from sprites.paint import theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.table.marks import mark

#: The left end of the first line of what has been learned.
_LEARNED = 590, 484
_LINE_PITCH = 48


class PlayedHand(Question):
    """This stands for a guided hand on the summary's medal, where it is enough to finish."""

    right = True


class FirstHandsSummary(QuizSummary):
    """This window congratulates the student, lists what they now know, and leads on."""

    def __init__(self, student: Student, step: Step) -> None:
        title, ways = step_title(step, student.rules), ways_on(student, step, has_passed=True)
        played = [PlayedHand() for _ in STAGED_HANDS]
        super().__init__(student.context, title, played, guide_words.FINISHED, ways)

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        left, top = _LEARNED
        for row, line in enumerate(guide_words.LEARNED):
            y = top + row * _LINE_PITCH
            canvas.put(mark(right=True), (left + 13, y))
            canvas.text(line, theme.BODY.sized(25), (left + 42, y), LEFT)
