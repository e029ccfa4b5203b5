"""This module has the strategy drill: sets of hands with one decision each, marked at once."""

from pygame import FRect

from game import Move, View, chart_of
from game.coach import words
from game.coach.advice import cell_of
from game.drills.drill_set import Attempt, DrillSet
from game.drills.learning import Learning
from game.drills.recall import Recall
from game.drills.scores import DrillName, record_words
from game.drills.strategy_drill import Focus, StrategyDrill
from game.drills.strategy_words import FOCUS_TITLES, knows_words, to_remember, why_dealt
from game.legality import table_moves
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.core.stack import Scene
from scenes.drills.focus_buttons import focus_buttons
from scenes.drills.memory import DrillMemory
from scenes.drills.scored_quiz import ScoredQuiz
from scenes.drills.set_panel import draw_set_so_far
from scenes.drills.summary import DrillSummary
from scenes.play.coaching import Coaching
from scenes.quiz.question import MoveQuestion, Question
from scenes.quiz.quiz import QuizExits
from sprites.paint.canvas import Canvas
from sprites.panels.coach_panel import VERDICT_BOX, draw_advice, draw_note
from sprites.widgets import Widget

_SET = FRect(1100, 562, 440, 214)


class StrategyQuestion(MoveQuestion):
    """This asks for the basic-strategy move with one hand. `note` says why that hand was dealt."""

    has_numbers = True
    has_large_verdict = True

    def __init__(self, context: Context, view: View, label: str, note: str) -> None:
        super().__init__(view, table_moves(view.rules))
        self._context, self.label, self._note = context, label, note
        self.advice = Coaching(context.jobs).advice(view)

    @property
    def right_move(self) -> Move | None:
        return self.advice.result.advised if self.advice.result else None

    @property
    def attempt(self) -> Attempt | None:
        """Return the answer with the advice on it, or None until there are both."""
        return Attempt(self.advice.result, self.move) if self.advice.result and self.move else None

    @property
    def recap(self) -> str:
        move = self.right_move
        return to_remember(self.view, move, chart_of(self.view.rules)) if move else ""

    @property
    def recall(self) -> Recall | None:
        return Recall.of(*self.attempt) if self.attempt else None

    def accepts(self, move: Move) -> bool:
        return self.attempt is not None and self.attempt.right

    def draw(self, canvas: Canvas) -> None:
        if (attempt := self.attempt) and self.right is not None:
            numbers = self._context.settings.show_numbers
            draw_advice(canvas, *attempt, numbers=numbers, box=VERDICT_BOX)
        elif self.move:
            draw_note(canvas, self.label, self.advice.status)
        else:
            question = f"What do you do with {words.situation(self.view)}?"
            draw_note(canvas, self.label, question, self._note)


class StrategyQuiz(ScoredQuiz):
    """This quiz deals sets of hands. With `weakest` it starts on the player's weakest ones."""

    drill_name = DrillName.STRATEGY

    def __init__(self, context: Context, current: CurrentGame, *, weakest: bool = False) -> None:
        super().__init__(context, current, "Practice", current.rules)
        self._memory = DrillMemory(context, current)
        self._focuses = focus_buttons(current.rules, self._choose)
        focus = Focus.WEAKEST if weakest else Focus(context.settings.drill_focus)
        self._set_focus(focus if self._focuses[focus].enabled else Focus.ALL)
        #: The drill that dealt the present set. Erasing the journal makes a new one.
        self._drill: StrategyDrill | None = None
        self._set = DrillSet(Learning())

    def _choose(self, focus: Focus) -> None:
        self._set_focus(focus)
        self.context.change(drill_focus=focus.value)

    def _set_focus(self, focus: Focus) -> None:
        self._focus = focus
        for each, button in self._focuses.items():
            button.chosen = each is focus

    @property
    def _label(self) -> str:
        return f"Strategy drill · {FOCUS_TITLES[self._focus]}"

    @property
    def is_ready(self) -> bool:
        return self._memory.drill() is not None

    @property
    def is_finished(self) -> bool:
        return self._set.finished and self._memory.drill() is self._drill

    def _start_set(self) -> None:
        self._drill = self._memory.drill()
        assert self._drill
        self._set, self.marks = DrillSet(self._drill.learning), []

    def next_question(self) -> Question:
        if self._memory.drill() is not self._drill:
            self._start_set()
        assert self._drill
        view = self._drill.deal(self._focus)
        note = why_dealt(self._drill, self._focus, cell_of(view))
        return StrategyQuestion(self.context, view, self._label, note)

    def take_answer(self, question: Question) -> None:
        assert isinstance(question, StrategyQuestion) and question.attempt
        self._set.add(question.attempt)
        self._memory.keep(question.attempt.answer)
        super().take_answer(question)

    def withdraws(self, question: Question) -> bool:
        """Replace an unanswered hand when the focus changes, and any hand after an erasure."""
        assert isinstance(question, StrategyQuestion)
        is_off_focus = not question.move and question.label != self._label
        return is_off_focus or self._memory.drill() is not self._drill

    def summary(self, exits: QuizExits) -> Scene:
        def another_set() -> None:
            self._start_set()
            exits.go_on()

        unkept = self._memory.why_not_kept
        assert self._drill
        knows = knows_words(self.rules, self._drill.habits, self._drill.learning)
        record = record_words(self.earlier_scores)
        return DrillSummary(
            self.context, self._set, knows, record, unkept, another_set, exits.leave
        )

    def widgets(self, *, is_asking: bool) -> list[Widget]:
        return list(self._focuses.values())

    def draw_table(self, canvas: Canvas, question: Question | None) -> None:
        super().draw_table(canvas, question)
        asking = not self.is_finished and (question is None or question.right is None)
        draw_set_so_far(canvas, _SET, self._set, asking=asking)

    def draw_waiting(self, canvas: Canvas) -> None:
        draw_note(canvas, self._label, self._memory.hands.status)
