"""Whole rounds go by at a full table; then the player gives the count and the decks left."""

from collections import deque

from pygame import FRect

from game.cards import DECK
from game.coach.phrases import Remark
from game.counting.words import TRUE_COUNT, tags_words
from game.drills import table_drill
from game.drills.counting_words import PACES, marked, setting, where_from
from game.drills.table_drill import DealtRound, Felt
from game.seats import MAX_SEATS
from game.tables.words import felt_lettering
from game.text import counted
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.drills.counting_drill import CountingDrill
from scenes.drills.seats import TRAY_AT, Seats, felt_pictures
from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.table.card import deck_for
from sprites.table.discard_tray import discard_tray
from sprites.table.felt import draw_felt
from sprites.table.marks import mark
from sprites.widgets import Action, Button, Chooser, Controls, NumberField

_PANEL = FRect(60, 566, 1020, 206)
_GO = FRect(848, 686, 206, 64)
_ANSWERS = [FRect(left, 688, 114, 60) for left in (140, 394, 648)]
_SEATS = FRect(86, 700, 190, 48)
_PACE = FRect(288, 700, 280, 48)
_ROUNDS = FRect(580, 700, 252, 48)
#: In its usual corner, Back would hide a card of a long hand at the first seat.
_BACK = FRect(1400, 826, 140, 46)
_ASKED = ("Running count", "Decks left", "True count")
_ROUNDS_APART = {1: "Ask every round", 2: "Ask every 2", 3: "Ask every 3", 5: "Ask every 5"}
_FLIGHT = 0.3
_SWEEP = 0.6
#: A finished round lies there for as long as this many cards take.
_LINGERS = 3


class TableDrillScene(CountingDrill):
    def __init__(self, context: Context, current: CurrentGame) -> None:
        super().__init__(context, current)
        self.back.box = _BACK
        self._study = context.tables.analysis(self.rules)
        self._drill: table_drill.TableDrill | None = None
        self._felt = Seats()
        seats = {n: counted(n, "seat") for n in range(1, MAX_SEATS + 1)}
        self._seats = Chooser(_SEATS, seats, 5, lambda: self._felt.sweep(0))
        self._pace, self._rounds = Chooser(_PACE, PACES, 1.0), Chooser(_ROUNDS, _ROUNDS_APART, 1)
        self._deal = Button("Deal", _GO, self._start, Action.CONFIRM, gold=True)
        self._fields: list[NumberField] = []
        self._dealt: list[DealtRound] = []
        #: What is still to show: a moment of a round, or before each round the cards in the tray.
        self._coming: deque[Felt | int] = deque()
        self._until_next: float | None = None
        self._in_tray = 0
        #: The player's last figure for the decks left, which the arrows step from.
        self._decks_left: float = self.rules.decks
        self._lines: list[tuple[bool | None, str]] = [(None, tags_words(self.system))]
        self._offer(Remark(f"Keep the {self.system.name} count", setting(self.rules)))

    def _offer(self, heading: Remark) -> None:
        self._heading, self._fields = heading, []
        self.controls = Controls([self._seats, self._pace, self._rounds, self._deal, self.back])

    def _start(self) -> None:
        assert self._drill
        self._dealt = self._drill.deal(self._seats.value, self._rounds.value)
        whole = len(DECK) * self.rules.decks
        for each in self._dealt:
            self._coming += [whole - each.before.unseen, *each.steps]
        call = where_from(self._dealt[0].before, self.rules, self._drill.is_new_shoe)
        self._heading, self._until_next = Remark(call, setting(self.rules)), 0
        self._lines = [(None, tags_words(self.system))]
        self.controls = Controls([self.back])
        deck = deck_for(self.rules, self.context.settings.four_colour)
        steps = [step for each in self._dealt for step in each.steps]
        self.context.paint_ahead(felt_pictures(steps, deck), urgent=True)

    def _show_next(self) -> float:
        """Returns how long it stays."""
        step, pace = self._coming.popleft(), self._pace.value
        if isinstance(step, int):
            self._felt.sweep(_SWEEP)
            self._in_tray = step
            return _SWEEP + pace
        self._felt.show(step, min(_FLIGHT, pace * 0.7))
        self.context.play_sound("deal")
        return pace * (_LINGERS if self._coming and isinstance(self._coming[0], int) else 1)

    def _ask(self) -> None:
        assert self._drill
        self._until_next, self._lines = None, []
        self._heading = Remark("What is the count now?", setting(self.rules, self._dealt))
        self._fields = [
            NumberField(_ANSWERS[0], self.system.step),
            NumberField(_ANSWERS[1], self._drill.deck_step, signed=False),
            NumberField(_ANSWERS[2]),
        ]
        running, decks, _ = self._fields
        running.start = self._dealt[0].before.running
        decks.start = self.rules.decks if self._drill.is_new_shoe else self._decks_left
        check = Button("Check", _GO, self._check, Action.CONFIRM, gold=True)
        steppers = [arrow for field in self._fields for arrow in field.steppers]
        self.controls = Controls([*self._fields, check, *steppers, self.back], self._fields[0])

    def _check(self) -> None:
        assert self._drill
        said = [field.number for field in self._fields if field.number is not None]
        if len(said) < len(self._fields):
            self.controls.focus(next(field for field in self._fields if field.number is None))
            return
        count = self._dealt[-1].after
        marks = self._drill.mark(count, *said)
        self.score(all(marks))
        self._decks_left = said[1]
        self._lines = list(zip(marks, marked(count, *said), strict=True))
        self._offer(Remark("All three are right" if all(marks) else "Not quite", TRUE_COUNT))

    def advance(self, seconds: float) -> bool:
        if not self._drill and (study := self._study.result):
            rng = self.context.practice_rng
            self._drill = table_drill.TableDrill(self.rules, study.chart, self.system, rng)
        self._deal.enabled = self._drill is not None
        if self._until_next is not None:
            self._until_next -= seconds  # the pace is the player's choice, whatever the speed
            if self._until_next <= 0 and self._coming:
                self._until_next, seconds = self._show_next(), 0
            elif self._until_next <= 0:
                self._ask()
        self._felt.advance(max(seconds, self.context.paced(seconds)))
        return self._until_next is not None or self._felt.moving

    def draw(self, canvas: Canvas) -> None:
        deck = deck_for(self.rules, self.context.settings.four_colour)
        draw_felt(canvas, felt_lettering(self.rules))
        whole = len(DECK) * self.rules.decks
        canvas.put(discard_tray(self._in_tray, whole, deck.back, 1), TRAY_AT)
        canvas.text("Discard tray", theme.LABEL, (TRAY_AT[0], 722))
        canvas.text("The whole shoe would reach the rim.", theme.BODY.sized(19), (TRAY_AT[0], 749))
        self._draw_panel(canvas)
        self._felt.draw(canvas, deck, self._seats.value)
        self.stage.banner.draw(canvas)
        self.controls.draw(canvas)

    def _draw_panel(self, canvas: Canvas) -> None:
        plates.draw_plate(canvas, _PANEL, plates.PANEL)
        inner, (call, words) = _PANEL.inflate(-52, 0), self._heading
        taken = canvas.text(call, theme.HEADING, (inner.left, 604), LEFT, inner.width)
        canvas.text(words, theme.NOTE, (inner.right, 605), RIGHT, inner.width - taken - 20)
        canvas.fill("#2C4433", FRect(inner.left, 634, inner.width, 1.2))
        for field, label in zip(self._fields, _ASKED, strict=False):
            canvas.text(label, theme.LABEL, (field.box.centerx, 664))
        for place, (right, line) in enumerate(self._lines):
            room = inner.width / len(self._lines)
            left = inner.left + room * place
            if right is not None:
                canvas.put(mark(right), (left + 13, 666))
                left, room = left + 34, room - 40
            canvas.text(line, theme.BODY.sized(20), (left, 666), LEFT, room)
