"""This module has the buttons of the score card: one for each hand, and one for each day."""

from collections.abc import Callable
from datetime import date

from pygame import FRect

from game.coach.words import situation
from game.daily.puzzle import Puzzle
from game.daily.words import long_date
from game.text import capitalised
from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.paint.plates import Tone, draw_plate, icon
from sprites.table.marks import counter, mark
from sprites.table.small_card import small_card
from sprites.widgets.button import Button

_LIT_EDGE = theme.BRASS_LIGHT, theme.BRASS
_MISSED = Tone(("#3B1420", "#22101A"), (theme.LOSS, "#B9705F"), raised=False)
_SLATE = "#6B7A8C"


class HandTile(Button):
    """This button shows one answered hand, and whether the answer was right."""

    def __init__(
        self, number: int, box: FRect, action: Callable[[], None], puzzle: Puzzle, right: bool
    ) -> None:
        super().__init__(str(number), box, action)
        self._puzzle, self._right = puzzle, right
        self.name = f"Hand {number}, {'right' if right else 'missed'}"
        self.four_colour = False

    def draw(self, canvas: Canvas) -> None:
        box, lit = self.box, canvas.hovers(self.box)
        tone = plates.WELL if self._right else _MISSED
        draw_plate(canvas, box, tone._replace(edge=_LIT_EDGE) if lit else tone)
        number = theme.HEADING.sized(22).tinted(theme.BRASS_LIGHT)
        canvas.text(self.label, number, (box.left + 15, box.top + 28), LEFT)
        if self._puzzle.unseen:
            canvas.text("Last cards", theme.ASIDE.sized(19), (box.right - 50, box.top + 28), RIGHT)
        canvas.put(mark(self._right), (box.right - 28, box.top + 28))
        self._draw_cards(canvas, box.top + 88)
        hand = capitalised(situation(self._puzzle.view, ace="A"))
        canvas.text(hand, theme.STRONG.sized(19), (box.centerx, box.top + 144), width=162)
        self._draw_foot(canvas, FRect(box.left + 14, box.top + 171, 150, 40), lit)

    def _draw_cards(self, canvas: Canvas, y: float) -> None:
        cards, left = (*self._puzzle.cards, self._puzzle.up_card), self.box.left
        for card, x in zip(cards, (35, 80, 143), strict=True):
            canvas.put(small_card(card, 42, self.four_colour), (left + x, y))
        with canvas.transcript.set_aside():
            canvas.text("v", theme.ASIDE.sized(19).tinted(theme.MIST), (left + 111.5, y - 3))

    def _draw_foot(self, canvas: Canvas, box: FRect, lit: bool) -> None:
        style = theme.HEADING.sized(22)
        if self._right:
            canvas.fill("#26364A", box.move_to(top=box.top - 3, height=1.2))
            canvas.text(self._puzzle.best.title(), style.tinted(theme.GAIN), box.move(0, 3).center)
        else:
            draw_plate(canvas, box, plates.DARK_LIT if lit else plates.DARK)
            canvas.text("See why", style, box.move(-10, 0).center)
            canvas.put(icon("right", 16, theme.BRASS_LIGHT), (box.right - 28, box.centery))


class DayButton(Button):
    """This button shows a day's score, or a dash if the day is unfinished."""

    def __init__(
        self, day: date, score: int | None, box: FRect, action: Callable[[], None], ringed: bool
    ) -> None:
        super().__init__("–" if score is None else str(score), box, action)
        self.name = f"{long_date(day)}, {'not finished' if score is None else f'{score} right'}"
        self._played, self._ringed, self.radius = score is not None, ringed, box.width / 2 - 1

    def draw(self, canvas: Canvas) -> None:
        lit = self._ringed or canvas.hovers(self.box)
        if self._played:
            face = edge = theme.IVORY if lit else theme.BRASS_LIGHT
        else:
            face, edge = "none", theme.IVORY if lit else _SLATE
        canvas.put(counter(self.box.width, face, edge, self._ringed), self.box.center)
        ink = theme.INK if self._played else theme.MIST
        with canvas.transcript.set_aside():
            canvas.text(self.label, theme.Style(theme.Face.SANS_BOLD, 18, ink), self.box.center)
