"""This module opens the window that the command line's options ask for, and plays in it."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace

import pygame

from game.cards import parse_cards
from game.seats import check_seat_count
from game.store.settings import SettingsFile
from game.store.tables import remembered_table
from scenes.core import heap
from scenes.core.context import Context
from scenes.core.display import Display, start_video
from scenes.core.notices import Notices
from scenes.journal.plans import Plans
from scenes.shell.app import App
from scenes.shell.loop import Loop
from scenes.shell.navigator import Navigator
from sprites.paint.fonts import close_fonts


@contextmanager
def launched(options: Namespace) -> Iterator[App]:
    """Open the window, yield the app in it, and close it. Bad options raise before it appears."""
    notices = Notices()
    given = {key: getattr(options, key) for key in ("speed", "mute", "fullscreen")}
    if options.size and options.fullscreen is None:
        given["fullscreen"] = False  # whoever asks for a size wants to see it
    settings = replace(
        SettingsFile(notices.tell).load(),
        **{key: value for key, value in given.items() if value is not None},
    )
    if options.table is None:
        rules = remembered_table(settings.table)
    else:
        from game.store.history import any_table  # it loads the journal's code, which is slow

        rules = any_table(options.table, notices.tell)
    check_seat_count(rules, options.players or 1)
    if options.cards:
        parse_cards(options.cards, rules.decks)
    try:
        heap.share_between_threads()
        start_video()
        display = Display(options.size, settings.size, fullscreen=settings.fullscreen)
        with closing(Context(settings, display, notices, options.seed)) as context:
            context.service(Plans)
            yield App(context, Navigator(context, options, rules))
        display.window.destroy()
    finally:
        close_fonts()
        pygame.quit()


def play(options: Namespace) -> str:
    """Play until the player leaves. Return the lines to print then."""
    sys.setswitchinterval(0.001)  # how long a frame can be kept waiting by a background thread
    with launched(options) as app:
        with suppress(KeyboardInterrupt):
            Loop(app).run()
        lines = app.navigator.farewell(), app.navigator.daily_result()
        return "\n".join(filter(None, lines))
