"""This module makes the lesson on betting by the count."""

from collections.abc import Iterable
from functools import partial
from itertools import starmap

from game.counting.bet_words import span_label, wager_order
from game.counting.ramp import Ramp
from game.counting.steps import matching_starts
from game.counting.words import count_text
from game.course.counting import betting_text as text
from game.course.counting.figures import edge_at_number, rough_trip, share_with_the_edge
from game.money import dollars
from game.text import capitalised
from scenes.course.counting.pictures import MakePicture, page_of, percent_bars
from scenes.course.illustrations import Bar, Bars, Lines
from scenes.course.lesson import Lesson
from scenes.course.student import Student
from scenes.drills.bet_drill import BetQuestion
from scenes.quiz.listed import MakeQuestion

#: The chart of the edge has a bar for the system's match of each of these Hi-Lo true counts.
_CHARTED_COUNTS = range(-3, 7)


def _bars(bars: Iterable[tuple[str, float, str]], lit: Iterable[int]) -> MakePicture:
    return partial(Bars, bars=list(starmap(Bar, bars)), lit=list(lit))


def _steps(ramp: Ramp, lit: Iterable[int] = ()) -> MakePicture:
    """Return what makes the list of a ramp's steps."""
    steps = zip(ramp.spans, ramp.wagers, strict=True)
    lines = [(span_label(*span), capitalised(wager_order(wager))) for span, wager in steps]
    return partial(Lines, lines=lines, lit=list(lit))


def betting_lesson(student: Student) -> Lesson:
    """Return the lesson on why the count sets the bet, the student's ramp, and what it wins."""
    rules, counting, system = student.rules, student.counting, student.counting.system
    ramp = counting.ramp.merged()

    def asked(numbers: Iterable[int]) -> list[MakeQuestion]:
        return [partial(BetQuestion, student.context, rules, counting, each) for each in numbers]

    numbers = matching_starts(rules, system, _CHARTED_COUNTS)
    edges = [(count_text(each), edge_at_number(rules, system, each)) for each in numbers]
    ahead, trip = (
        share_with_the_edge(rules, system),
        rough_trip(rules, student.plan.with_ramp(ramp)),
    )
    # There is one count from each step.
    counts = [ramp.starts[0] - 1, *ramp.starts]
    stakes = [(count_text(n), ramp.at(n).total, dollars(ramp.at(n).total)) for n in counts]
    unusual = [place for place, wager in enumerate(ramp.wagers) if wager.hands != 1]
    pages = [
        page_of(
            text.why_bet_more(system, ahead),
            [percent_bars(edges, 2.4), _bars(text.who_has_the_edge(ahead), [1])],
        ),
        page_of(
            text.the_ramp(system, is_given=student.is_plan_given),
            [_steps(ramp), _bars(stakes, range(len(stakes)))],
            asked([*counts[1::2], *counts[::2], counts[-1] + 2, counts[0] - 2]),
        ),
        page_of(
            text.honest_size(trip),
            [
                _bars(text.hour_bars(trip), [1]),
                partial(Lines, lines=text.risk_lines(trip, student.plan.risk), lit=[0]),
            ],
        ),
    ]
    if unusual:
        questions = asked(counts[place] for place in unusual)
        pages.insert(2, page_of(text.seats(ramp, system), [_steps(ramp, unusual)], questions))
    return Lesson(pages, text.TASK, text.worth(trip))
