"""Cards are swept, shuffled and dealt."""

import pygame
from pygame import Event

from game import Phase
from scenes.play.phase import PhaseScene
from sprites.table.layout import BET_FIELD
from sprites.widgets import ENTER, pressed


class Dealing(PhaseScene):
    """There is nothing to decide, but a bet that comes next may already be typed."""

    @property
    def _bet_is_next(self) -> bool:
        return self.session.table.view.phase is Phase.BETTING

    @property
    def text_box(self) -> pygame.FRect | None:
        return BET_FIELD if self._bet_is_next else None

    def handle(self, event: Event) -> None:
        typed = event.type == pygame.TEXTINPUT and all(
            char.isdecimal() or char in "$,." for char in event.text
        )
        if self._bet_is_next and (typed or pressed(event, pygame.K_BACKSPACE, *ENTER)):
            self.session.typed_ahead.append(event)
        else:
            super().handle(event)
