"""This module has the button that leads from a game's story to the hand that cost the most."""

from collections.abc import Callable

from pygame import FRect

from game.coach.standard import Standard
from game.record import Round
from game.review.story import Story
from sprites.widgets import QuietWindowButton

#: A function that lays a past round on the table, judged by a standard, at a decision from 0.
OpenReview = Callable[[Round, Standard, int], None]


class ReviewButton(QuietWindowButton):
    """This button opens the costliest hand of a game, once every round has been valued."""

    def __init__(self, box: FRect, story: Story, review: OpenReview) -> None:
        super().__init__("Review my costliest hand", box, self._open)
        self._story, self._review = story, review
        self.refresh()

    def refresh(self) -> None:
        self.enabled = self._story.costliest is not None and self._story.is_valued

    def _open(self) -> None:
        if costliest := self._story.costliest:
            self._review(costliest.played, costliest.standard, costliest.decision)
