"""This module has the scene in which the cards are swept, shuffled and dealt."""

import pygame
from pygame import Event

from game import Phase
from scenes.play.phase import PhaseScene
from sprites.table.layout import BET_FIELD
from sprites.widgets import Action, means


class Dealing(PhaseScene):
    """This scene has nothing to decide, but it keeps what is typed for a bet that comes next."""

    @property
    def _bet_is_next(self) -> bool:
        """Return whether the only person's bet comes next, so that any typing is for it."""
        return (
            self.session.table.view.phase is Phase.BETTING and len(self.session.party.people) == 1
        )

    @property
    def text_box(self) -> pygame.FRect | None:
        return BET_FIELD if self._bet_is_next else None

    def handle(self, event: Event) -> None:
        typed = event.type == pygame.TEXTINPUT and all(
            char.isdecimal() or char in "$,." for char in event.text
        )
        if self._bet_is_next and (typed or means(event, Action.ERASE_BACKWARD, Action.PLACE_BET)):
            self.session.typed_ahead.append(event)
        else:
            super().handle(event)
