"""What the strategy drill knows of a player. Workers read it and write it, so no frame waits."""

from functools import partial

from game.drills.hands import DrillHands
from game.drills.learning import DrillAnswer, Learning
from game.drills.strategy_drill import Habit, StrategyDrill
from game.odds.chart import Place
from game.store import drill_answers
from game.store.home import trouble
from game.store.queries import Rounds
from scenes.core.context import Context
from scenes.play.side_table import CurrentGame


class DrillMemory:
    def __init__(self, context: Context, seat: CurrentGame) -> None:
        self._context, self._name, self._rules = context, seat.name, seat.rules
        self._erasures = context.log.erasures
        self._hands = context.workers.slow.ask(
            partial(DrillHands, seat.rules, context.practice_rng)
        )
        self._habits = context.workers.slow.ask(self._read_habits)
        # On the worker that writes them, so that none is still on its way.
        self._learning = context.workers.files.ask(self._read_answers)
        self._drill: StrategyDrill | None = None
        self._failure = ""

    def drill(self) -> StrategyDrill | None:
        """None until it is ready. Erasing the journal gives a new one, which knows nothing."""
        hands, habits, learning = self._hands.answer, self._habits.answer, self._learning.answer
        if hands is None or habits is None or learning is None:
            return None
        context = self._context
        if self._erasures != context.log.erasures:
            self._erasures = context.log.erasures
            self._drill = StrategyDrill(hands, {}, Learning(), context.practice_rng)
        self._drill = self._drill or StrategyDrill(hands, habits, learning, context.practice_rng)
        return self._drill

    def keep(self, answer: DrillAnswer) -> None:
        if self._context.settings.journal:
            self._context.workers.files.ask(partial(self._write, answer))

    @property
    def why_not_kept(self) -> str:
        """A clause, or nothing if answers are being kept."""
        return self._failure if self._context.settings.journal else "the journal is off"

    def _read_habits(self) -> dict[Place, Habit]:
        query = partial(Rounds(self._name).habits, rules=self._rules)
        return self._context.log.journal.read(query) or {}

    def _read_answers(self) -> Learning:
        return Learning(drill_answers.kept(self._name, self._rules))

    def _write(self, answer: DrillAnswer) -> None:
        try:
            drill_answers.keep(self._name, self._rules, answer)
        except OSError as error:
            self._failure = trouble(error)
            self._context.notices.tell(f"Your answers cannot be kept: {self._failure}.")
        else:
            self._failure = ""
