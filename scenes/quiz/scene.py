"""This module has the scene that runs a quiz: ask, answer, mark, next."""

from pygame import Event

from scenes.core.confirm import Confirm
from scenes.journal.recall_log import RecallLog
from scenes.play.numbers_switch import numbers_switch
from scenes.play.side_table import back_button
from scenes.play.table_scene import TableScene
from scenes.quiz.question import Question
from scenes.quiz.quiz import Quiz, QuizExits
from sprites.paint.canvas import Canvas
from sprites.widgets import Action, Button, Controls, means

_GIVE_UP = (
    "Give up the test?",
    "It counts as a try, with the score that you have so far.",
    "Give up",
)


def open_quiz(quiz: Quiz) -> None:
    """Put a quiz on the screen, in place of any other, so that Back always leads to the game."""
    stack = quiz.context.stack
    if other := stack.find(QuizScene):
        other.leave()
    stack.push(scene := QuizScene(quiz))
    scene.update(0)


class QuizScene(TableScene):
    """This scene asks the questions of a `Quiz` one at a time, and ends with its summary."""

    def __init__(self, quiz: Quiz) -> None:
        super().__init__(quiz.context, quiz.stage)
        self.quiz = quiz
        #: The question on the table. There is none before the first, or under the summary.
        self.question: Question | None = None
        self._is_marked = False
        #: Whether the question is one that the summary has brought back.
        self._is_looking_back = False
        self._next = Button(*quiz.next_button(None), self._go_on, Action.CONTINUE, gold=True)
        self._switch = numbers_switch(self.context)
        self._back = back_button(self.stage, self._go_back)

    @property
    def allows_help(self) -> bool:
        return (self.quiz.allows_help and not self.quiz.exam) or self.quiz.is_finished

    @property
    def is_test(self) -> bool:
        return bool(self.quiz.exam) and not self.quiz.is_finished

    def _go_on(self) -> None:
        self.context.stack.uncover(self)
        if self.quiz.is_finished:
            exits = QuizExits(self._go_on, self._look_back, self.leave)
            self.question = None
            self.quiz.finish(exits)
        else:
            if self.quiz.exam and not (self.question or self.quiz.marks):
                self.quiz.exam.begin()
            self._show(self.quiz.next_question())
            self.context.play_sound("deal")

    def _show(self, question: Question) -> None:
        self.question, self._is_marked = question, question.right is not None
        self._is_looking_back = False
        question.begin(self.stage)

    def _look_back(self, question: Question) -> None:
        self.context.stack.uncover(self)
        self._show(question)
        self._is_looking_back = True

    def _go_back(self) -> None:
        if self._is_looking_back:
            self._go_on()
        elif self.is_test and self.question:
            self.context.stack.push(Confirm(self.context, *_GIVE_UP, self.leave, loses_data=True))
        else:
            self.leave()

    def handle(self, event: Event) -> None:
        if means(event, Action.BACK):  # here Esc does not decline insurance
            self._go_back()
        else:
            super().handle(event)
        if self.context.stack.top is self:
            self.update(0)  # so that a second key in this frame meets the new controls

    def update(self, seconds: float) -> bool:
        quiz, question = self.quiz, self.question
        if successor := quiz.successor():
            open_quiz(successor)
            return True
        if quiz.is_ready and (quiz.withdraws(question) if question else not quiz.waits_to_start):
            self._go_on()
        moving = self._update_question(seconds)
        self._lay_out()
        self.stage = quiz.stage
        self.stage.banner.score = quiz.score
        self.stage.advance(self.context.paced(seconds))
        return moving or self.stage.moving

    def _update_question(self, seconds: float) -> bool:
        if not (question := self.question):
            return False
        moving = question.update(seconds)
        if question.right is not None and not self._is_marked:
            self._is_marked = True
            self._take_answer(question)
        return moving

    def _take_answer(self, question: Question) -> None:
        quiz = self.quiz
        quiz.take_answer(question)
        if quiz.exam:
            quiz.exam.take_marks(quiz.marks, is_finished=quiz.is_finished)
        if recall := question.recall:
            self.context.service(RecallLog).note(quiz.current.name, self.view.rules, recall)
        self.context.play_sound("win" if question.right else "loss")

    def _lay_out(self) -> None:
        """Bring the controls up to date. When they change, the focus starts afresh."""
        quiz, question = self.quiz, self.question
        is_asking = question is not None and not self._is_marked
        can_go_on = not is_asking and (question is not None or quiz.waits_to_start)
        self._next.label, self._next.box = quiz.next_button(question)
        self._next.enabled = quiz.is_ready
        if question:
            self._switch.box = question.switch_box
        answers = question.widgets if question else []
        others = [*quiz.widgets(is_asking=is_asking), *([self._next] if can_go_on else [])]
        switch = [self._switch] if self._is_marked and question and question.has_numbers else []
        widgets = [*answers, *others, *switch, self._back]
        if widgets != self.controls.widgets:
            field = answers[0] if answers and answers[0].takes_text else None
            self.controls = Controls(widgets, field)

    def draw(self, canvas: Canvas) -> None:
        self.quiz.draw_table(canvas, self.question)
        if self.question:
            self.question.draw(canvas)
            self.question.draw_marks(canvas)
            canvas.transcript.subject = self.question
        elif not self.quiz.is_finished:
            self.quiz.draw_waiting(canvas)
        if self.question or not self.quiz.is_finished:
            self.controls.draw(canvas)
