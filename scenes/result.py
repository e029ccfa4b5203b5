"""This module has the scene that ends a round: a window at a house game, or else a strip."""

from pygame import Event, FRect

from game.coach.words import Explanation
from game.counting.bet_words import bet_call, why_not_as_planned
from game.occasions import streak_words
from game.tables.built_ins import is_house_game
from scenes.core.context import Context
from scenes.play import result_strip
from scenes.play.coach_offer import CoachOffer, is_offer_due
from scenes.play.remarks import Remarks, box_after_the_moves
from scenes.play.round_dialog import WINDOW, RoundDialog
from scenes.play.session import Session
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.paint.lettering import specimen
from sprites.paint.pictures import Picture
from sprites.paint.plates import DARK, draw_ribbon, plate, window_frame
from sprites.paint.tween import ease_out
from sprites.widgets import Action, Button, Controls, Widget, means

# No leaves the game, so it lies well clear of Same bet.
_YES = FRect(546, 772, 116, 52)
_SAME = FRect(672, 772, 232, 52)
_NO = FRect(950, 772, 104, 52)
_RIBBON = FRect(662, 548, 276, 40)


class Result(RoundDialog):
    """This scene tells an ordinary round's result, and offers the next round. N quits the game."""

    #: Whether a house game has the strip too.
    is_always_a_strip = False

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session, "Play Again?")
        rules = session.view.rules
        self._is_strip = self.is_always_a_strip or not is_house_game(rules)
        if self._is_strip:
            self.notices_above = result_strip.STRIP.top
        self._streak = streak_words(session.person.streak) if self._celebrates_streak else ""
        self._buttons = self.strip_buttons() if self._is_strip else self._window_buttons()
        self._remarks = Remarks(context, session, box_after_the_moves(rules))
        self._offer: CoachOffer | None = None
        self._lay_out()
        self.refresh()

    @property
    def _celebrates_streak(self) -> bool:
        return self.words.is_win and len(self.session.people) == 1

    def _same_bet(self, box: FRect) -> list[Button]:
        """Return the Same bet button, or nothing if that bet cannot be made again."""
        if not (label := self.session.last_bets.label(self.session.view)):
            return []
        gold = self._is_strip and not self._coach_wants_another_bet
        return [Button(label, box, self.session.bet_again, Action.SAME_BET, gold=gold)]

    @property
    def _coach_wants_another_bet(self) -> bool:
        session, advised = self.session, self.session.advised_bet
        seat = session.person.seats[0]
        return bool(advised and not session.last_bets.has_just_bet(seat, advised.cents))

    def _window_buttons(self) -> list[Button]:
        yes, no = self.two_buttons("Yes", self.session.start_round, "No", self.session.leave)
        if same := self._same_bet(_SAME):
            yes.box, no.box = _YES, _NO
        return [yes, *same, no]

    def strip_buttons(self) -> list[Button]:
        """Return the strip's buttons, from left to right."""
        same, go_on = self._same_bet(result_strip.SAME_BET), self.session.start_round
        label, box = "Change bet" if same else "Next bet", result_strip.CHANGE_BET
        gold = not any(each.gold for each in same)
        return [*same, Button(label, box, go_on, Action.CONFIRM, Action.YES, gold=gold)]

    def _lay_out(self) -> None:
        extras: list[Widget] = (
            [*self._offer.buttons] if self._offer else [self._remarks.switch, self._remarks.lesson]
        )
        self.controls = Controls([*self._buttons, *extras, *self.session.exits])

    def _close_offer(self) -> None:
        self._offer = None
        self._lay_out()

    def take(self, event: Event) -> None:
        if self._is_strip and means(event, Action.NO):  # the strip has no button for it
            self.session.leave()
        else:
            super().take(event)

    def refresh(self) -> None:
        """Take up the coach's remarks. A counter hears of the next bet here, before Same bet."""
        session = self.session
        notes = [Explanation(*session.word_on_count)] if session.word_on_count else []
        if bet := session.advised_bet:
            notes.append(
                Explanation(
                    bet_call(bet), f"That is for the next round. {why_not_as_planned(bet)}".strip()
                )
            )
        self._remarks.refresh(notes)
        if not (notes or session.is_unaided) and is_offer_due(self.context, session):
            self._offer = CoachOffer(self.context, self._remarks.box, self._close_offer)
            self._lay_out()

    def draw(self, canvas: Canvas) -> None:
        (self._offer or self._remarks).draw(canvas)
        if not self._is_strip:
            super().draw(canvas)
            return
        with canvas.entering(ease_out(self.entrance.share)):
            room_until = self._buttons[0].box.left
            result_strip.draw_result_strip(canvas, self.words, self._streak, room_until=room_until)
            self.controls.draw(canvas)

    def draw_crest(self, canvas: Canvas) -> None:
        if self._streak:
            draw_ribbon(canvas, _RIBBON, self._streak)
        else:
            super().draw_crest(canvas)


def pictures() -> list[Picture]:
    """Return the pictures that the result needs, to be painted before it first shows."""
    plates = [plate(round(box.width), round(box.height), DARK) for box in (_SAME, _NO)]
    strip = plate(
        round(result_strip.STRIP.width), round(result_strip.STRIP.height), result_strip.STRIP_TONE
    )
    styles = theme.HEADLINE, theme.HEADING, theme.HEADING.sized(25), theme.BODY.sized(20)
    return [window_frame(*WINDOW.size), strip, *plates, *map(specimen, styles)]
