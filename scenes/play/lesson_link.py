"""This module lets the coach at a table lead to the course, of which the table knows nothing."""

from collections.abc import Callable

from scenes.core.context import Context, Service
from scenes.core.current_game import CurrentGame


class LessonLink(Service):
    """This holds the function that opens the lesson on a player's `Mistake`. The shell sets it."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.open: Callable[[CurrentGame, object], None] = lambda *_: None
