"""This module shows a lesson page by page, with hands to try, and leads into its test."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Event, FRect, Surface

from game.course.steps import Step
from game.course.words import (
    DOTTED_WORDS,
    DOTTED_WORDS_ON_A_CONTROLLER,
    step_title,
    ways_to_the_test,
)
from game.glossary import mentions
from scenes.core.jobs import Job
from scenes.course.before_test import BeforeTheTest
from scenes.course.lesson import Illustration, Lesson, LessonPage
from scenes.course.screen import CourseScreen
from scenes.course.student import Student
from scenes.quiz.listed import ListedQuiz
from scenes.quiz.question import Question
from scenes.quiz.quiz import QuizExits
from scenes.quiz.scene import open_quiz
from sprites.paint import plates, theme
from sprites.paint.canvas import CENTRE, Canvas
from sprites.paint.pictures import PictureCache, picture
from sprites.paint.shapes import lozenge, moved, path
from sprites.widgets import Action, Button, Controls, QuietButton, means
from sprites.widgets.actions import cap_of
from sprites.widgets.pad import worded

_RULE_Y = 196
_REASON_Y = 260
_PICTURES = FRect(60, 356, 1480, 282)
_PICTURE_GAP = 45
#: An illustration of weight 1 is no wider than this, however few there are.
_WIDEST_PICTURE = 660
_BACK = FRect(480, 762, 190, 58)
_ON = FRect(930, 760, 220, 62)
#: This turns the page without its hands to try.
_PAST = FRect(1164, 762, 150, 58)
_HINT = FRect(60, 752, 300, 48)
_HEADING = theme.ENGRAVED._replace(size=17, tracking=3)


@picture
def _pip(cache: PictureCache, size: float, *, is_filled: bool) -> Surface:
    """Paint the lozenge that stands for one page."""
    shape = path(
        lozenge(size * 0.7, size), theme.BRASS_LIGHT if is_filled else "none", theme.BRASS_LIGHT
    )
    return cache.svg(moved(16, 16, shape), 32, 32)


class TryIt(ListedQuiz):
    """This quiz asks a page's hands, and then calls `go_on`. Nothing hangs on its score."""

    def __init__(self, student: Student, page: LessonPage, go_on: Callable[[], None]) -> None:
        super().__init__(student.context, student.current, "Try it", Job.finished(page.try_it))
        self._go_on = go_on

    def next_button(self, question: Question | None) -> tuple[str, FRect]:
        return "Go on" if self.is_finished else "Next", super().next_button(question)[1]

    def finish(self, exits: QuizExits) -> None:
        exits.leave()
        self._go_on()


class LessonScreen(CourseScreen):
    """This screen shows the step and lesson that `job` brings, with the index of its first page."""

    def __init__(self, student: Student, job: Job[tuple[Step, Lesson, int]], way_out: str) -> None:
        super().__init__(student.context, student.current, "Learn")
        self._student, self._job = student, job
        self.step = Step.GAME
        self.lesson: Lesson | None = None
        #: The index of the page on the screen.
        self.number = 0
        self._leave = Button(way_out, self.corner(210), self.leave, Action.BACK)
        self._back = QuietButton("Back", _BACK, partial(self._turn, -1))
        self._on = Button("Next", _ON, self._go_on, Action.CONFIRM, gold=True)
        self._skip = QuietButton("", self.corner(220), self._offer_test)
        self._past = QuietButton("Next", _PAST, partial(self._turn, 1))
        self.controls = Controls([self._leave])
        self.fit(self.context.canvas.bounds)

    @property
    def page(self) -> LessonPage | None:
        return self.lesson.pages[self.number] if self.lesson and self.lesson.pages else None

    def fit(self, bounds: FRect) -> None:
        self._leave.box = self.corner(self._leave.box.width)
        self._skip.box = self._skip.box.move_to(midright=self._leave.box.move(-16, 0).midleft)

    def update(self, seconds: float) -> bool:
        if self._job.result and not self.lesson:
            self.step, self.lesson, self.number = self._job.result
            self._banner.title = step_title(self.step, self._student.rules)
            if self.page:
                self.controls = Controls(
                    [self._on, self._past, self._back, self._skip, self._leave]
                )
                self._turn(0)
            else:
                self.leave()
                self._offer_test()
            return True
        return False

    def _turn(self, way: int) -> None:
        assert self.lesson
        if self.number + way == len(self.lesson.pages):
            self._offer_test()
            return
        self.number = max(0, self.number + way)
        self._back.shown = self._back.enabled = self.number > 0
        is_last = self.number == len(self.lesson.pages) - 1
        has_hands = bool(self.lesson.pages[self.number].try_it)
        onward, self._skip.label = ways_to_the_test(self.step)
        self._on.label = "Try it" if has_hands else onward if is_last else "Next"
        self._past.shown = self._past.enabled = has_hands
        self._skip.shown = self._skip.enabled = has_hands or not is_last

    def _go_on(self) -> None:
        if self.page and self.page.try_it:
            open_quiz(TryIt(self._student, self.page, partial(self._turn, 1)))
        else:
            self._turn(1)

    def _offer_test(self) -> None:
        assert self.lesson
        self.context.stack.push(BeforeTheTest(self._student, self.step, self.lesson))

    def handle(self, event: Event) -> None:
        if self.page and means(event, Action.LEFT, Action.PREVIOUS_PAGE):
            self._turn(-1)
        elif self.page and means(event, Action.RIGHT, Action.NEXT_PAGE):
            self._turn(1)
        else:
            super().handle(event)

    def draw_content(self, canvas: Canvas) -> None:
        if not (self.lesson and (page := self.page)):
            canvas.text("" if self.lesson else self._job.status, theme.ASIDE, _PICTURES.center)
            return
        canvas.text(page.rule, theme.HEADLINE.sized(58), (800, _RULE_Y), width=_PICTURES.width)
        style = theme.BODY.sized(26)
        if canvas.measure(page.reason, style) <= _PICTURES.width:
            canvas.text(page.reason, style, (800, _REASON_Y))
        else:
            canvas.paragraph(page.reason, style.sized(24), (800, _REASON_Y - 10), 1320, CENTRE)
        self._draw_illustrations(canvas, page.illustrations)
        canvas.text(page.footnote, theme.ASIDE.sized(22).tinted(theme.MIST), (800, 724), width=1240)
        if any(mentions(line.text) and not line.style.tracking for line in canvas.captions):
            hint = worded(DOTTED_WORDS, DOTTED_WORDS_ON_A_CONTROLLER).format(
                cap_of(Action.GLOSSARY)
            )
            with canvas.transcript.set_aside():
                canvas.paragraph(hint, theme.NOTE, _HINT.topleft, _HINT.width)
        pages = len(self.lesson.pages)
        canvas.transcript.subject = self.number
        canvas.transcript.add(f"Page {self.number + 1} of {pages}")
        for number in range(pages):
            pip = _pip(14 if number == self.number else 10, is_filled=number <= self.number)
            canvas.put(pip, (800 + 30 * (number - (pages - 1) / 2), _ON.centery))

    def _draw_illustrations(self, canvas: Canvas, pictures: Sequence[Illustration]) -> None:
        weights, gaps = sum(each.weight for each in pictures), _PICTURE_GAP * (len(pictures) - 1)
        unit = min(_WIDEST_PICTURE, (_PICTURES.width - gaps) / weights)
        left, four_colour = 800 - (unit * weights + gaps) / 2, self.context.settings.four_colour
        for each in pictures:
            box = _PICTURES.move_to(left=round(left), width=round(unit * each.weight))
            plates.draw_heading(
                canvas, each.heading, (box.centerx, box.top - 30), box.width, _HEADING
            )
            each.draw(canvas, box, self._student.rules, four_colour=four_colour)
            is_long = canvas.measure(each.caption, theme.BODY.sized(22)) > box.width
            at = box.centerx, box.bottom + (24 if is_long else 34)
            canvas.paragraph(
                each.caption, theme.BODY.sized(20 if is_long else 22), at, box.width, CENTRE
            )
            left = box.right + _PICTURE_GAP
