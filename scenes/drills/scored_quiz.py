"""This module has the base of every drill, which keeps its score when it ends."""

from game import Rules, Table
from game.drills.scores import DrillName, DrillScore
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.drills.score_log import ScoreLog
from scenes.quiz.question import Question
from scenes.quiz.quiz import Quiz


class ScoredQuiz(Quiz):
    """This quiz's score is kept under `drill_name` at its last answer, unless it is a test."""

    drill_name: DrillName

    def __init__(self, context: Context, current: CurrentGame, purpose: str, rules: Rules) -> None:
        super().__init__(context, current, purpose, Table(rules).view)
        self.rules = rules
        #: The player's scores from before this one. They are complete once the drill has ended.
        self.earlier_scores = context.service(ScoreLog).scores(current.name, self.drill_name)

    @property
    def drill_score(self) -> DrillScore:
        """Return the score so far."""
        return DrillScore(self.drill_name, sum(self.marks), len(self.marks))

    def take_answer(self, question: Question) -> None:
        super().take_answer(question)
        if self.is_finished and not self.exam:
            log = self.context.service(ScoreLog)
            self.earlier_scores = log.note(self.current.name, self.drill_score)
