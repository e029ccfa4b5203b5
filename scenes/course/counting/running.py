"""This module makes the lesson on the running count."""

from collections.abc import Sequence
from functools import partial

from game import Card
from game.cards import DECK
from game.coach.phrases import Remark
from game.counting.at_count import edge_at
from game.counting.systems import HI_LO
from game.counting.words import count_text
from game.course.counting import running_text as text
from game.drills.deck_drill import short_decks
from scenes.course.counting.pictures import MakePicture, page_of, percent_bars
from scenes.course.illustrations import ExampleHand, LabelledCards, Lines
from scenes.course.lesson import Lesson
from scenes.course.student import Student
from scenes.drills.bare_felt import NumberQuestion, draw_card_row
from scenes.drills.deck_drill import DeckQuestion
from scenes.quiz.listed import MakeQuestion
from scenes.quiz.question import Question
from sprites.paint.canvas import Canvas

#: The extra high cards in a deck, for the first chart. That number is Hi-Lo's true count.
_EXTRA_HIGH_CARDS = (-4, -2, 0, 2, 4, 6)


def _cards(ranks: str) -> list[Card]:
    """Return cards of these ranks, in mixed suits."""
    return [Card(rank, "SHCD"[place % 4]) for place, rank in enumerate(ranks.split())]


class TagsQuestion(NumberQuestion):
    """This asks what some still cards count, or with a `start`, for the count after them."""

    def __init__(self, student: Student, cards: list[Card], start: float | None = None) -> None:
        self.cards, self._system, self._start = cards, student.counting.system, start or 0
        note, step = text.tags_question(len(cards), start), self._system.step
        super().__init__(student.context, student.rules, "Add the tags", note, self._start, step)
        if start is None:
            self.asked_for = "Counts as"

    def mark(self, said: float) -> tuple[bool, Remark]:
        is_right = said == self._start + self._system.total(self.cards)
        return is_right, text.tags_verdict(said, self.cards, self._system, self._start)

    def draw_subject(self, canvas: Canvas) -> None:
        draw_card_row(
            canvas, self.cards, self.deck, None if self.right is None else self._system, 1
        )


def running_lesson(student: Student) -> Lesson:
    """Return the lesson on why counting works, the tags, and counting them quickly."""
    rules, system = student.rules, student.counting.system
    start = system.starting_count(rules.decks)

    def tagged(cards: Sequence[Card], weight: float = 1) -> MakePicture:
        labelled = [(card, count_text(system.tag(card))) for card in cards]
        return partial(LabelledCards, cards=labelled, weight=weight)

    def asked(*hands: str, start: float | None = None) -> list[MakeQuestion]:
        return [partial(TagsQuestion, student, _cards(ranks), start) for ranks in hands]

    def untimed_deck() -> Question:
        (deck,) = short_decks(system, 1, student.context.practice_rng)
        return DeckQuestion(student.context, rules, system, deck, is_timed=False)

    edges = [(count_text(extra), edge_at(rules, HI_LO, extra)) for extra in _EXTRA_HIGH_CARDS]
    blackjack = partial(ExampleHand, hand=_cards("A K"), dealer=[Card("9", "D")])
    run, held = _cards("5 3 K 8 6 4 Q 2"), _cards("4 J 6 5")
    totals = [(card, count_text(start + system.total(run[: n + 1]))) for n, card in enumerate(run)]
    low = next(card.rank for card in DECK if system.total([card, Card("K", "S")]) == 0)
    pairs = [_cards(f"{low} K"), _cards("6 4"), _cards("Q 10")]
    pages = [
        page_of(
            text.why_it_works(rules),
            [
                lambda heading, caption: blackjack(caption, heading=heading),
                percent_bars(edges, 1.5),
            ],
        ),
        page_of(
            text.tags(system),
            [tagged(_cards("2 3 4 5 6 7 8 9 10 A"), 2.3)],
            asked("5", "Q", "8", "A", "2", "7"),
        ),
        page_of(
            text.adding_up(rules, system),
            [partial(LabelledCards, cards=totals, weight=2)],
            asked("4 6 9 3", "K 2 J A 10", "7 5 Q 6 3 4", start=start),
        ),
        page_of(
            text.cancelling([system.total(pair) for pair in pairs]),
            [tagged(pair) for pair in pairs],
            asked(f"J {low}", "5 4", "K A", "8 6", "10 9"),
        ),
        page_of(
            text.whole_deck(system),
            [
                tagged(held),
                partial(Lines, lines=text.check_lines(system, system.total(held)), lit=[2]),
            ],
            [untimed_deck],
        ),
    ]
    return Lesson(pages, text.TASK, has_clock=True)
