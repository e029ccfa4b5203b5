"""This module has the base of the scenes that each show one phase of a round."""

import pygame
from pygame import Event

from scenes.core.context import Context
from scenes.core.stack import Scene
from scenes.play.coach_mode import cycle_coach
from scenes.play.session import Session
from sprites.widgets import Action, means


class PhaseScene(Scene):
    """A phase scene lies above the table, takes the player's input, and keeps the cards moving.

    While cards fly it takes no move, and a click or Space only hurries them.
    """

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__()
        self.context, self.session, self.director = context, session, session.director

    def handle(self, event: Event) -> None:
        if means(event, Action.CYCLE_COACH) and not (self.typing or self.session.is_unaided):
            cycle_coach(self.context)
            self.context.input.mute_held_key()
        elif not self.director.busy:
            self.take(event)
        elif event.type == pygame.MOUSEBUTTONDOWN or means(event, Action.HURRY):
            self.context.drop_input()
            self.director.skip()

    @property
    def typing(self) -> bool:
        """Return whether a letter is part of a word just now, and so is not a command."""
        return False

    def take(self, event: Event) -> None:
        """Take an event that came while the table was still."""
        self.controls.handle(event)

    def update(self, seconds: float) -> bool:
        self.session.resume()
        moving = self.director.advance(self.session.paced(seconds))
        if self.context.stack.top is self:  # or the director has moved on to another phase
            self.refresh()
        return moving or self.director.busy  # `refresh` may have placed a bet that was typed ahead

    def refresh(self) -> None:
        """Bring the controls up to date with the table and the coach. It is called each frame."""
