"""The dealer turns the hole card, draws and pays."""

from scenes.phase import PhaseScene


class DealerTurn(PhaseScene):
    """The dealer has no choices, so the player only watches."""
