"""This module joins the engine, the stage that shows it, the coach and the journal in one game."""

from collections.abc import Callable

import pygame

from game import Bet, Event, Happened, Move, Phase, Table, View
from game.coach.phrases import Remark
from game.coach.standard import ErrorKind, Standard, Verdict
from game.coach.words import verdict_on_count
from game.company.party import Party
from game.company.words import ResultWords, result_words
from game.counting.at_table import count, count_for_bet
from game.counting.choices import CountedBet, Counting
from game.counting.ramp import FLAT
from game.counting.systems import System
from game.moves import cents_of
from game.recorder import Recorder
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.journal.plans import Plans
from scenes.play.bookkeeper import Bookkeeper
from scenes.play.coaching import Coaching, Mistake
from scenes.play.director import Director
from scenes.play.last_bets import LastBets
from scenes.play.person import Person
from sprites.table.chip import Stack
from sprites.table.full.stage import stage_for
from sprites.widgets import Button


class Session:
    """A session is one game at one table, from the first bet until the players leave or restart.

    `on_phase` is called when the animation reaches each new phase, and each new seat's turn. With
    no `recorder` the session is practice, and nothing of it is kept.
    """

    def __init__(
        self,
        context: Context,
        party: Party,
        table: Table,
        on_phase: Callable[[Phase], None],
        recorder: Recorder | None,
    ) -> None:
        self._context, self._on_phase, self._recorder = context, on_phase, recorder
        self.party, self.table, view = party, table, table.view
        self.stage = stage_for(party.host, view, party.seats, party.people)
        self.director = Director(self.stage, context.play_sound, self._cue, party.stand_ins.keys())
        self.coaching = Coaching(
            context.jobs, lambda view: self._standard_of(self._person_at(view.seat))
        )
        self.people = {
            name: Person(context, name, seats, view, recorder.game if recorder else None)
            for name, seats in party.seats_by_name.items()
        }
        #: The coach's verdict on the host's answer, if the dealer has just asked for the count.
        self.word_on_count: Remark | None = None
        self.last_bets = LastBets(party)
        self.last_move: Move | Bet | None = None
        #: Keys that were pressed for the bet before it was asked for.
        self.typed_ahead: list[pygame.Event] = []
        #: Whether a past round is being tried again. Its bet is given, and its count is known.
        self.is_replay = False
        #: Whether the game is a test or a contest, with no coach, count, hint, chart or look-up.
        self.is_unaided = False
        #: This turns seconds into seconds of animation, at the player's speed unless it is changed.
        self.paced: Callable[[float], float] = context.paced
        #: Each of these is told of all that happens at the table, with the move that caused it.
        self.watchers: list[Callable[[list[Event], Move | Bet | None], object]] = []
        #: The buttons that every phase has for leaving, and what they and the player's "No" do.
        self.exits: list[Button] = []
        self.leave: Callable[[], object] = context.quit
        self._plans = context.service(Plans)
        self._books = Bookkeeper(context, self.people.values(), recorder)
        self._analysis = context.tables.analysis(view.rules)
        self._ramp_at_bet = FLAT
        #: The counting system whose index plays have been asked for, ahead of their need.
        self._system: System | None = None

    def lead_back(self, back: Button) -> None:
        """Give the table a Back button, because it lies over something else."""
        self.exits, self.leave = [back], back.on_press

    @property
    def view(self) -> View:
        """Return the view that is on the screen, which trails the engine's while cards fly.

        It is about the seat of the person who is to move, or who moved last.
        """
        return self.stage.view

    @property
    def person(self) -> Person:
        """Return the person whom the screen is about."""
        return self._person_at(self.view.seat)

    @property
    def host(self) -> Person:
        """Return the person who started the game. In a past round, it is the only one."""
        return self.people.get(self.party.host) or self.person

    @property
    def everyone(self) -> list[CurrentGame]:
        """Return the name, table and cash of each person who is playing."""
        return [self.game_of(person) for person in self.people.values()]

    def game_of(self, person: Person) -> CurrentGame:
        """Return a person's name and table, with the cash that the screen shows for them."""
        return CurrentGame(person.name, self.view.rules, self.view.seats[person.seats[0]].cash)

    def _person_at(self, seat: int) -> Person:
        return self.people[self.party.seats[seat].player]

    def _standard_of(self, person: Person) -> Standard:
        """Return what a person is judged by. Counting is switched on for the host alone."""
        standard = self._plans.standard(person.name, self.view.rules)
        return standard if person is self.host else standard._replace(counting=None)

    @property
    def counting(self) -> Counting | None:
        """Return how the host counts at this table, or None if counting is off."""
        return self._standard_of(self.host).counting

    @property
    def coach_mode(self) -> str:
        """Return "off", "advise" or "check". In practice with help, the coach is never off."""
        if self.is_unaided:
            return "off"
        mode = self._context.settings.coach
        return "check" if mode == "off" and not self._recorder else mode

    @property
    def hides_count(self) -> bool:
        """Return whether the player keeps the count unaided, so that nothing may give it away."""
        return self.is_unaided or (not self.is_replay and self._context.settings.counts_unaided)

    @property
    def mistakes(self) -> list[Mistake]:
        """Return this round's errors, if the coach is checking. Among friends, each names whose."""
        found = (
            self.coaching.mistakes(hide_count=self.hides_count)
            if self.coach_mode == "check"
            else []
        )
        if len(self.people) == 1:
            return found
        return [mistake.addressed_to(self._person_at(mistake.seat).name) for mistake in found]

    @property
    def advised_bet(self) -> CountedBet | None:
        """Return the bet that a counter's ramp calls for next, if the coach may say it."""
        counting = self._standard_of(self.person).counting
        may_say = self.coach_mode == "advise" and not self.hides_count
        if not (counting and may_say and counting.guides_bets(self.view.rules)):
            return None
        seats = self.person.seats
        view = self.view if self.view.phase is Phase.BETTING else self.view.for_seat(seats[0])
        return counting.bet(view, count_for_bet(view, counting.system).to_act_on, seats)

    def answer_count(self, said: float) -> bool:
        """Take the host's answer to the dealer's question, and return whether it was right."""
        running = count(self.view, (self.counting or Counting()).system).running
        self.word_on_count = verdict_on_count(said, running)
        self._books.keep_verdict(self.host, Verdict(ErrorKind.COUNT, is_right=said == running))
        return said == running

    @property
    def in_progress(self) -> bool:
        """Return whether leaving would give anything up."""
        return self.last_bets.has_any and self.view.phase is not Phase.GAME_OVER

    @property
    def current(self) -> CurrentGame:
        """Return who started the game and where, with their cash as the screen has it."""
        return self.game_of(self.host)

    @property
    def result_words(self) -> ResultWords:
        """Return the words that announce the paid round on the screen."""
        return result_words(self.view, self.party.seats_by_name)

    def farewell(self) -> str:
        """Return what to print on leaving: a line for each person."""
        return "\n".join(person.farewell(self.table.view) for person in self.people.values())

    def start_round(self) -> None:
        """Clear the table, and go on to the first bet that a person has to make."""
        self.coaching.new_round()
        self._show(self._record(self.table.start_round()) + self._moves_that_need_nobody())

    def bet_again(self) -> None:
        """Start the next round, in which every person does as they did at the last bet."""
        self.coaching.new_round()
        self.last_bets.repeat()
        self._show(self._moves_that_need_nobody())

    def make(self, move: Move | Bet, built: Stack = ()) -> None:
        """Make a person's move or bet, and show it with any moves that follow by themselves.

        `built` is the stack of chips that the player has made for a bet. An illegal move raises
        `IllegalMove`, and changes nothing.
        """
        self._show(self._persons_move(move) + self._moves_that_need_nobody(), built)

    def resume(self) -> None:
        """Let computer players go on once a new table's chart has come. Call it in each frame."""
        is_held_up = self.table.turn in self.party.stand_ins and not self.director.busy
        if is_held_up and self.view.phase in (Phase.BETTING, Phase.PLAYER_TURN):
            self._show(self._moves_that_need_nobody())

    def _moves_that_need_nobody(self) -> list[Event]:
        """Play until a person has to choose or the round is paid, and return what happened."""
        events: list[Event] = []
        while more := self._next_unattended_move():
            events += more
        return events

    def _next_unattended_move(self) -> list[Event]:
        """Make a computer player's move or a repeated bet, if that is what comes next."""
        view = self.table.view
        is_between_rounds = view.phase in (Phase.READY, Phase.RESULT, Phase.GAME_OVER)
        if is_between_rounds and not self.last_bets.is_repeating:
            return []
        if view.seat not in self.party.stand_ins:
            repeated = self.last_bets.next_repeat(view)
            return self._persons_move(repeated) if repeated else []
        if not self._analysis.result:
            return self._record(self.table.start_round()) if is_between_rounds else []
        move = self.party.stand_ins[view.seat](view, self._analysis.result.chart)
        return self._record(self.table.apply(move), move)

    def _persons_move(self, move: Move | Bet) -> list[Event]:
        asked = self.table.view
        events = self.table.apply(move)
        self.last_move = move
        if isinstance(move, Bet) or move is Move.SIT_OUT:
            self._note_bet(asked, move)
        elif self.coach_mode == "check":
            self.coaching.check(asked, move)
        return self._record(events, move)

    def _note_bet(self, asked: View, choice: Move | Bet) -> None:
        self.last_bets.note(asked.seat, choice)
        self.word_on_count = None
        person = self._person_at(asked.seat)
        if person is self.host:
            self._ramp_at_bet = self.counting.ramp if self.counting else FLAT
        if self.coach_mode == "check" and not self.is_replay:
            self.coaching.check_bet(asked, cents_of(choice), person.seats)
        if choice is Move.SIT_OUT and self._standard_of(person).counting:
            self._books.judge_sitting_out(asked, person, self._standard_of(person))

    def _record(self, events: list[Event], move: Move | Bet | None = None) -> list[Event]:
        """Tell the bookkeeper and the watchers what `move` caused, and return those events."""
        if any(event.what is Happened.DEALT for event in events):
            self.last_bets.stop_repeating()
        self._books.record(events, move, self._standard_of_round)
        for watch in self.watchers:
            watch(events, move)
        return events

    def _standard_of_round(self, person: Person) -> Standard:
        """Return a person's standard, with the ramp that was in force when they bet."""
        standard = self._standard_of(person)
        counting = standard.counting and standard.counting._replace(ramp=self._ramp_at_bet)
        return standard._replace(counting=counting)

    def _show(self, events: list[Event], built: Stack = ()) -> None:
        """Start the animation of some events, and the background work that will follow it."""
        if not events:
            return
        if (counting := self.counting) and counting.system != self._system:
            self._system = counting.system
            self._context.tables.index_plays(self.view.rules, counting.system)
        last = events[-1].view
        if (
            self.coach_mode != "off"
            and last.phase is Phase.PLAYER_TURN
            and last.seat in self.party.people
        ):
            self.coaching.advice(last)  # to be ready by the time that the cards land
        # So that no card is first painted in mid-flight.
        four_colour = self._context.settings.four_colour
        pictures = list(self.stage.cards_for([event.view for event in events], four_colour))
        self.director.play(events, built)
        self.director.advance(0)
        self._context.paint_ahead(pictures, urgent=True)

    def _cue(self, event: Event, view: View) -> None:
        """Do what goes with an event that the director is about to animate, and show as `view`."""
        if event.what is Happened.PAID:
            self._books.take_payment()
        elif event.what in (Happened.PHASE, Happened.TURN_PASSED):
            self.stage.view = view
            self._on_phase(view.phase)
