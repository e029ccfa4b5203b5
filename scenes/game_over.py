"""This module has the window that ends a game when the cash is gone."""

from collections.abc import Callable

import pygame
from pygame import Event, FRect

from game.money import dollars
from scenes.core.context import Context
from scenes.play.review_button import OpenReview, ReviewButton
from scenes.play.round_dialog import RoundDialog
from scenes.play.session import Session
from sprites.paint import theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.paint.plates import RED_TAG, draw_plate
from sprites.panels.graph import draw_cash_graph, thinned
from sprites.panels.story_panel import draw_how_played
from sprites.widgets import Controls

_BOX = FRect(90, 572, 1420, 296)
_MIDDLE = FRect(578, 610, 444, 224)
_GRAPH = FRect(132, 688, 418, 144)
_PLAYED = FRect(1050, 621, 418, 140)
_RESTART = FRect(608, 776, 246, 56)
_EXIT = FRect(866, 776, 126, 56)
_REVIEW = FRect(1050, 781, 418, 46)
_RIBBON = FRect(675, 545, 250, 42)
# Its buttons lie where Yes and Same bet were, so a click from habit must do nothing.
_NO_CLICKS_SECONDS = 1


class GameOver(RoundDialog):
    """This window shows the last result, between a graph of the cash and how well it was played."""

    def __init__(
        self, context: Context, session: Session, restart: Callable[[], None], review: OpenReview
    ) -> None:
        super().__init__(context, session, "You are out of cash")
        self.box, self.room = _BOX, _RESTART.union(_EXIT).width
        again, leave = self.two_buttons("Restart", restart, "Exit", context.quit)
        again.box, leave.box = _RESTART, _EXIT
        self._review = ReviewButton(_REVIEW, session, session.person, review)
        self.controls = Controls([again, leave, self._review])
        self._clicks_from = context.now + _NO_CLICKS_SECONDS
        self._points = thinned(session.person.story.balances)

    def handle(self, event: Event) -> None:
        if event.type != pygame.MOUSEBUTTONDOWN or self.context.now >= self._clicks_from:
            super().handle(event)

    def refresh(self) -> None:
        self._review.refresh()

    def draw_crest(self, canvas: Canvas) -> None:
        draw_plate(canvas, _RIBBON, RED_TAG)
        canvas.text("Game over", theme.ENGRAVED.tinted(theme.IVORY).sized(23), _RIBBON.center)

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        story, best = self.session.person.story, self.session.person.records.highest_cash
        for x in (_MIDDLE.left, _MIDDLE.right):
            canvas.fill(theme.DIVIDER, FRect(x, _MIDDLE.top, 1.2, _MIDDLE.height))
        figures = (
            ("Rounds", f"{story.rounds:,}", theme.FIGURE, 0, 86),
            ("Highest cash", dollars(max(story.balances)), theme.TITLE.sized(36), 98, 150),
            (
                "Your best here",
                dollars(best) if best else "–",
                theme.FIGURE.tinted(theme.MIST),
                262,
                160,
            ),
        )
        for label, figure, style, x, room in figures:
            canvas.text(label, theme.LABEL, (_GRAPH.left + x, _PLAYED.top), LEFT)
            canvas.text(figure, style, (_GRAPH.left + x, _PLAYED.top + 35), LEFT, room)
        draw_cash_graph(canvas, _GRAPH, self._points, best)
        draw_how_played(canvas, story, _PLAYED)
