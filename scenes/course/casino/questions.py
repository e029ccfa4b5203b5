"""This module puts a question on the casino on the screen, with a picture of its topic."""

from functools import partial

from game import Move
from game.cards import parse_cards
from game.course.casino.paper import CasinoTopic, SetQuestion, answers_to
from game.course.casino.question_words import CasinoQuestion
from scenes.course.casino.pictures import ChipColours, HandSignal
from scenes.course.illustrations import LabelledCards
from scenes.course.lesson import Illustration
from scenes.course.student import Student
from scenes.quiz.choice import ChoiceQuestion

#: The cards that stand for each topic. The other topics are shown by chips.
_TOPIC_CARDS = {
    CasinoTopic.MANNERS: "9C 4D",
    CasinoTopic.FELT: "AS KH",
    CasinoTopic.SIDE_BETS: "QH QD",
}
#: Every signal is asked over the same cards, so that they do not give the move away.
_UNDER_ANY_SIGNAL = "5H 5S"


def _picture(topic: CasinoTopic, signal: Move | None) -> Illustration:
    if signal:
        return HandSignal(signal, _UNDER_ANY_SIGNAL)
    if cards := _TOPIC_CARDS.get(topic):
        return LabelledCards("", "", [(card, "") for card in parse_cards(cards, 1)])
    return ChipColours((5, 25, 100))


def on_screen(student: Student, item: SetQuestion) -> ChoiceQuestion:
    """Return the question that the quiz scene asks for one item of a test."""
    question, four_colour = item.question, student.context.settings.four_colour
    picture = _picture(item.topic, question.signal)
    illustrate = partial(picture.draw, rules=student.rules, four_colour=four_colour)
    return ChoiceQuestion(question.asked, item.answers, question.right, question.why, illustrate)


def signal_to_try(student: Student, question: CasinoQuestion) -> ChoiceQuestion:
    """Return a question on a drawn signal, with its answers shuffled afresh."""
    answers = answers_to(question, student.context.practice_rng)
    return on_screen(student, SetQuestion(CasinoTopic.SIGNALS, question, answers))
