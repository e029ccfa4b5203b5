"""Cards are swept, shuffled and dealt."""

from scenes.play.phase import PhaseScene


class Dealing(PhaseScene):
    """There is nothing to decide: the director plays on until the engine names another phase."""
