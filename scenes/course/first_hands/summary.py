"""This module has the window that ends the guided hands."""

from game.course.first_hands import guide_words
from game.course.first_hands.hands import STAGED_HANDS
from game.course.steps import Step
from game.course.words import step_title
from scenes.course.exam import ways_on
from scenes.course.student import Student
from scenes.quiz.summary import QuizSummary
from sprites.paint import theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.panels.medal import blank_medal
from sprites.table.marks import mark

_MEDAL = 380, 480
_HEADLINE = 590, 330
#: The left end of the first line of what has been learned.
_LEARNED = 590, 484
_LINE_PITCH = 48


class FirstHandsSummary(QuizSummary):
    """This window congratulates the student, lists what they now know, and leads on."""

    def __init__(self, student: Student, step: Step) -> None:
        title, ways = step_title(step, student.rules), ways_on(student, step, has_passed=True)
        super().__init__(student.context, title, [], guide_words.FINISHED, ways)

    def draw_content(self, canvas: Canvas) -> None:
        """Draw a medal with no score, because a guided hand is neither right nor wrong."""
        (x, y), (headline, sentence) = _MEDAL, guide_words.FINISHED
        canvas.put(blank_medal(), _MEDAL)
        with canvas.transcript.set_aside():
            canvas.text(str(len(STAGED_HANDS)), theme.HEADLINE.sized(104), (x, y - 18))
            canvas.text(guide_words.MEDAL, theme.LABEL, (x, y + 46))
        left, top = _HEADLINE
        canvas.text(headline, theme.HEADLINE.sized(52), _HEADLINE, LEFT)
        canvas.paragraph(sentence, theme.BODY.sized(23), (left, top + 54), 790)
        left, top = _LEARNED
        for row, line in enumerate(guide_words.LEARNED):
            y = top + row * _LINE_PITCH
            canvas.put(mark(right=True), (left + 13, y))
            canvas.text(line, theme.BODY.sized(25), (left + 42, y), LEFT)
