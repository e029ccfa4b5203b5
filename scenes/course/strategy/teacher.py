"""This module writes the lessons of basic strategy for a table, and begins their tests."""

from collections.abc import Sequence
from functools import partial
from random import Random

from game.course.steps import Step
from game.course.strategy import text
from game.course.strategy.hands import HandPicker
from game.course.strategy.rulebook import Rulebook, RulePage
from game.course.strategy.topics import PageTopic
from game.course.strategy.wording import wording_of
from game.course.words import step_title
from scenes.core.jobs import Lane
from scenes.course.exam import take_test
from scenes.course.lesson import Lesson, LessonPage
from scenes.course.strategy.pictures import pictures_of
from scenes.course.strategy.questions import LessonQuestion, StepQuiz, UnaidedQuestion
from scenes.course.strategy.recap import recap_page, whole_chart_pages
from scenes.course.student import Student
from scenes.quiz.listed import MakeQuestion

#: A page has three hands to try, unless they would all be alike.
_TRIES = {PageTopic.INSURANCE: 2, PageTopic.EVEN_MONEY: 1}


def lesson(student: Student, step: Step) -> Lesson:
    """Return a step's lesson for the student's table."""
    book = Rulebook(student.rules)
    if step is Step.TEST:
        return Lesson(whole_chart_pages(book), text.task(step, book), has_clock=True)
    pages = [_page(student, book, page) for page in book.pages_of(step)]
    pages.append(recap_page(book, step))
    return Lesson(pages, text.task(step, book), text.worth(step, book, student.plan))


def _page(student: Student, book: Rulebook, page: RulePage) -> LessonPage:
    wording, context = wording_of(page), student.context
    picker = HandPicker(book, context.practice_rng)  # it draws only when a hand is asked

    def try_it(*, follows_rule: bool) -> LessonQuestion:
        hand = picker.practice(page, follows_rule=follows_rule)
        return LessonQuestion(context, book, hand, "Try it", practises=page.scope.move)

    # Which hand lies outside the rule changes from page to page, so that it cannot be foreseen.
    outside = 1 + page.topic.value % 2
    return LessonPage(
        wording.rule,
        text.REASONS[page.topic],
        pictures_of(book, page, wording),
        wording.aside or text.footnote(page, book),
        [
            partial(try_it, follows_rule=turn != outside)
            for turn in range(_TRIES.get(page.topic, 3))
        ],
    )


def begin_test(student: Student, step: Step) -> None:
    """Put a try at a step's test on the screen."""
    context, title = student.context, step_title(step, student.rules)
    rng, is_last = Random(context.practice_rng.random()), step is Step.TEST
    is_timed = context.settings.clocks or not is_last
    ask = partial(UnaidedQuestion, is_timed=is_timed) if is_last else partial(LessonQuestion)

    def questions() -> Sequence[MakeQuestion]:
        book = Rulebook(student.rules)
        hands = HandPicker(book, rng).test(step)
        return [
            partial(ask, context, book, hand, f"Hand {number} of {len(hands)}")
            for number, hand in enumerate(hands, start=1)
        ]

    job = context.jobs.submit(Lane.QUICK, "Working out the odds", questions)
    quiz = StepQuiz(student, title, job)
    quiz.stage.has_tags = not is_last
    take_test(student, step, quiz, is_timed=is_timed)
