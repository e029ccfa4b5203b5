"""One game at one table: the engine, the stage that shows it, and the coach beside it."""

from collections.abc import Callable

from game import Bet, Event, Happened, Move, Phase, Table, View
from game.coach.advice import Advice
from game.record import Recorder, Round
from scenes.core.context import Context
from scenes.play.coaching import Coaching
from scenes.play.director import Director
from sprites.table.card import card_picture
from sprites.table.stage import Stage, places


class Session:
    """`on_phase` is called as playback reaches each phase. With no `recorder` it is practice."""

    def __init__(
        self,
        context: Context,
        name: str,
        table: Table,
        on_phase: Callable[[Phase], None],
        recorder: Recorder | None,
    ) -> None:
        self._context, self._on_phase, self._recorder = context, on_phase, recorder
        self.name, self.table = name, table
        self.stage = Stage(name, table.view)
        self.director = Director(self.stage, context.play_sound, self._cue)
        self.coaching = Coaching(context.workers.quick)
        self.last_bet: int | None = None
        self._finished: Round | None = None

    @property
    def view(self) -> View:
        """The view that is on the screen, which trails the engine's while cards fly."""
        return self.stage.view

    @property
    def coach_mode(self) -> str:
        """Practice is always checked."""
        mode = self._context.settings.coach
        return "check" if mode == "off" and not self._recorder else mode

    @property
    def slip(self) -> tuple[Advice, Move] | None:
        """The mistake that the coach has to show, if any."""
        return self.coaching.slip if self.coach_mode == "check" else None

    @property
    def in_progress(self) -> bool:
        """Whether leaving would give anything up."""
        return self.last_bet is not None and self.view.phase is not Phase.GAME_OVER

    @property
    def takings(self) -> int:
        """The cash to leave with. A round that is not decided is void, so its stakes come back."""
        view = self.table.view
        return view.cash + (view.stake - view.net if view.stake else 0)

    def start_round(self) -> None:
        self.coaching.new_round()
        self._show(self.table.start_round())

    def make(self, move: Move | Bet) -> None:
        asked = self.view
        events = self.table.apply(move)
        if isinstance(move, Bet):
            self.last_bet = move.cents
        elif self.coach_mode == "check":
            self.coaching.check(asked, move)
        self._show(events, move)

    def _show(self, events: list[Event], move: Move | Bet | None = None) -> None:
        """Play what `move` led to."""
        self._finished = self._recorder.watch(events, move) if self._recorder else None
        canvas, settings = self._context.canvas, self._context.settings
        if (
            self._finished and settings.journal
        ):  # it stands, even if the player leaves before it shows
            self._context.log.record(self.name, self._finished)
        for event in events:  # so that no card is first painted in mid-flight
            for pose, card in places(event.view):
                canvas.cache.get(card_picture(card, settings.four_colour, pose.size, pose.angle))
        if self.coach_mode != "off" and events[-1].view.phase is Phase.PLAYER_TURN:
            self.coaching.advice(events[-1].view)  # to be ready by the time that the cards land
        self.director.play(events)
        self.director.advance(0)

    def _cue(self, event: Event) -> None:
        """The director is about to play `event`."""
        if event.what is Happened.PAID and self._finished:
            self._context.log.count(self._finished)
        elif event.what is Happened.PHASE:
            self.stage.settle(event.view)
            self._on_phase(event.view.phase)
