"""This module has the practice table for the three guided hands."""

from game import Phase
from game.company.party import Party
from game.counting.choices import Counting
from game.course.first_hands import guide_words
from game.course.first_hands.hands import STAGED_HANDS, guided_table
from game.course.steps import Step
from game.seats import Seat
from scenes.core.context import Context
from scenes.course.first_hands.phases import GuidedBet, GuidedDealer, GuidedResult, GuidedTurn
from scenes.course.first_hands.summary import FirstHandsSummary
from scenes.course.student import Student
from scenes.game_scene import GameScene
from scenes.play.session import Session
from scenes.play.side_table import back_button
from sprites.paint.canvas import Canvas


class GuidedGame(GameScene):
    """This is a practice game of three staged hands. Only the student's try at `step` is kept."""

    def __init__(self, student: Student, step: Step) -> None:
        party = Party(student.name, [Seat(student.name)], {})
        super().__init__(student.context, party, guided_table(student.rules), self._result)
        self._student, self._try = student, student.begin_try(step)
        self.stage.banner.title = guide_words.PURPOSE
        self.session.lead_back(back_button(self.stage, self.leave))
        self.scenes |= {
            Phase.BETTING: GuidedBet,
            Phase.PLAYER_TURN: GuidedTurn,
            Phase.DEALER_TURN: GuidedDealer,
            Phase.RESULT: self._result,
        }

    @property
    def hides_numbers(self) -> bool:
        return False  # so the dealer never asks for the count

    def draw_count(self, canvas: Canvas, counting: Counting | None) -> None:
        """Draw nothing, because counting is no part of a first hand."""

    def _result(self, context: Context, session: Session) -> GuidedResult:
        """Record the hand that has just been paid, and return the scene that explains it."""
        played = session.view.statistics.played
        self._try = self._try._replace(right=played, is_finished=played == len(STAGED_HANDS))
        self._student.note_try(self._try)
        go_on = self._congratulate if self._try.is_finished else session.start_round
        return GuidedResult(context, session, go_on)

    def _congratulate(self) -> None:
        self.session.director.skip()
        self.context.stack.uncover(self)
        self.context.stack.push(FirstHandsSummary(self._student, self._try.step))
