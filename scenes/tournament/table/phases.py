"""This module fits the bet and the result to a tournament."""

from collections.abc import Callable

from game.tournament.last_bet import last_bet_advice
from game.tournament.tournament import Tournament
from game.tournament.words import LAST_HANDS
from scenes.betting import Betting
from scenes.core.context import Context
from scenes.play import result_strip
from scenes.play.session import Session
from scenes.result import Result
from sprites.widgets import Action, Button


class TournamentBet(Betting):
    """This is a person's bet in a tournament. The last one comes with a helpful line."""

    has_rebet = False  # the standings lie in its place

    def __init__(self, context: Context, session: Session, tournament: Tournament) -> None:
        self._tournament = tournament
        names = [seat.player for seat in session.party.seats]
        is_last = tournament.hands_left == 1
        self._advice = last_bet_advice(session.view, tournament, names) if is_last else ""
        super().__init__(context, session)

    @property
    def is_last_to_bet(self) -> bool:
        return self.session.view.seat == self._tournament.contenders[-1]

    def prompt(self) -> str:
        return self._advice or super().prompt()


class TournamentResult(Result):
    """This is a round's result in a tournament. `to_the_end` goes straight to the final places."""

    is_always_a_strip = True

    def __init__(
        self,
        context: Context,
        session: Session,
        tournament: Tournament,
        to_the_end: Callable[[], None],
    ) -> None:
        self._tournament, self._to_the_end = tournament, to_the_end
        super().__init__(context, session)
        own = [session.view.seats[seat] for seat in session.party.people]
        if not any(seat.cash for seat in own):
            self.words = self.words._replace(headline="You are out")
        elif not any(seat.hands for seat in own):
            self.words = self.words._replace(headline="The others play off")
        if tournament.is_play_off and not tournament.is_over:
            self.words = self.words._replace(reason="Level for first place: a play-off follows.")

    def strip_buttons(self) -> list[Button]:
        tournament, go_on = self._tournament, self.session.start_round
        left, right = result_strip.SAME_BET, result_strip.CHANGE_BET
        if tournament.is_over:
            return [Button("See who won", right, self._to_the_end, Action.CONFIRM, gold=True)]
        if set(tournament.contenders).isdisjoint(self.session.party.people):
            skip = Button("Skip to the result", right, self._to_the_end, Action.CONFIRM, gold=True)
            return [Button("Watch a hand", left, go_on, Action.SAME_BET), skip]
        if tournament.hands_left <= LAST_HANDS:  # no bet is made now without a look at the others
            return [Button("Next bet", right, go_on, Action.CONFIRM, Action.YES, gold=True)]
        return super().strip_buttons()
