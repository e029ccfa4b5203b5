"""Today's Ten: the day's hands, one try at each."""

from datetime import date
from functools import partial

from game import Move
from game.coach.words import command
from game.daily import HANDS, TITLE, puzzle_of, words
from game.daily.scores import DailyAnswer, Scores
from game.legality import table_moves
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.core.jobs import Lane
from scenes.daily.log import DailyLog
from scenes.daily.panels import WIDE_PANEL, draw_progress, draw_unseen, draw_verdict
from scenes.daily.score_card import DailyScore, Exits
from scenes.play.coaching import Coaching
from scenes.play.move_buttons import move_buttons
from scenes.play.side_table import SideTable, back_button, set_apart
from sprites.paint.canvas import Canvas
from sprites.panels.coach_panel import draw_advice, draw_note
from sprites.table import layout
from sprites.table.felt import draw_felt
from sprites.widgets import Action, Button, Controls

#: At the end of the deck, the cards that are left lie where Next was.
_NEXT_IN_PANEL = layout.BESIDE_MOVES.move_to(
    right=WIDE_PANEL.right - 16, centery=WIDE_PANEL.centery
)
_DEAL_SECONDS = 0.3


class TodaysTen(SideTable):
    def __init__(self, context: Context, current: CurrentGame, day: date) -> None:
        super().__init__(context, current, TITLE, puzzle_of(day, 0).view)
        self.stage.has_piles = self.stage.banner.has_box = False
        self.back = back_button(self._go_back)
        self._day, self._coaching = day, Coaching(context.jobs)
        self._at_score_card = False
        self._log = context.service(DailyLog)
        self._log.reread(current.name)
        self._scores: Scores = self._log.scores(current.name)
        self._show(self._scores.next_hand(day) or 0)
        context.jobs.submit(
            Lane.QUICK, "Dealing the last hands", partial(puzzle_of, day, HANDS - 1)
        )

    @property
    def _answer(self) -> DailyAnswer | None:
        return self._scores.answers.get((self._day, self._hand))

    @property
    def _is_finished(self) -> bool:
        return self._scores.next_hand(self._day) is None

    def _show(self, hand: int) -> None:
        self._hand, self._puzzle = hand, puzzle_of(self._day, hand)
        #: Whether the player is owed the verdict. If not, a hand with an answer is passed over.
        self._stays = self._at_score_card = False
        self.stage.deal_at_once(self._puzzle.view, _DEAL_SECONDS)
        set_apart(self.stage, self.current, TITLE)
        self._buttons = move_buttons(table_moves(self.view.rules), self._give)
        box = _NEXT_IN_PANEL if self._puzzle.unseen else layout.BESIDE_MOVES
        self._next = Button("Next", box, self._go_on, Action.CONTINUE, gold=True)
        self.controls = Controls([*self._buttons.values(), self._next, self.back])
        self._refresh()

    def _give(self, move: Move) -> None:
        context, answer = self.context, DailyAnswer(move, move is self._puzzle.best, date.today())
        self._log.record(self.current.name, self._day, self._hand, answer)
        context.play_sound("win" if answer.right else "loss")
        self._stays = True
        self.controls.focus(None)
        self._refresh()

    def _go_on(self) -> None:
        if (hand := self._scores.next_hand(self._day)) is None:
            self._open_score_card()
        else:
            self._show(hand)
            self.context.play_sound("deal")

    def _go_back(self) -> None:
        if self._is_finished:
            self._open_score_card()
        else:
            self.leave()

    def _open_score_card(self) -> None:
        self._at_score_card, self.stage.banner.title = True, TITLE
        exits = Exits(self._show_again, self._open_day, self.leave)
        self.context.stack.push(DailyScore(self.context, self.current.name, self._day, exits))

    def _show_again(self, hand: int) -> None:
        self.context.stack.uncover(self)
        self._show(hand)
        self._stays = True

    def _open_day(self, day: date) -> None:
        self.leave()
        self.context.stack.push(TodaysTen(self.context, self.current, day))

    def _refresh(self) -> None:
        self._scores = self._log.scores(self.current.name)
        self._advice = None if self._puzzle.unseen else self._coaching.advice(self.view).result
        answered = self._answer is not None
        for move, button in self._buttons.items():
            button.enabled = move in self.view.legal_moves and not answered
        self._next.shown = self._next.enabled = answered
        self._next.label = "Score" if self._is_finished else "Next"

    def update(self, seconds: float) -> bool:
        self._refresh()
        if self._answer and not self._stays:
            self._go_on()
        return super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        if self._at_score_card:
            draw_felt(canvas)
            self.stage.banner.draw(canvas)
        else:
            super().draw(canvas)
            self._draw_panels(canvas)
            self.controls.draw(canvas)
        present = None if self._at_score_card else self._hand
        draw_progress(canvas, self._scores.marks(self._day), present)

    def _draw_panels(self, canvas: Canvas) -> None:
        puzzle, answer = self._puzzle, self._answer
        if puzzle.unseen:
            draw_unseen(canvas, puzzle.unseen, self.context.settings.four_colour)
        if answer:
            self._draw_verdict(canvas, answer)
        else:
            self._draw_question(canvas)

    def _draw_question(self, canvas: Canvas) -> None:
        puzzle, today = self._puzzle, date.today()
        name = TITLE if self._day == today else words.long_date(self._day)
        label = f"{name} · {'Last cards' if puzzle.unseen else 'Fresh shoe'}"
        caveat = words.caveat(self._day, today, self.context.settings.journal)
        box = WIDE_PANEL if puzzle.unseen else layout.COACH
        draw_note(canvas, label, words.question(puzzle), f"{words.setting(puzzle)} {caveat}", box)

    def _draw_verdict(self, canvas: Canvas, answer: DailyAnswer) -> None:
        puzzle, call = self._puzzle, command(self.view, self._puzzle.best)
        if puzzle.unseen:
            verdict = words.last_cards_verdict(puzzle, answer.move)
            draw_verdict(canvas, answer.right, verdict, call, words.last_cards_reason(puzzle))
        elif self._advice and answer.move in self.view.legal_moves:  # a file can say anything
            verdict = words.verdict(answer.move, self._advice.loss(answer.move))
            draw_advice(canvas, self._advice, verdict, answer.move)
        else:
            draw_note(canvas, "Right" if answer.right else "Not quite", call)
