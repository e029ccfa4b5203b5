"""This module plays the rest of a tournament unseen, for people who are out of it."""

from collections.abc import Callable

from game.tournament.tournament import Tournament
from scenes.core.context import Context
from scenes.core.stack import Scene
from scenes.play.session import Session
from scenes.tournament.table.hand_strip import draw_hand_strip
from sprites.paint.canvas import Canvas
from sprites.widgets import Controls


class PlayingOut(Scene):
    """This scene has the rivals play one round in each frame, and then calls `on_over`.

    All of the rounds together would take longer than a frame.
    """

    def __init__(
        self,
        context: Context,
        session: Session,
        tournament: Tournament,
        on_over: Callable[[], None],
    ) -> None:
        super().__init__()
        self._stand_ins, self._tournament = session.party.stand_ins, tournament
        self._on_over = on_over
        self._analysis = context.tables.analysis(session.view.rules)
        self.controls = Controls([*session.exits])

    def update(self, seconds: float) -> bool:
        if analysis := self._analysis.result:  # only a new table lacks it, and then for a moment
            self._tournament.play_round(self._stand_ins, analysis.chart)
            if self._tournament.is_over:
                self._on_over()
        return bool(analysis)

    def draw(self, canvas: Canvas) -> None:
        draw_hand_strip(canvas, self._tournament)
        super().draw(canvas)
