"""This module has the button that leads from a game's story to the hand that cost the most."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.coach.standard import Standard
from game.record import Round
from scenes.core.current_game import CurrentGame
from scenes.play.person import Person
from scenes.play.session import Session
from sprites.widgets import QuietWindowButton

#: This function opens the review of a round. It takes the round's player, the round, the standard
#: that its moves are judged by, and the decision to show first, counted from 0.
OpenReview = Callable[[CurrentGame, Round, Standard, int], None]


class ReviewButton(QuietWindowButton):
    """This button opens a person's costliest hand in a game, once every round has been valued."""

    def __init__(self, box: FRect, session: Session, person: Person, review: OpenReview) -> None:
        super().__init__("Review my costliest hand", box, self._open)
        self._story, self._review = person.story, partial(review, session.game_of(person))
        self.refresh()

    def refresh(self) -> None:
        self.enabled = self._story.costliest is not None and self._story.is_valued

    def _open(self) -> None:
        if costliest := self._story.costliest:
            self._review(costliest.played, costliest.standard, costliest.decision)
