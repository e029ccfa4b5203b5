"""This module joins the engine, the stage that shows it, the coach and the journal in one game."""

from collections.abc import Callable

import pygame

from game import Bet, Event, Happened, Move, Phase, Table, View
from game.coach.phrases import Remark
from game.coach.standard import ErrorKind, Standard, Verdict
from game.coach.words import verdict_on_count
from game.counting.choices import CountedBet
from game.counting.count import count
from game.counting.ramp import FLAT
from game.counting.systems import System
from game.legality import is_bet
from game.record import Recorder, Round
from game.result_words import farewell_words
from game.review.records import Records, run_after
from game.review.story import Person, Story
from game.review.words import new_record_words
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.journal.round_log import RoundLog
from scenes.play.coaching import Coaching, Mistake
from scenes.play.director import Director
from sprites.table.chip import Stack
from sprites.table.stage import Stage


class Session:
    """A session is one player's game at one table, from the first bet until they leave or restart.

    `on_phase` is called when the animation reaches each new phase. With no `recorder` the session
    is practice, and nothing of it is kept.
    """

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
        self.coaching = Coaching(context.jobs, lambda: context.settings.standard)
        #: The coach's verdict on the player's answer, if the dealer has just asked for the count.
        self.word_on_count: Remark | None = None
        #: The latest bet, in cents.
        self.last_bet: int | None = None
        self.last_move: Move | Bet | None = None
        #: How many rounds in a row have been won.
        self.streak = 0
        #: Keys that were pressed for the bet before it was asked for.
        self.typed_ahead: list[pygame.Event] = []
        self.story = Story(table.cash)
        self._log = context.service(RoundLog)
        self._stored_records = recorder and self._log.records(name, table.view.rules, recorder.game)
        self._erasures = self._log.erasures
        self._announced_records: set[str] = set()
        #: The round that the engine has finished, until the animation reaches its payment.
        self._finished: tuple[Round, Standard] | None = None
        self._ramp_at_bet = FLAT
        #: The counting system whose index plays have been asked for, ahead of their need.
        self._system: System | None = None

    @property
    def view(self) -> View:
        """Return the view that is on the screen, which trails the engine's while cards fly."""
        return self.stage.view

    @property
    def coach_mode(self) -> str:
        """Return "off", "advise" or "check". In practice the coach is never off."""
        mode = self._context.settings.coach
        return "check" if mode == "off" and not self._recorder else mode

    @property
    def hides_count(self) -> bool:
        """Return whether the player keeps the count unaided, so that nothing may give it away."""
        return self._recorder is not None and self._context.settings.counts_unaided

    @property
    def mistakes(self) -> list[Mistake]:
        """Return this round's errors, if the coach is checking for them."""
        is_checking = self.coach_mode == "check"
        return self.coaching.mistakes(hide_count=self.hides_count) if is_checking else []

    @property
    def advised_bet(self) -> CountedBet | None:
        """Return the bet that a counter's ramp calls for next, if the coach may say it."""
        counting = self._context.settings.counting
        may_say = self.coach_mode == "advise" and not self.hides_count
        has_ramp = counting and counting.guides_bets(self.view.rules)
        return counting.bet(self.view) if counting and has_ramp and may_say else None

    def answer_count(self, said: float) -> bool:
        """Take the player's answer to the dealer's question, and return whether it was right."""
        running = count(self.view, self._context.settings.system).running
        verdict = Verdict(ErrorKind.COUNT, is_right=said == running)
        self.word_on_count = verdict_on_count(said, running)
        self.story.verdicts.append(verdict)
        if self._recorder and self._context.settings.journal:
            self._log.record_count(self.name, self._recorder.game, verdict)
        return verdict.is_right

    @property
    def in_progress(self) -> bool:
        """Return whether leaving would give anything up."""
        return self.last_bet is not None and self.view.phase is not Phase.GAME_OVER

    @property
    def current(self) -> CurrentGame:
        """Return who is playing where, with the cash that is on the screen."""
        return CurrentGame(self.name, self.view.rules, self.view.cash)

    @property
    def person(self) -> Person:
        """Return the player with their game so far, as it is on the screen."""
        return Person(self.name, self.story, self.view.statistics)

    def farewell(self) -> str:
        """Return what to print on leaving. The stakes of an undecided round come back."""
        view = self.table.view
        cash = view.cash + (view.stake - view.net if view.stake else 0)
        return farewell_words(self.name, cash, view.statistics.played)

    @property
    def _earlier_records(self) -> Records:
        """Return the records from before this game. Erasing the journal takes them away."""
        if self._stored_records and self._erasures == self._log.erasures:
            return self._stored_records.result or Records()
        return Records()

    @property
    def records(self) -> Records:
        """Return the player's records at this table, with this game taken in."""
        return self._earlier_records.with_those_of(self.story.records.best)

    def start_round(self) -> None:
        """Clear the table, and go on to the next bet."""
        self.coaching.new_round()
        events = self.table.start_round()
        self._record(events)
        self._show(events)

    @property
    def same_bet(self) -> Bet | None:
        """Return the last bet, or None if the next round cannot start with it."""
        view, cents = self.view, self.last_bet or 0
        return (
            Bet(cents) if is_bet(view.rules, view.cash, cents) and not view.rules.together else None
        )

    def bet_again(self) -> None:
        """Start the next round with the same bet as the last."""
        if bet := self.same_bet:
            self.coaching.new_round()
            self.make(bet)

    def make(self, move: Move | Bet, built: Stack = ()) -> None:
        """Make a move or a bet, and start showing what comes of it.

        `built` is the stack of chips that the player has made for a bet. An illegal move raises
        `IllegalMove`, and changes nothing.
        """
        asked = self.view
        events = self.table.apply(move)
        self.last_move = move
        if isinstance(move, Bet):
            self.last_bet, self.word_on_count = move.cents, None
            counting = self._context.settings.counting
            self._ramp_at_bet = counting.ramp if counting else FLAT
            if self._recorder and self.coach_mode == "check":
                self.coaching.check_bet(asked, move.cents)
        elif self.coach_mode == "check":
            self.coaching.check(asked, move)
        self._record(events, move)
        self._show(events, built)

    def _record(self, events: list[Event], move: Move | Bet | None = None) -> None:
        """Journal a round as soon as it is decided, in case the player leaves before it shows."""
        played = self._recorder.watch(events, move) if self._recorder else None
        self._finished = (played, self._standard_of_round()) if played else None
        if self._finished and self._context.settings.journal:
            self._log.record(self.name, *self._finished)

    def _standard_of_round(self) -> Standard:
        """Return the player's standard, with the ramp that was in force when they bet."""
        standard = self._context.settings.standard
        counting = standard.counting and standard.counting._replace(ramp=self._ramp_at_bet)
        return standard._replace(counting=counting)

    def _show(self, events: list[Event], built: Stack = ()) -> None:
        """Start the animation of some events, and the background work that will follow it."""
        if (counting := self._context.settings.counting) and counting.system != self._system:
            self._system = counting.system
            self._context.tables.index_plays(self.view.rules, counting.system)
        if self.coach_mode != "off" and events[-1].view.phase is Phase.PLAYER_TURN:
            self.coaching.advice(events[-1].view)  # to be ready by the time that the cards land
        self.director.play(events, built)
        self.director.advance(0)
        # So that no card is first painted in mid-flight.
        four_colour = self._context.settings.four_colour
        views = [event.view for event in events]
        self._context.paint_ahead(self.stage.cards_for(views, four_colour), urgent=True)

    def _note_records(self) -> None:
        """Tell the player of each record that has just been passed, once in a game."""
        passed = self._earlier_records.passed_by(self.story.records.best)
        if new := [name for name in passed if name not in self._announced_records]:
            self._announced_records.update(new)
            self._context.notices.flash(new_record_words(self.records, new))

    def _cue(self, event: Event) -> None:
        """Do what goes with an event that the director is about to animate."""
        if event.what is Happened.PAID:
            self.streak = run_after(self.streak, event.view.net)
            if self._finished:
                self._log.add_to_story(*self._finished, self.story)
                self._note_records()
        elif event.what is Happened.PHASE:
            self.stage.view = event.view
            self._on_phase(event.view.phase)
