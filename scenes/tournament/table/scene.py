"""This module has a tournament's table, which lies over any game and leaves it alone."""

from collections.abc import Callable
from functools import partial
from random import Random

from pygame import FRect

from game import Phase
from game.company.party import Party
from game.tables.words import felt_lettering
from game.tournament import words
from game.tournament.entry import Entry, Finish
from game.tournament.rivals import rival
from game.tournament.tournament import Tournament
from scenes.core.context import Context
from scenes.core.stack import Scene
from scenes.game_scene import GameScene
from scenes.play.session import Session
from scenes.tournament.table.bets import draw_bets, draw_marker
from scenes.tournament.table.hand_strip import draw_hand_strip
from scenes.tournament.table.phases import TournamentBet, TournamentResult
from scenes.tournament.table.playing_out import PlayingOut
from scenes.tournament.table.standings import draw_standings
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.table.full.stage import FullStage
from sprites.widgets import Action, QuietButton

#: Insurance lies where Hint would, because the standings take its usual place.
_INSURANCE = FRect(390, 652, 180, 76)
_RULES = FRect(60, 783, 1240, 24)
_RULES_STYLE = theme.ENGRAVED._replace(size=17, tracking=2).tinted(theme.BRASS)
#: In the final hand, the dealer draws at this share of the usual speed.
_SUSPENSE = 0.6


class TournamentTable(GameScene):
    """This plays `tournament` with no coach, and journals none of its rounds.

    `rng` gives the rivals their whims. It calls `on_decided` as soon as the places are final,
    `on_end` when the player has seen the last hand, and `leave` when they want to go.
    """

    def __init__(
        self,
        context: Context,
        entry: Entry,
        tournament: Tournament,
        rng: Random,
        *,
        on_decided: Callable[[Finish], None],
        on_end: Callable[[Finish], None],
        leave: Callable[[], None],
    ) -> None:
        self.entry, self.tournament = entry, tournament
        self._on_decided, self._on_end = on_decided, on_end
        rivals = {
            index: rival(seat.player, tournament, rng)
            for index, seat in enumerate(entry.seats)
            if seat.is_computer
        }
        party = Party(entry.host, entry.seats, rivals)
        super().__init__(context, party, tournament.table, self._result)
        self.scenes[Phase.BETTING] = partial(TournamentBet, tournament=tournament)
        self.scenes[Phase.RESULT] = self._result
        self.session.is_unaided = True
        self.session.paced = self._paced
        self.session.lead_back(QuietButton("Leave", self.stage.back_box, leave, Action.BACK))
        assert isinstance(self.stage, FullStage)
        self._full_stage = self.stage
        self.stage.insurance_box, self.stage.has_lettering = _INSURANCE, False
        self.stage.banner.title = f"{entry.rules.name} tournament"
        self.stage.banner.cash_label = "Chips"
        #: The number of the latest hand that has been opened on the screen.
        self._hand_opened = 0

    @property
    def allows_help(self) -> bool:
        return self.tournament.is_over

    @property
    def _finish(self) -> Finish:
        return Finish(self.entry, self.tournament.standings(), self.tournament.history)

    def _paced(self, seconds: float) -> float:
        is_decider = self.tournament.hands_left == 1 and self.view.phase is Phase.DEALER_TURN
        return self.context.paced(seconds) * (_SUSPENSE if is_decider else 1)

    def enter_phase(self, phase: Phase) -> None:
        if self._hand_opened < self.tournament.hand and phase is Phase.BETTING:
            self._hand_opened, self.stage.banner.score = self.tournament.hand, None
            self._full_stage.first_seat = self.tournament.marker
            if self.tournament.hands_left <= words.LAST_HANDS:
                self.context.play_sound("bell")
        self._full_stage.has_tags = phase is not Phase.BETTING  # `draw_bets` has larger ones
        super().enter_phase(phase)

    def _result(self, context: Context, session: Session) -> Scene:
        """Take the round that has just been paid on the screen, and return the scene for it."""
        tournament = self.tournament
        tournament.take_result()
        self._take_stock()
        return TournamentResult(context, session, tournament, self._to_the_end)

    def _take_stock(self) -> None:
        """Put the hands left in the banner, and tell of the places if they are final."""
        tournament = self.tournament
        is_level = tournament.is_play_off and not tournament.is_over
        left = "Play-off" if is_level else str(tournament.hands_left)
        self.stage.banner.score = "Hands left", left
        if tournament.is_over:
            self._on_decided(self._finish)

    def _to_the_end(self) -> None:
        """Show the final places, once the rivals have played any hands that are left."""
        self.session.director.skip()
        if self.tournament.is_over:
            self.context.stack.uncover(self)
            self._on_end(self._finish)
        else:
            self._show(partial(PlayingOut, tournament=self.tournament, on_over=self._played_out))

    def _played_out(self) -> None:
        self.stage.lay(self.stage.follow(self.tournament.table.view))
        self._take_stock()
        self._to_the_end()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        view, tournament = self.view, self.tournament
        is_paid = view.phase in (Phase.RESULT, Phase.GAME_OVER)
        standings = tournament.standings(None if is_paid else view)
        # The standings move with every bet, so they are announced only once a hand is paid.
        with canvas.transcript.quietly(is_quiet=not is_paid):
            draw_standings(canvas, standings, self.entry.seats, view.seat)
        if view.phase is Phase.BETTING:
            with canvas.transcript.set_aside():  # the table tells each bet
                draw_bets(canvas, self._full_stage, tournament)
        if not is_paid:
            with canvas.transcript.read_as(
                f"{self.entry.seats[tournament.marker].player} bets first"
            ):
                draw_marker(canvas, self._full_stage.seat_box(tournament.marker))
            with canvas.transcript.quietly():
                rules = felt_lettering(view.rules)
                canvas.text(rules, _RULES_STYLE, _RULES.center, width=_RULES.width)
            draw_hand_strip(canvas, tournament)
