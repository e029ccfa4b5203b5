"""This module writes the lessons of basic strategy for a table, and begins their tests."""

from collections.abc import Sequence
from functools import partial
from random import Random

from game.course.steps import Step
from game.course.strategy import text
from game.course.strategy.hands import HandPicker
from game.course.strategy.rulebook import Rulebook, RulePage
from game.course.strategy.wording import wording_of
from game.course.words import step_title
from scenes.core.jobs import Lane
from scenes.course.exam import take_test
from scenes.course.lesson import Lesson, LessonPage
from scenes.course.strategy.pictures import pictures_of
from scenes.course.strategy.questions import LessonQuestion, StepQuiz, UnaidedQuestion
from scenes.course.student import Student
from scenes.quiz.listed import MakeQuestion


def lesson(student: Student, step: Step) -> Lesson:
    """Return a step's lesson for the student's table."""
    book = Rulebook(student.rules)
    if step is Step.TEST:
        return Lesson((), text.task(step, book), has_clock=True)
    pages = [_page(student, book, page) for page in book.pages_of(step)]
    return Lesson(pages, text.task(step, book), text.worth(step, book, student.plan))


def _page(student: Student, book: Rulebook, page: RulePage) -> LessonPage:
    wording, context = wording_of(page), student.context
    picker = HandPicker(book, context.practice_rng)  # it draws only when a hand is asked
    reminder = " ".join(f"{order} {against}." for order, against in wording.lines)

    def try_it(*, follows_rule: bool) -> LessonQuestion:
        hand = picker.hand(page, page.scope.taught, follows_rule=follows_rule)
        note = reminder or f"{wording.rule} {wording.aside}".strip()
        return LessonQuestion(context, hand, "Try it", f"Remember: {note}")

    # Which hand lies outside the rule changes from page to page, so that it cannot be foreseen.
    outside = 1 + page.topic.value % 2
    return LessonPage(
        wording.rule,
        text.REASONS[page.topic],
        pictures_of(book, page, wording),
        wording.aside or text.footnote(page.topic, book),
        [partial(try_it, follows_rule=turn != outside) for turn in range(3)],
    )


def begin_test(student: Student, step: Step) -> None:
    """Put a try at a step's test on the screen."""
    context, title = student.context, step_title(step, student.rules)
    rng, is_last = Random(context.practice_rng.random()), step is Step.TEST
    is_timed = context.settings.clocks or not is_last
    ask = partial(UnaidedQuestion, is_timed=is_timed) if is_last else partial(LessonQuestion)

    def questions() -> Sequence[MakeQuestion]:
        hands = HandPicker(Rulebook(student.rules), rng).test(step)
        return [
            partial(ask, context, hand, f"Hand {number} of {len(hands)}")
            for number, hand in enumerate(hands, start=1)
        ]

    job = context.jobs.submit(Lane.QUICK, "Working out the odds", questions)
    quiz = StepQuiz(student, title, job)
    quiz.stage.has_tags = not is_last
    take_test(student, step, quiz, is_timed=is_timed)
