"""This module has the base of every screen, and the stack that the screens lie on."""

from collections.abc import Iterable
from math import inf
from typing import TypeVar

from pygame import Event, FRect

from game import View
from sprites.paint.canvas import Canvas
from sprites.paint.pictures import Picture
from sprites.widgets import Controls


class Scene:
    """A scene is one layer of the screen, such as the table, a phase of a round or a window."""

    #: Whether it hides every scene below it.
    opaque = False
    #: Whether the terms in its text are explained under the mouse or the focus.
    defines_terms = True
    #: A notice ends above this level, in table units, so that it covers no button.
    notices_above = inf

    def __init__(self) -> None:
        self.controls = Controls()

    @property
    def view(self) -> View | None:
        """Return the table that the scene shows, or None if it is not a table."""
        return None

    @property
    def allows_help(self) -> bool:
        """Return False while the scene asks a question that the chart would give away."""
        return True

    @property
    def is_test(self) -> bool:
        """Return True during a test of the course, which closes How to play and the glossary."""
        return False

    @property
    def text_box(self) -> FRect | None:
        """Return the box of the field that typing goes to, or None if there is no such field."""
        return self.controls.text_box

    def fit(self, bounds: FRect) -> None:
        """Adapt to the window, whose edges are at `bounds` in table units."""

    def pictures(self) -> Iterable[Picture]:
        """Return the large pictures that a table will soon need, to be painted ahead."""
        return ()

    def handle(self, event: Event) -> None:
        """Take one event from `Input`. Only the top scene gets any."""
        self.controls.handle(event)

    def update(self, seconds: float) -> bool:
        """Let time pass, and return whether anything is still moving."""
        return False

    def draw(self, canvas: Canvas) -> None:
        """Describe the frame to the canvas. Changing state is for `handle` and `update` alone."""
        self.controls.draw(canvas)


SomeScene = TypeVar("SomeScene", bound=Scene)


class SceneStack:
    """This holds the open scenes. Only the top one gets input and time, so it pauses the rest."""

    def __init__(self) -> None:
        self._scenes: list[Scene] = []

    def __contains__(self, scene: Scene) -> bool:
        return scene in self._scenes

    @property
    def allows_help(self) -> bool:
        """Return whether the chart and the look-up may be opened, which a test forbids."""
        return all(scene.allows_help for scene in self._scenes)

    @property
    def has_test(self) -> bool:
        """Return whether a test of the course is under way."""
        return any(scene.is_test for scene in self._scenes)

    @property
    def has_game(self) -> bool:
        """Return whether a game lies at the bottom, and not the welcome screen."""
        return self._scenes[0].view is not None

    @property
    def top(self) -> Scene:
        return self._scenes[-1]

    @property
    def visible(self) -> list[Scene]:
        """Return the scenes to draw, bottom first: the highest opaque one, and those above it."""
        floor = max(place for place, scene in enumerate(self._scenes) if scene.opaque)
        return self._scenes[floor:]

    @property
    def view(self) -> View | None:
        """Return the view of the table on the screen, which in a review is not the game's own."""
        return self.visible[0].view

    def find(self, kind: type[SomeScene]) -> SomeScene | None:
        """Return the highest scene of a class, or None if none is open."""
        return next((scene for scene in reversed(self._scenes) if isinstance(scene, kind)), None)

    def reset(self, scene: Scene) -> None:
        """Close every scene, and start again from this one."""
        self._scenes = [scene]

    def push(self, scene: Scene) -> None:
        self._scenes.append(scene)

    def uncover(self, scene: Scene) -> None:
        """Remove all that lies above `scene`."""
        del self._scenes[self._scenes.index(scene) + 1 :]

    def remove(self, scene: Scene) -> None:
        """Remove `scene`, and all that lies above it."""
        del self._scenes[self._scenes.index(scene) :]
