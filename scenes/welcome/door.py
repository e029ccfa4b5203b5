"""This module has the base of the buttons that lead from the welcome screen to a feature."""

from sprites.widgets import Button


class Door(Button):
    """A door opens a feature, and may show how the named player stands in it.

    Each feature draws its own, so the welcome screen knows none of them.
    """

    def show_for(self, player: str) -> None:
        """Take up the figures of the player whose name is in the field. It is called each frame."""
