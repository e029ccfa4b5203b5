"""This module has the base of a quiz's questions, and the kind that is answered with a move."""

from collections.abc import Sequence

from pygame import FRect

from game import Move, View
from game.drills.recall import Recall
from scenes.play.move_buttons import move_buttons
from scenes.play.numbers_switch import BESIDE_PANEL
from scenes.quiz.marked_answer import draw_marked_answer
from sprites.paint.canvas import Canvas
from sprites.panels.coach_panel import VERDICT_BOX
from sprites.table import layout
from sprites.table.stage import Stage
from sprites.widgets import Widget

_DEAL_SECONDS = 0.3
#: These lie along the foot of a large verdict: the move made, the right one, and the controls.
_OWN_MOVE = FRect(VERDICT_BOX.left + 32, 720, 220, 44)
_RIGHT_MOVE = _OWN_MOVE.move(230, 0)
_SWITCH = BESIDE_PANEL.move_to(midleft=(_RIGHT_MOVE.right + 40, _OWN_MOVE.centery))
_NEXT = FRect(868, 718, 200, 48)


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

    @property
    def next_box(self) -> FRect:
        """Return the place of the button that goes on from the verdict."""
        return layout.BESIDE_MOVES

    @property
    def switch_box(self) -> FRect:
        """Return the place of the switch that shows the verdict's numbers."""
        return BESIDE_PANEL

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

    def draw_marks(self, canvas: Canvas) -> None:
        """Draw whatever marks the answer, over the verdict."""


class MoveQuestion(Question):
    """This question deals the hand in `view`, and has a button for each of `moves`."""

    #: Whether its verdict fills `VERDICT_BOX`, and so takes the place of the buttons.
    has_large_verdict = False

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
    def _is_covered(self) -> bool:
        """This says whether a large verdict lies where the buttons were."""
        return self.has_large_verdict and self.right is not None

    @property
    def marked_moves(self) -> dict[Move, bool]:
        """Return whether the move made was right and, if it was not, the move that was."""
        if self.right is None:
            return {}
        made = {self.move: self.right} if self.move else {}
        return made if self.right or not self.right_move else made | {self.right_move: True}

    @property
    def next_box(self) -> FRect:
        return _NEXT if self._is_covered else super().next_box

    @property
    def switch_box(self) -> FRect:
        return _SWITCH if self._is_covered else super().switch_box

    @property
    def widgets(self) -> list[Widget]:
        unmarked = (each for move, each in self._buttons.items() if move not in self.marked_moves)
        return [] if self._is_covered else list(unmarked)

    def _answer(self, move: Move) -> None:
        self.move = self.move or move

    def update(self, seconds: float) -> bool:
        if self.move and self.right is None and self.right_move:
            self.right = self.accepts(self.move)
        is_open = not self.move and self.right is None
        for move, button in self._buttons.items():
            button.enabled = is_open and move in self.view.legal_moves
        return False

    def draw_marks(self, canvas: Canvas) -> None:
        if self._is_covered and not self.move:
            draw_marked_answer(canvas, _OWN_MOVE, "You: Too late", is_right=False)
        for move, is_right in self.marked_moves.items():
            if not (button := self._buttons.get(move)):  # a stored answer can be any move
                continue
            box, words = button.box, button.label
            if self._is_covered:
                box, whose = (_OWN_MOVE, "You") if move is self.move else (_RIGHT_MOVE, "Best")
                words = f"{whose}: {words}"
            draw_marked_answer(canvas, box, words, is_right=is_right)
