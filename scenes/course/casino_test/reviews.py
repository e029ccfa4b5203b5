"""This module lays one of the casino test's errors on the table again, with the count in sight."""

from game.coach.advice import Advice
from game.coach.standard import Standard
from game.company.party import Party
from game.course.casino_test.marking import MarkedDecision
from game.course.casino_test.report_words import moment_explanation
from game.record import Round
from scenes.course.student import Student
from scenes.play.side_table import back_button, set_apart
from scenes.play.table_scene import TableScene
from scenes.review.round_review import RoundReview
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.panels.coach_panel import WIDE_BOX, draw_explanation
from sprites.table.full.stage import stage_for
from sprites.widgets import Controls


class CountedReview(RoundReview):
    """This is the usual review of a round, which shows the count even if Count cards is off."""

    def __init__(self, student: Student, played: Round, decision: int) -> None:
        counting = student.counting
        step = decision + counting.guides_bets(student.rules)
        super().__init__(student.context, student.current, played, Standard(counting), {}, step)
        self._counting = counting


class MomentReview(TableScene):
    """This shows the table at a bet or a question. Its round may have been sat out."""

    def __init__(self, student: Student, party: Party, error: MarkedDecision) -> None:
        stage = stage_for(student.name, view := error.decision.view, party.seats, [view.seat])
        super().__init__(student.context, stage)
        set_apart(stage, student.current, "Review")
        self._counting = student.counting
        self._explanation = moment_explanation(error, student.counting.system)
        self.controls = Controls([back_button(stage, self.leave)])

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_count(canvas, self._counting)
        draw_explanation(canvas, WIDE_BOX, "From your test", self._explanation, ink=theme.LOSS)
        self.controls.draw(canvas)


def open_review(student: Student, party: Party, error: MarkedDecision) -> None:
    """Open a wrong move's round at that move, or else show the moment of the error."""
    view, stack = error.decision.view, student.context.stack
    played = next((each for each in error.sheet.played if each.seat - 1 == view.seat), None)
    if played and isinstance(error.advice, Advice):
        own = [each for each in error.sheet.moves if each.view.seat == view.seat]
        stack.push(CountedReview(student, played, [each.view for each in own].index(view)))
    else:
        stack.push(MomentReview(student, party, error))
