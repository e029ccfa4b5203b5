"""This module has the full-table drill's question: some rounds go by, and are counted."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from game import Card, Happened, Table
from game.coach.phrases import Remark
from game.counting.words import count_definition, tags_words
from game.drills.counting_words import marked, setting, where_from
from game.drills.table_drill import DealtRound, TableDrill
from scenes.drills.counting_drill import CountingQuiz
from scenes.quiz.question import Question
from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.table.marks import mark
from sprites.table.stage import Stage
from sprites.widgets import Action, Button, NumberField, Widget

_PANEL = FRect(60, 566, 1020, 206)
#: The box of the gold button.
GO = FRect(848, 686, 206, 64)
_ANSWERS = [FRect(left, 688, 114, 60) for left in (140, 394, 648)]
_ASKED = ("Running count", "Decks left", "True count")
_FLIGHT_SECONDS = 0.3
_SWEEP_SECONDS = 0.6
#: A finished round lies on the table for as long as this many cards take to deal.
_LINGERS_FOR_CARDS = 3

#: A line of the panel, and whether it has a tick, a cross or neither.
_Line = tuple[bool | None, str]


class RoundsQuestion(Question):
    """This deals rounds, a card every `pace` seconds, sweeps them away and asks the counts."""

    def __init__(
        self, quiz: CountingQuiz, drill: TableDrill, dealt: list[DealtRound], pace: float
    ) -> None:
        self._quiz, self._drill, self.dealt, self._pace = quiz, drill, dealt, pace
        rules, context = quiz.rules, quiz.context
        #: What is still to show: each step of a round, and after each round None, for a sweep.
        self._coming = deque(step for each in dealt for step in (*each.steps, None))
        #: The seconds until the next step is shown, or None once the counts have been asked for.
        self._until_next: float | None = _SWEEP_SECONDS
        call = where_from(dealt[0].before, rules, is_new_shoe=drill.is_new_shoe)
        self._heading = Remark(call, setting(rules, quiz.system))
        self._lines: list[_Line] = [(None, tags_words(quiz.system))]
        running, decks, _ = fields = (
            NumberField(_ANSWERS[0], quiz.system.step, name=_ASKED[0]),
            NumberField(_ANSWERS[1], drill.deck_step, name=_ASKED[1], signed=False),
            NumberField(_ANSWERS[2], name=_ASKED[2]),
        )
        self._fields = fields if quiz.system.is_balanced else fields[:1]
        running.start = dealt[0].before.running
        decks.start = rules.decks
        self._check = Button("Check", GO, self._mark, Action.CONFIRM, gold=True)
        views = [step.view for each in dealt for step in each.steps]
        context.paint_ahead(quiz.stage.cards_for(views, context.settings.four_colour), urgent=True)

    @property
    def recap(self) -> str:
        return " ".join(f"{line}." for is_right, line in self._lines if not is_right)

    def begin(self, stage: Stage) -> None:
        self._clear_felt(self.dealt[0].steps[0].view.discards)

    def _clear_felt(self, discards: tuple[Card, ...]) -> None:
        """Show the table with no card on it, and with `discards` in the tray."""
        stage, rules = self._quiz.stage, self._quiz.rules
        empty = Table(rules, seats=len(stage.view.seats)).view
        stage.lay(replace(empty, discards=discards, shoe_size=empty.shoe_size - len(discards)))
        stage.swept = []

    @property
    def widgets(self) -> list[Widget]:
        if self._until_next is not None or self.right is not None:
            return []
        steppers = [arrow for field in self._fields for arrow in field.steppers]
        return [*self._fields, self._check, *steppers]

    def _mark(self) -> None:
        said = [field.number for field in self._fields if field.number is not None]
        if len(said) < len(self._fields):
            empty = next(field for field in self._fields if field.number is None)
            self._quiz.context.stack.top.controls.focus(empty)
            return
        count = self.dealt[-1].after
        marks, system = self._drill.mark(count, said), self._quiz.system
        self.right, self._lines = all(marks), list(zip(marks, marked(count, said), strict=True))
        praise = "All three are right" if system.is_balanced else "Right"
        definition = count_definition(system, self._quiz.rules.decks)
        self._heading = Remark(praise if self.right else "Not quite", definition)

    def update(self, seconds: float) -> bool:
        if self._until_next is not None:
            self._until_next -= seconds  # the pace is the player's choice, whatever the speed
            if self._until_next <= 0 and self._coming:
                self._until_next = self._show_next()
            elif self._until_next <= 0:
                self._until_next, self._lines = None, []
                self._clear_felt(self.dealt[-1].steps[-1].view.seen)
                note = setting(self._quiz.rules, self._quiz.system, self.dealt)
                self._heading = Remark("What is the count now?", note)
        return self._until_next is not None

    def _show_next(self) -> float:
        """Show the next step, and return for how many seconds it stays."""
        step, stage = self._coming.popleft(), self._quiz.stage
        if step is None:
            stage.sweep(_SWEEP_SECONDS)
            return _SWEEP_SECONDS + (self._pace if self._coming else 0)
        flight = min(_FLIGHT_SECONDS, self._pace * 0.7)
        if step.what is Happened.DEALT:
            stage.deal(step.view, step.seat, step.hand, flight)
        else:
            stage.arrange(step.view, flight)
        stage.view, stage.swept = step.view, []
        self._quiz.context.play_sound("deal")
        ends_round = self._coming and self._coming[0] is None
        return self._pace * (_LINGERS_FOR_CARDS if ends_round else 1)

    def draw(self, canvas: Canvas) -> None:
        draw_panel(canvas, self._heading, self._lines)
        if self.widgets:
            for field in self._fields:
                canvas.text(field.name, theme.LABEL, (field.box.centerx, 664))


def draw_panel(canvas: Canvas, heading: Remark, lines: Sequence[_Line]) -> None:
    """Draw the drill's panel, with a heading and a row of `lines`."""
    plates.draw_plate(canvas, _PANEL, plates.PANEL)
    inner = _PANEL.inflate(-52, 0)
    taken = canvas.text(heading.call, theme.HEADING, (inner.left, 604), LEFT, inner.width)
    canvas.text(heading.words, theme.NOTE, (inner.right, 605), RIGHT, inner.width - taken - 20)
    canvas.fill("#2C4433", FRect(inner.left, 634, inner.width, 1.2))
    for place, (right, line) in enumerate(lines):
        room = inner.width / len(lines)
        left = inner.left + room * place
        if right is not None:
            canvas.put(mark(right), (left + 13, 666))
            canvas.transcript.add("Right:" if right else "Wrong:")
            left, room = left + 34, room - 40
        canvas.text(line, theme.BODY.sized(20), (left, 666), LEFT, room)
