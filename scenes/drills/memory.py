"""This module reads what the strategy drill knows of a player, and keeps the new answers."""

from functools import partial

from game import Rules
from game.drills.hands import DrillHands
from game.drills.learning import DrillAnswer, Learning
from game.drills.strategy_drill import StrategyDrill
from game.store import drill_answers
from game.store.queries import Rounds
from scenes.core.context import Context, Service
from scenes.core.current_game import CurrentGame
from scenes.core.jobs import Lane
from scenes.journal.round_log import RoundLog


class DrillLog(Service):
    """This takes the strategy drill's answers to the disk, for as long as the window is open."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.outbox = context.open_outbox("Your answers cannot be kept")

    def keep(self, player: str, rules: Rules, answer: DrillAnswer) -> None:
        """Store an answer, if the journal is on."""
        if self.context.settings.journal:
            self.outbox.send(partial(drill_answers.keep, player, rules, answer))

    def forget_history(self) -> None:
        self.outbox.discard()


class DrillMemory:
    """This prepares a player's strategy drill in the background, from their rounds and answers."""

    def __init__(self, context: Context, current: CurrentGame) -> None:
        name, rules, jobs = current.name, current.rules, context.jobs
        self._context, self._name, self._rules = context, name, rules
        self._log, self._outbox = context.service(RoundLog), context.service(DrillLog).outbox
        self._erasures = self._log.erasures
        make_hands = partial(DrillHands, rules, context.practice_rng)
        read_habits = partial(self._log.journal.read, partial(Rounds(name).habits, rules=rules))
        read_answers = partial(drill_answers.kept, name, rules)
        self.hands = jobs.submit(Lane.SLOW, "Working out the odds", make_hands)
        self._habits = jobs.submit(Lane.JOURNAL_READS, "Reading the journal", read_habits)
        self._answers = jobs.submit(Lane.FILES, "Reading your answers", read_answers)
        self._drill: StrategyDrill | None = None

    def drill(self) -> StrategyDrill | None:
        """Return the drill, or None until it is ready. Erasing the journal gives a new one."""
        hands, rng = self.hands.result, self._context.practice_rng
        if not (hands and self._habits.done and self._answers.done):
            return None
        if self._erasures != self._log.erasures:
            self._erasures = self._log.erasures
            self._drill = StrategyDrill(hands, {}, Learning(), rng)
        elif not self._drill:
            learning = Learning(self._answers.result or ())
            self._drill = StrategyDrill(hands, self._habits.result or {}, learning, rng)
        return self._drill

    def keep(self, answer: DrillAnswer) -> None:
        """Store an answer, if the journal is on."""
        self._context.service(DrillLog).keep(self._name, self._rules, answer)

    @property
    def why_not_kept(self) -> str:
        """Return why answers are not being stored, as a clause, or "" if they are."""
        return self._outbox.trouble if self._context.settings.journal else "the journal is off"
