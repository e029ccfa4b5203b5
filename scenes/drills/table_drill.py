"""This module has the drill in which whole rounds go by at a full table, to be counted."""

from collections import deque
from collections.abc import Sequence

from pygame import FRect

from game import Happened, Table
from game.coach.phrases import Remark
from game.company.lineup import seats_of, with_computers
from game.counting.words import count_definition, tags_words
from game.drills.counting_words import PACES, marked, setting, where_from
from game.drills.table_drill import DealtRound, TableDrill
from game.seats import MAX_SEATS
from game.text import counted
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.drills.counting_drill import CountingQuiz, countable
from scenes.play.side_table import set_apart
from scenes.quiz.question import Question
from scenes.quiz.quiz import Quiz
from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.table.full.stage import FullStage
from sprites.table.marks import mark
from sprites.widgets import Action, Button, Chooser, NumberField, Widget

_PANEL = FRect(60, 566, 1020, 206)
_GO = FRect(848, 686, 206, 64)
_ANSWERS = [FRect(left, 688, 114, 60) for left in (140, 394, 648)]
_SEATS = FRect(86, 700, 190, 48)
_PACE = FRect(288, 700, 280, 48)
_ROUNDS = FRect(580, 700, 252, 48)
_ASKED = ("Running count", "Decks left", "True count")
_ROUNDS_APART = {1: "Ask every round", 2: "Ask every 2", 3: "Ask every 3", 5: "Ask every 5"}
_FLIGHT_SECONDS = 0.3
_SWEEP_SECONDS = 0.6
#: A finished round lies on the table for as long as this many cards take to deal.
_LINGERS_FOR_CARDS = 3

#: A line of the panel, and whether it has a tick, a cross or neither.
_Line = tuple[bool | None, str]


class TableQuiz(CountingQuiz):
    """This quiz deals a shoe to several seats, and asks for the counts after every few rounds."""

    waits_to_start = True

    def __init__(self, context: Context, current: CurrentGame) -> None:
        super().__init__(context, current, "Count drill", countable(current.rules))
        self._analysis = context.tables.analysis(self.rules)
        self._drill: TableDrill | None = None
        #: The player's last figure for the decks left, which the arrows step from.
        self.decks_said: float = self.rules.decks
        seats = {number: counted(number, "seat") for number in range(1, MAX_SEATS + 1)}
        self._seats = Chooser(_SEATS, seats, 5, self._set_the_table)
        self._pace = Chooser(_PACE, PACES, 1.0)
        self._rounds = Chooser(_ROUNDS, _ROUNDS_APART, 1)
        self._set_the_table()

    def _set_the_table(self) -> None:
        """Clear the felt, and give it the chosen number of seats, none of which shows a total."""
        seats = seats_of(with_computers(self._seats.value), self.current.name)
        view = Table(self.rules, seats=len(seats)).view
        self.stage = stage = FullStage(self.current.name, view, seats, people=())
        stage.has_tags = False
        set_apart(stage, self.current, self.purpose)

    def afresh(self) -> Quiz:
        return TableQuiz(self.context, self.current)

    @property
    def is_ready(self) -> bool:
        return self._analysis.result is not None

    def next_question(self) -> Question:
        assert self._analysis.result
        chart, rng = self._analysis.result.chart, self.context.practice_rng
        self._drill = self._drill or TableDrill(self.rules, chart, self.system, rng)
        dealt = self._drill.deal(self._seats.value, self._rounds.value)
        return RoundsQuestion(self, self._drill, dealt, self._pace.value)

    def next_button(self, question: Question | None) -> tuple[str, FRect]:
        return "Deal", _GO

    def widgets(self, *, is_asking: bool) -> list[Widget]:
        return [] if is_asking else [self._seats, self._pace, self._rounds]

    def draw_table(self, canvas: Canvas, question: Question | None) -> None:
        self.stage.draw(canvas, self.context.settings.four_colour, numbered=False)

    def draw_waiting(self, canvas: Canvas) -> None:
        heading = Remark(f"Keep the {self.system.name} count", setting(self.rules, self.system))
        _draw_panel(canvas, heading, [(None, tags_words(self.system))])


class RoundsQuestion(Question):
    """This shows some rounds, a card every `pace` seconds, and then asks for the counts."""

    def __init__(
        self, quiz: TableQuiz, drill: TableDrill, dealt: list[DealtRound], pace: float
    ) -> None:
        self._quiz, self._drill, self.dealt, self._pace = quiz, drill, dealt, pace
        rules, context = quiz.rules, quiz.context
        #: What is still to show: each step of a round, and before each round None, for a sweep.
        self._coming = deque(step for each in dealt for step in (None, *each.steps))
        #: The seconds until the next step is shown, or None once the counts have been asked for.
        self._until_next: float | None = 0
        call = where_from(dealt[0].before, rules, is_new_shoe=drill.is_new_shoe)
        self._heading = Remark(call, setting(rules, quiz.system))
        self._lines: list[_Line] = [(None, tags_words(quiz.system))]
        running, decks, _ = fields = (
            NumberField(_ANSWERS[0], quiz.system.step),
            NumberField(_ANSWERS[1], drill.deck_step, signed=False),
            NumberField(_ANSWERS[2]),
        )
        self._fields = fields if quiz.system.is_balanced else fields[:1]
        running.start = dealt[0].before.running
        decks.start = rules.decks if drill.is_new_shoe else quiz.decks_said
        self._check = Button("Check", _GO, self._mark, Action.CONFIRM, gold=True)
        views = [step.view for each in dealt for step in each.steps]
        context.paint_ahead(quiz.stage.cards_for(views, context.settings.four_colour), urgent=True)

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
        if system.is_balanced:
            self._quiz.decks_said = said[1]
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
                note = setting(self._quiz.rules, self._quiz.system, self.dealt)
                self._heading = Remark("What is the count now?", note)
        return self._until_next is not None

    def _show_next(self) -> float:
        """Show the next step, and return for how many seconds it stays."""
        step, stage = self._coming.popleft(), self._quiz.stage
        if step is None:
            stage.sweep(_SWEEP_SECONDS)
            return _SWEEP_SECONDS + self._pace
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
        _draw_panel(canvas, self._heading, self._lines)
        if self.widgets:
            for field, label in zip(self._fields, _ASKED, strict=False):
                canvas.text(label, theme.LABEL, (field.box.centerx, 664))


def _draw_panel(canvas: Canvas, heading: Remark, lines: Sequence[_Line]) -> None:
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
            left, room = left + 34, room - 40
        canvas.text(line, theme.BODY.sized(20), (left, 666), LEFT, room)
