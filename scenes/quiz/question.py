"""This module has the base of a quiz's questions, and the kind that is answered with a move."""

from collections.abc import Sequence

from game import Move, View
from game.drills.recall import Recall
from scenes.play.move_buttons import move_buttons
from sprites.paint.canvas import Canvas
from sprites.table.stage import Stage
from sprites.widgets import Widget

_DEAL_SECONDS = 0.3


class Question:
    """A question is asked and answered once, and then shows how the answer was marked."""

    #: Whether the answer was right. It is None until the answer has been given and marked.
    right: bool | None = None
    #: Whether its verdict has numbers behind it, which the player can ask to see.
    has_numbers = False

    @property
    def recap(self) -> str:
        """Return the sentence that a summary lists if the question was missed, or ""."""
        return ""

    @property
    def recall(self) -> Recall | None:
        """Return what the answer shows of the player's memory, if a miss should come back."""
        return None

    def begin(self, stage: Stage) -> None:
        """Start to show the question on the table."""

    @property
    def widgets(self) -> list[Widget]:
        """Return what the player can answer with just now. A field that comes first is focused."""
        return []

    def update(self, seconds: float) -> bool:
        """Let real time pass, and return whether anything is still moving."""
        return False

    def draw(self, canvas: Canvas) -> None:
        """Draw the question, or after the answer its verdict. The scene draws the widgets."""
        raise NotImplementedError


class MoveQuestion(Question):
    """This question deals the hand in `view`, and has a button for each of `moves`."""

    def __init__(self, view: View, moves: Sequence[Move]) -> None:
        self.view = view
        #: The player's answer, once it is given.
        self.move: Move | None = None
        self._buttons = move_buttons(moves, self._answer)

    @property
    def right_move(self) -> Move | None:
        """Return the move to show as the right one, or None if it has yet to be worked out."""
        raise NotImplementedError

    def accepts(self, move: Move) -> bool:
        """Return whether a move is a right answer. It is asked only once `right_move` is known."""
        return move is self.right_move

    def begin(self, stage: Stage) -> None:
        stage.deal_at_once(self.view, _DEAL_SECONDS)

    @property
    def widgets(self) -> list[Widget]:
        return list(self._buttons.values())

    def _answer(self, move: Move) -> None:
        self.move = self.move or move

    def update(self, seconds: float) -> bool:
        if self.move and self.right is None and self.right_move:
            self.right = self.accepts(self.move)
        for move, button in self._buttons.items():
            button.gold = self.right is not None and move is self.right_move
            button.enabled = button.gold or (move in self.view.legal_moves and not self.move)
        return False
