"""This module makes the lessons on the decks left and on the true count."""

from functools import partial

from game import Count
from game.cards import DECK
from game.counting.at_count import edge_at
from game.course.counting import true_count_text as text
from game.drills.skill_words import decks_words
from game.drills.tray_drill import deck_step
from scenes.course.counting.pictures import MakePicture, TrayPicture, page_of, percent_bars
from scenes.course.illustrations import Lines
from scenes.course.lesson import Lesson
from scenes.course.student import Student
from scenes.drills.tray_drill import TrayQuestion
from scenes.drills.true_count_drill import TrueCountQuestion
from scenes.quiz.listed import MakeQuestion


def _trays(*lefts: float) -> list[MakePicture]:
    return [partial(TrayPicture, left=left) for left in lefts]


def _count(running: float, left: float) -> Count:
    return Count(running, round(left * len(DECK)))


def decks_lesson(student: Student) -> Lesson:
    """Return the lesson on judging the discard tray."""
    decks, step = student.rules.decks, deck_step(student.rules.decks)

    def asked(*lefts: float) -> list[MakeQuestion]:
        discards = [round((decks - left) * len(DECK)) for left in lefts]
        return [partial(TrayQuestion, student.context, student.rules, each) for each in discards]

    early = decks - (2 * step if decks > 1 else step)
    late = [step * (max(1, decks // 3) + more) for more in (2, 1, 0)]
    quarters = [decks * share for share in (0.75, 0.5, 0.25)]
    pages = [
        page_of(text.reading_the_tray(decks, early), _trays(decks, early, 0), asked(early)),
        page_of(text.landmarks(decks), _trays(*quarters), asked(*quarters[1:], quarters[0])),
        page_of(
            text.near_enough(decks, late), _trays(*late), asked(decks / 3, decks * 2 / 3, late[2])
        ),
    ]
    return Lesson(pages, text.decks_task(decks))


def true_count_lesson(student: Student) -> Lesson:
    """Return the lesson on dividing by the decks left, with sums that can arise at this table."""
    rules, system = student.rules, student.counting.system
    decks = rules.decks

    def asked(*counts: Count) -> list[MakeQuestion]:
        return [partial(TrueCountQuestion, student.context, rules, count) for count in counts]

    def sums(*counts: Count) -> MakePicture:
        return partial(Lines, lines=[text.sum_line(count) for count in counts])

    # The decks left early and late in the shoe, and a number that leaves a remainder.
    early, late = {1: (0.75, 0.25), 2: (1.5, 0.5)}.get(decks, (decks - 1, 1))
    awkward = early if decks < 3 else min(3, early)
    running = 3 if decks < 3 else early * (2 if decks < 5 else 1)
    alike = [_count(running, early), _count(running, late)]
    edges = [(decks_words(each.decks), edge_at(rules, system, each.unrounded)) for each in alike]
    times, parts = (2, (1.5, 2.5, 2.5)) if decks > 2 else (4, (0.75, decks - 0.75, decks - 0.25))
    scaled = [
        _count(*each) for each in zip((6, 5, 8) if decks > 1 else (3, 1, 2), parts, strict=True)
    ]
    uneven = (5, 7, 11) if decks > 1 else (1, 2, 4)
    pages = [
        page_of(
            text.why_divide(alike),
            [*_trays(early, late), percent_bars(edges, 1)],
            asked(_count(2 * running, early), _count(-running, early)),
        ),
        page_of(
            text.rounding(),
            [sums(*(_count(sign * each, awkward) for each in uneven)) for sign in (1, -1)],
            asked(*(_count(each, awkward) for each in (uneven[2] + 2, -uneven[0], uneven[1]))),
        ),
        page_of(
            text.fractions(decks),
            [
                partial(Lines, lines=[text.scaled_line(count, times) for count in scaled]),
                sums(_count(3, 0.5), _count(1, 0.5), _count(-2, 0.5)),
            ],
            asked(_count(2, 0.5), _count(4, parts[0]), _count(-3, parts[2])),
        ),
    ]
    return Lesson(pages, text.TRUE_TASK)
