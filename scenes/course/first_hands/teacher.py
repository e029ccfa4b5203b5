"""This module teaches the course's first step, which is passed by playing three guided hands."""

from collections.abc import Sequence
from functools import partial

from game.cards import parse_cards
from game.course.first_hands import words
from game.course.steps import Step
from scenes.course.first_hands.guided_game import GuidedGame
from scenes.course.illustrations import ExampleHand, LabelledCards, Lines
from scenes.course.lesson import Lesson, LessonPage
from scenes.course.student import Student
from scenes.quiz.choice import ChoiceQuestion


def lesson(student: Student, step: Step) -> Lesson:
    """Return the pages on the aim, the cards, a round, soft hands, and what it pays."""
    rules = student.rules
    totals = [partial(_name_the_total, student, *each) for each in words.TOTALS_TO_TRY]
    soft_totals = [partial(_name_the_total, student, *each) for each in words.SOFT_TOTALS_TO_TRY]
    a_round = [
        Lines(*words.ROUND_ORDER, [(line, "") for line in words.round_lines(rules)]),
        _example(*words.AGAINST),
        Lines(*words.DEALER_RULE, words.dealer_lines(rules)),
    ]
    pays = [
        _example(*words.A_BLACKJACK),
        Lines(*words.on_a_bet(rules), lit=[0]),
        _example(*words.dealers_blackjack(rules)),
    ]
    aces = [(parse_cards(ace, 1)[0], counts) for ace, counts in words.TWO_ACES]
    values = [*(_values(*each) for each in words.VALUE_EXAMPLES), LabelledCards(*words.ACES, aces)]
    aims = [_example(*each) for each in words.AIM_EXAMPLES]
    soft_hands = [_example(*each) for each in words.SOFT_EXAMPLES]
    pages = [
        LessonPage(*words.AIM, aims, words.AIM_NOTE),
        LessonPage(*words.VALUES, values, words.decks_note(rules), totals),
        LessonPage(*words.A_ROUND, a_round, words.ROUND_NOTE),
        LessonPage(*words.SOFT_AND_HARD, soft_hands, words.SOFT_NOTE, soft_totals),
        LessonPage(words.PAYS, words.pays_reason(rules), pays, words.dealers_blackjack_note(rules)),
    ]
    return Lesson(pages, words.TASK)


def begin_test(student: Student, step: Step) -> None:
    """Put the guided table on the screen, at its first bet."""
    student.context.stack.push(game := GuidedGame(student, step))
    game.session.start_round()


def _example(heading: str, caption: str, player: str, dealer: str) -> ExampleHand:
    return ExampleHand(caption, parse_cards(player, 1), parse_cards(dealer, 1), heading)


def _values(heading: str, caption: str, cards: str) -> LabelledCards:
    labelled = [(card, str(card.points)) for card in parse_cards(cards, 1)]
    return LabelledCards(heading, caption, labelled)


def _name_the_total(student: Student, hand: str, answers: Sequence[str]) -> ChoiceQuestion:
    cards, four_colour = parse_cards(hand, 1), student.context.settings.four_colour
    picture = LabelledCards("", "", [(card, "") for card in cards])
    illustrate = partial(picture.draw, rules=student.rules, four_colour=four_colour)
    return ChoiceQuestion(words.TOTAL_ASKED, answers, *words.total_answer(cards), illustrate)
