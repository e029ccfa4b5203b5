"""Opens each of the game's screens, for the tests that go through them all."""

from scenes.shell.screens import QuizKind


def openers(items):
    """Yield each command of the menus that may open a screen."""
    for item in items:
        if item.items:
            yield from openers(item.items())
        elif item.label.endswith("...") or item.label in ("How to play", "Glossary", "The course"):
            yield item


def open_quiz(player, kind):
    if kind is QuizKind.TODAYS_TEN:
        player.app.navigator.open_daily()
    else:
        kind.open(player.context, player.current)
