"""One game at one table: the engine, the stage that shows it, and the coach beside it."""

from collections.abc import Callable

import pygame

from game import Bet, Event, Happened, Move, Phase, Table, View
from game.coach.phrases import Remark
from game.counting.choices import CountedBet
from game.legality import is_bet
from game.record import Recorder, Round
from game.review.records import Records, run_after
from game.review.story import Story
from game.review.words import new_record_words
from scenes.core.context import Context
from scenes.play.coaching import Coaching
from scenes.play.director import Director
from sprites.table.chip import Stack
from sprites.table.stage import Stage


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
        self.coaching = Coaching(context.workers.quick, lambda: context.settings.counting)
        #: On the player's answer, in a round that ended with the dealer asking for the count.
        self.word_on_count: Remark | None = None
        self.last_bet: int | None = None
        self.last_move: Move | Bet | None = None
        #: How many rounds in a row have been won.
        self.streak = 0
        #: Keys that were pressed for the bet before it was asked for.
        self.typed_ahead: list[pygame.Event] = []
        self.story = Story(table.cash)
        self._earlier = context.log.records(name, table.view.rules) if recorder else None
        self._erasures = context.log.erasures
        self._noted: set[str] = set()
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
    def mistake_remark(self) -> Remark | None:
        """What Check has to say of this round, if anything."""
        return self.coaching.mistake_remark if self.coach_mode == "check" else None

    @property
    def advised_bet(self) -> CountedBet | None:
        return self.coaching.ramped_bet(self.view) if self.coach_mode == "advise" else None

    @property
    def in_progress(self) -> bool:
        """Whether leaving would give anything up."""
        return self.last_bet is not None and self.view.phase is not Phase.GAME_OVER

    @property
    def takings(self) -> int:
        """The cash to leave with. A round that is not decided is void, so its stakes come back."""
        view = self.table.view
        return view.cash + (view.stake - view.net if view.stake else 0)

    @property
    def _earlier_records(self) -> Records:
        erased = self._erasures != self._context.log.erasures
        return (self._earlier and not erased and self._earlier.answer) or Records()

    @property
    def records(self) -> Records:
        """The player's at this table, with this game's."""
        return self._earlier_records.with_those_of(self.story.records.best)

    def start_round(self) -> None:
        self.coaching.new_round()
        events = self.table.start_round()
        self._record(events)
        self._show(events)

    @property
    def same_bet(self) -> Bet | None:
        """The last bet, if the next round can start with it."""
        view, cents = self.view, self.last_bet or 0
        return (
            Bet(cents) if is_bet(view.rules, view.cash, cents) and not view.rules.together else None
        )

    def bet_again(self) -> None:
        if bet := self.same_bet:
            self.coaching.new_round()
            self.make(bet)

    def make(self, move: Move | Bet, built: Stack = ()) -> None:
        """`built` is the stack that the player has made for a bet."""
        asked = self.view
        events = self.table.apply(move)
        self.last_move = move
        if isinstance(move, Bet):
            self.last_bet, self.word_on_count = move.cents, None
            if self._recorder:
                self.coaching.check_bet(asked, move.cents)
        elif self.coach_mode == "check":
            self.coaching.check(asked, move)
        self._record(events, move)
        self._show(events, built)

    def _record(self, events: list[Event], move: Move | Bet | None = None) -> None:
        """A round stands once it is decided, even if the player leaves before it shows."""
        self._finished = self._recorder.watch(events, move) if self._recorder else None
        if self._finished and self._context.settings.journal:
            self._context.log.record(self.name, self._finished)

    def _show(self, events: list[Event], built: Stack = ()) -> None:
        if counting := self._context.settings.counting:
            self._context.tables.plays(self.view.rules, counting.system)  # before they are needed
        if self.coach_mode != "off" and events[-1].view.phase is Phase.PLAYER_TURN:
            self.coaching.advice(events[-1].view)  # to be ready by the time that the cards land
        self.director.play(events, built)
        self.director.advance(0)
        # So that no card is first painted in mid-flight.
        four_colour = self._context.settings.four_colour
        views = [event.view for event in events]
        self._context.paint_ahead(self.stage.cards_for(views, four_colour), urgent=True)

    def _note_records(self) -> None:
        """Each gets a word once in a game, as it is passed."""
        passed = self._earlier_records.passed_by(self.story.records.best)
        if new := [name for name in passed if name not in self._noted]:
            self._noted.update(new)
            self._context.notices.flash(new_record_words(self.records, new))

    def _cue(self, event: Event) -> None:
        """The director is about to play `event`."""
        if event.what is Happened.PAID:
            self.streak = run_after(self.streak, event.view.net)
            if self._finished:
                self._context.log.count(self._finished, self.story)
                self._note_records()
        elif event.what is Happened.PHASE:
            self.stage.view = event.view
            self._on_phase(event.view.phase)
