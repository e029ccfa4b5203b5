"""Scenes, and the stack that they lie on."""

from typing import TypeVar

from pygame import Event, FRect

from game import View
from sprites.paint.canvas import Canvas
from sprites.widgets import Controls


class Scene:
    #: Whether it hides every scene below it.
    opaque = False

    def __init__(self) -> None:
        self.controls = Controls()

    @property
    def view(self) -> View | None:
        """What it shows of a table, if it is one."""
        return None

    @property
    def text_box(self) -> FRect | None:
        """Of the field that typing goes to, if there is one."""
        return self.controls.text_box

    def fit(self, bounds: FRect) -> None:
        """The window reaches this far, in table units."""

    def handle(self, event: Event) -> None:
        self.controls.handle(event)

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether anything is still moving."""
        return False

    def draw(self, canvas: Canvas) -> None:
        """Describe the frame. This changes nothing: that is for `handle` and `update`."""
        self.controls.draw(canvas)


SomeScene = TypeVar("SomeScene", bound=Scene)


class Stack:
    """Only the top scene gets input and time, so pushing one pauses those below."""

    def __init__(self) -> None:
        self._scenes: list[Scene] = []

    @property
    def top(self) -> Scene:
        return self._scenes[-1]

    @property
    def visible(self) -> list[Scene]:
        floor = max(place for place, scene in enumerate(self._scenes) if scene.opaque)
        return self._scenes[floor:]

    @property
    def view(self) -> View | None:
        """Of the table on the screen, which in a review is not the one being played."""
        return self.visible[0].view

    def find(self, kind: type[SomeScene]) -> SomeScene | None:
        """The highest scene of a kind."""
        return next((scene for scene in reversed(self._scenes) if isinstance(scene, kind)), None)

    def reset(self, scene: Scene) -> None:
        self._scenes = [scene]

    def push(self, scene: Scene) -> None:
        self._scenes.append(scene)

    def uncover(self, scene: Scene) -> None:
        """Remove all that lies above `scene`."""
        del self._scenes[self._scenes.index(scene) + 1 :]

    def remove(self, scene: Scene) -> None:
        """Remove `scene`, and all that lies above it."""
        del self._scenes[self._scenes.index(scene) :]
