"""This module draws the questions for one try at the test on the casino."""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from game.course.casino import question_words
from game.course.casino.question_words import CasinoQuestion
from game.rules import Rules

_ANSWERS = 4
#: The right answer is in one place no more often than this in a test.
_MOST_IN_ONE_PLACE = 3


class CasinoTopic(Enum):
    """A topic is a part of the lesson that every test asks about."""

    BUYING_IN = auto()
    SIGNALS = auto()
    MANNERS = auto()
    FELT = auto()
    SIDE_BETS = auto()
    LOSS_LIMIT = auto()


#: How many questions a test has on each topic.
QUOTAS = dict.fromkeys(CasinoTopic, 1) | {CasinoTopic.SIGNALS: 2, CasinoTopic.FELT: 2}


class SetQuestion(NamedTuple):
    """This is a question as a test sets it, with its answers in the order shown."""

    topic: CasinoTopic
    question: CasinoQuestion
    answers: list[str]


def pool(rules: Rules) -> dict[CasinoTopic, list[CasinoQuestion]]:
    """Return every question that can be asked at a table, by topic."""
    return {
        CasinoTopic.BUYING_IN: list(question_words.BUYING_IN),
        CasinoTopic.SIGNALS: question_words.on_signals(rules),
        CasinoTopic.MANNERS: question_words.on_manners(rules),
        CasinoTopic.FELT: question_words.on_the_felt(rules),
        CasinoTopic.SIDE_BETS: question_words.on_side_bets(rules),
        CasinoTopic.LOSS_LIMIT: list(question_words.LOSS_LIMIT),
    }


def answers_to(question: CasinoQuestion, rng: Random, place: int | None = None) -> list[str]:
    """Return a question's answers, shuffled. The right one is at the index `place`, if given."""
    answers = rng.sample(question.wrong, len(question.wrong))
    answers.insert(rng.randrange(_ANSWERS) if place is None else place, question.right)
    return answers


def paper(rules: Rules, rng: Random) -> list[SetQuestion]:
    """Return one test's questions, in a random order."""
    drawn = [
        (topic, question)
        for topic, questions in pool(rules).items()
        for question in rng.sample(questions, QUOTAS[topic])
    ]
    rng.shuffle(drawn)
    places = rng.sample(list(range(_ANSWERS)) * _MOST_IN_ONE_PLACE, len(drawn))
    return [
        SetQuestion(topic, question, answers_to(question, rng, place))
        for (topic, question), place in zip(drawn, places, strict=True)
    ]
