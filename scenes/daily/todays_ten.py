"""This module has the quiz of Today's Ten: the day's ten hands, with one try at each."""

from datetime import date
from functools import partial

from pygame import FRect

from game import Move
from game.coach.words import command
from game.daily import HANDS, TITLE, words
from game.daily.days import puzzle_of
from game.daily.fresh_shoe import FRESH_HANDS
from game.daily.scores import DailyAnswer, Scores
from game.legality import table_moves
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.core.jobs import Lane
from scenes.core.stack import Scene
from scenes.daily.log import DailyLog
from scenes.daily.panels import WIDE_PANEL, draw_progress, draw_unseen, draw_verdict
from scenes.daily.score_card import DailyScore, Exits
from scenes.play.coaching import Coaching
from scenes.play.side_table import set_apart
from scenes.quiz.question import MoveQuestion, Question
from scenes.quiz.quiz import Quiz, QuizExits
from scenes.quiz.scene import open_quiz
from sprites.paint.canvas import Canvas
from sprites.panels.coach_panel import draw_advice, draw_note
from sprites.table import layout
from sprites.table.felt import draw_felt
from sprites.table.stage import Stage

#: At the end of the deck, the cards that are left lie where Next was.
_NEXT_IN_PANEL = layout.BESIDE_MOVES.move_to(
    right=WIDE_PANEL.right - 16, centery=WIDE_PANEL.centery
)


class TodaysTen(Quiz):
    """This quiz asks the hands of `day` that the player has not answered yet."""

    allows_help = False

    def __init__(self, context: Context, current: CurrentGame, day: date) -> None:
        super().__init__(context, current, TITLE, puzzle_of(day, 0).view)
        self.stage.banner.has_box = False
        self.day = day
        self._log = context.service(DailyLog)
        self._log.reread(current.name)
        last_hand = partial(puzzle_of, day, HANDS - 1)
        context.jobs.submit(Lane.QUICK, "Dealing the last hands", last_hand)

    @property
    def scores(self) -> Scores:
        return self._log.scores(self.current.name)

    @property
    def is_finished(self) -> bool:
        return self.scores.next_hand(self.day) is None

    @property
    def score(self) -> None:
        """Return None, because the marks have a panel of their own."""

    def next_question(self) -> Question:
        return DailyQuestion(self, self.scores.next_hand(self.day) or 0)

    def take_answer(self, question: Question) -> None:
        assert isinstance(question, DailyQuestion) and question.move
        answer = DailyAnswer(question.move, bool(question.right), self.context.today)
        self._log.record(self.current.name, self.day, question.hand, answer)

    def withdraws(self, question: Question) -> bool:
        """Pass over a hand that another game has answered, and go back after an erasure."""
        assert isinstance(question, DailyQuestion)
        return (question.right is None) != (question.kept is None)

    def summary(self, exits: QuizExits) -> Scene:
        def open_day(day: date) -> None:
            open_quiz(TodaysTen(self.context, self.current, day))

        self.stage.banner.title = TITLE
        ways_on = Exits(lambda hand: exits.show(DailyQuestion(self, hand)), open_day, exits.leave)
        return DailyScore(self.context, self.current.name, self.day, ways_on)

    def next_button(self, question: Question | None) -> tuple[str, FRect]:
        label, box = super().next_button(question)
        has_unseen = isinstance(question, DailyQuestion) and question.puzzle.unseen
        return label, _NEXT_IN_PANEL if has_unseen else box

    def draw_table(self, canvas: Canvas, question: Question | None) -> None:
        if question:
            super().draw_table(canvas, question)
        else:
            draw_felt(canvas)
            self.stage.banner.draw(canvas)
        present = question.hand if isinstance(question, DailyQuestion) else None
        draw_progress(canvas, self.scores.marks(self.day), present)


class DailyQuestion(MoveQuestion):
    """This is the day's hand with the number `hand`, from 0. It shows any answer that it has."""

    def __init__(self, quiz: TodaysTen, hand: int) -> None:
        self._quiz, self.hand, self.puzzle = quiz, hand, puzzle_of(quiz.day, hand)
        view = self.puzzle.view
        super().__init__(view, table_moves(view.rules))
        self._advice = None if self.puzzle.unseen else Coaching(quiz.context.jobs).advice(view)
        self.has_numbers = self._advice is not None
        self.update(0)

    @property
    def kept(self) -> DailyAnswer | None:
        """Return the answer that counts for this hand, or None if it has none."""
        return self._quiz.scores.answers.get((self._quiz.day, self.hand))

    @property
    def right_move(self) -> Move:
        return self.puzzle.best

    def begin(self, stage: Stage) -> None:
        super().begin(stage)
        set_apart(stage, self._quiz.current, TITLE)

    def update(self, seconds: float) -> bool:
        if kept := self.kept:  # another game may have answered first
            self.move, self.right = kept.move, kept.right
        return super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        if self.puzzle.unseen:
            draw_unseen(canvas, self.puzzle.unseen, self._quiz.context.settings.four_colour)
        if self.move:
            self._draw_verdict(canvas, self.move)
        else:
            self._draw_question(canvas)

    def _draw_question(self, canvas: Canvas) -> None:
        puzzle, day, today = self.puzzle, self._quiz.day, self._quiz.context.today
        name = TITLE if day == today else words.long_date(day)
        label = f"{name} · {self.view.rules.name} rules"
        kept, on_time = self._quiz.context.settings.journal, self._quiz.scores.is_on_time(day)
        caveat = words.caveat(day, today, kept, on_time=on_time)
        call, note = words.question(puzzle), f"{words.setting(puzzle)} {caveat}"
        if self.hand == FRESH_HANDS:
            call, note = words.NEW_RULES, f"{note} {call}"
        draw_note(canvas, label, call, note, WIDE_PANEL if puzzle.unseen else layout.COACH)

    def _draw_verdict(self, canvas: Canvas, move: Move) -> None:
        puzzle, call = self.puzzle, command(self.view, self.puzzle.best)
        advice = self._advice.result if self._advice else None
        if puzzle.unseen:
            verdict, reason = (
                words.last_cards_verdict(puzzle, move),
                words.last_cards_reason(puzzle),
            )
            draw_verdict(canvas, bool(self.right), verdict, call, reason)
        elif advice and move in self.view.legal_moves:  # a file can say anything
            draw_advice(canvas, advice, move, numbers=self._quiz.context.settings.show_numbers)
        else:
            draw_note(canvas, "Right" if self.right else "Not quite", call)
