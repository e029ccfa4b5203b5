"""This module has the base of the counting drills."""

from game import Rules, built_in
from game.counting.at_table import can_count
from game.course.sound_plan import made_sound
from game.drills.scores import record_words, score_headline
from game.planner.plan import Plan
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.core.stack import Scene
from scenes.drills.scored_quiz import ScoredQuiz
from scenes.journal.plans import Plans
from scenes.quiz.quiz import Quiz, QuizExits
from scenes.quiz.scene import open_quiz
from scenes.quiz.summary import QuizSummary, Way


def countable(rules: Rules) -> Rules:
    """Return `rules` if whole hands can be played there by the count, and else a usual table's."""
    return rules if can_count(rules) else built_in("vegas-strip")


class CountingQuiz(ScoredQuiz):
    """A counting quiz follows the player's plan, and starts again if they change how they count.

    Where the plan has no index plays or flat bets, it takes those that the course would give.
    """

    title: str
    #: How many questions it asks, unless it is a test.
    usual_length: int
    #: Whether it plays or bets on hands, which needs a table that can be counted.
    needs_countable_table = False

    def __init__(self, context: Context, current: CurrentGame) -> None:
        rules = countable(current.rules) if self.needs_countable_table else current.rules
        super().__init__(context, current, self.title, rules)
        self.length = self.usual_length
        self._own_counting = self._plan.counting
        self.counting = made_sound(self._plan, rules).counting
        self.system = self.counting.system

    @property
    def _plan(self) -> Plan:
        return self.context.service(Plans).plan(self.current.name, self.rules)

    def _afresh(self) -> Quiz:
        return type(self)(self.context, self.current)

    def successor(self) -> Quiz | None:
        return None if self.exam or self._plan.counting == self._own_counting else self._afresh()

    def summary(self, exits: QuizExits) -> Scene:
        earlier = self.earlier_scores
        verdict = score_headline(self.drill_score, earlier), record_words(earlier)
        ways = [Way("Again", lambda: open_quiz(self._afresh())), Way("Back", exits.leave)]
        return QuizSummary(self.context, self.title, self.asked, verdict, ways)
