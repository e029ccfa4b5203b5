"""This module has the short review that brings back what a student missed on earlier days."""

from collections.abc import Sequence
from functools import partial

from game import View
from game.course import words
from game.drills.index_drill import IndexHand
from scenes.core.jobs import Job
from scenes.core.stack import Scene
from scenes.course.student import Student
from scenes.drills.index_drill import IndexQuestion
from scenes.drills.strategy_drill import StrategyQuestion
from scenes.quiz.listed import ListedQuiz
from scenes.quiz.question import Question
from scenes.quiz.quiz import QuizExits
from scenes.quiz.summary import QuizSummary, Way


class ReviewQuiz(ListedQuiz):
    """This quiz asks `hands`. Each answer decides when its topic comes back."""

    def __init__(self, student: Student, hands: Sequence[View | IndexHand]) -> None:
        questions = [partial(_question, student, hand) for hand in hands]
        super().__init__(student.context, student.current, words.REVIEW, Job.finished(questions))

    def summary(self, exits: QuizExits) -> Scene:
        verdict = words.after_review(self.marks.count(False))
        return QuizSummary(
            self.context, words.REVIEW, self.asked, verdict, [Way("All lessons", exits.leave)]
        )


def _question(student: Student, hand: View | IndexHand) -> Question:
    if isinstance(hand, IndexHand):
        return IndexQuestion(hand, student.counting.system)
    return StrategyQuestion(student.context, hand, words.REVIEW, words.WHY_REVIEWED)
