"""This module makes the lesson on the student's index plays."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from random import Random

from game import Move, View, chart_of
from game.counting.plays import IndexPlay
from game.counting.strategies import index_plays_of
from game.counting.words import count_text
from game.course.counting import indices_text as text
from game.course.counting.figures import example_of_play, play_worths
from game.drills.index_drill import IndexDrill, IndexHand
from scenes.course.counting.pictures import MakePicture, page_of, percent_bars, weighted
from scenes.course.illustrations import ExampleHand, Lines
from scenes.course.lesson import Lesson
from scenes.course.student import Student
from scenes.drills.index_drill import IndexQuestion
from scenes.quiz.listed import MakeQuestion

#: A page lists no more plays than this.
_PLAYS_TO_A_PAGE = 7
#: A play's example is chosen from this many hands.
_EXAMPLES = 12


def _example(view: View) -> MakePicture:
    hand, dealer = view.hands[0].cards, view.dealer.face_up
    return lambda heading, caption: ExampleHand(caption, hand, dealer, heading)


def indices_lesson(student: Student) -> Lesson:
    """Return the lesson on what an index is, on insurance, and on the student's other plays."""
    rules, (system, chosen, _) = student.rules, student.counting
    # The seed is fixed, so that the lesson has the same hands each time that it is read.
    drill = IndexDrill(rules, chart_of(rules), index_plays_of(rules, system), chosen, Random(0))
    worths = play_worths(rules, student.counting)
    hourly = {play: worths.get(play, 0) * student.plan.pace for play in drill.plays}
    drill.keep_to_tested_plays()
    sides: dict[IndexPlay, list[IndexHand]] = {}
    for play in drill.plays:
        both = [drill.question_on(play.key, is_at_or_above=side) for side in (True, False)]
        if all(both):
            sides[play] = list(filter(None, both))

    def asked(hands: Sequence[IndexHand]) -> list[MakeQuestion]:
        return [partial(IndexQuestion, hand, system, len(sides)) for hand in hands]

    def pictures(play: IndexPlay) -> list[MakePicture]:
        dealt = (drill.question_on(play.key, is_at_or_above=True) for _ in range(_EXAMPLES))
        view, gains = example_of_play(play, system, [hand.view for hand in dealt if hand])
        bars = [(count_text(number), gain) for number, gain in gains.items()]
        return [_example(view), percent_bars(bars, 1.6)]

    on_hands = [play for play in sides if play.row]
    # The plainest example is a choice between hitting and standing.
    plain = (p for p in on_hands if not p.after_surrender and p.challenger is Move.STAND)
    first = next(plain, next(iter(sides)))
    opening = text.what_an_index_is(first, system, is_given=student.is_plan_given)
    pages = [page_of(opening, pictures(first), asked(sides[first]))]
    pages += [
        page_of(text.insurance(play, system, hourly[play]), pictures(play), asked(hands[::-1]))
        for play, hands in sides.items()
        if not play.row
    ]
    number_of_pages = ceil(len(on_hands) / _PLAYS_TO_A_PAGE)
    for place in range(number_of_pages):
        start, end = (ceil(len(on_hands) * n / number_of_pages) for n in (place, place + 1))
        plays = on_hands[start:end]
        lines = partial(Lines, lines=[text.play_line(play, hourly[play]) for play in plays])
        # The sides are mixed, so that their order gives no answer away.
        hands = [sides[play][n % 3 == 1] for n, play in enumerate(plays)]
        words = text.list_page(place, plays, len(hourly) - len(sides))
        pages.append(page_of(words, [_example(hands[0].view), weighted(lines, 1.6)], asked(hands)))
    return Lesson(pages, text.task(len(hourly)), text.worth(sum(hourly.values())))
