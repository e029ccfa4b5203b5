"""This module opens the window that the command line's options ask for, and plays in it."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace

import pygame

from game import Rules
from game.cards import parse_cards
from game.seats import check_seat_count
from game.store.settings import SettingsFile
from game.store.tables import remembered_table
from game.tables.built_ins import USUAL_CASINO_TABLE, built_in
from scenes.core import heap
from scenes.core.context import Context
from scenes.core.display import Display, start_video
from scenes.core.notices import Notices
from scenes.journal.plans import Plans
from scenes.reader.link import connector
from scenes.shell.app import App
from scenes.shell.loop import Loop
from scenes.shell.navigator import Navigator
from sprites.paint.fonts import close_fonts


@contextmanager
def launched(options: Namespace, say: Callable[[str], None] = print) -> Iterator[App]:
    """Open the window, yield the app in it, and close it. Bad options raise before it appears.

    `say` prints a line while the game is running.
    """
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
    _check_options(options, rules)
    try:
        heap.share_between_threads()
        start_video()
        display = Display(options.size, settings.size)
        connect = connector(display.window)
        display.show(fullscreen=settings.fullscreen)
        with closing(Context(settings, display, notices, options.seed)) as context:
            context.service(Plans)
            yield App(context, Navigator(context, options, rules, say), connect)
        display.window.destroy()
    finally:
        close_fonts()
        pygame.quit()


def _check_options(options: Namespace, rules: Rules) -> None:
    """Raise `BadInput` unless the table can seat the players and deal the cards that are given."""
    if options.tournament:
        from game.tournament.entry import Entry  # no other launch waits for it

        rules = rules if options.table else built_in(USUAL_CASINO_TABLE)
        Entry.at_table("", rules, options.players)
    else:
        check_seat_count(rules, options.players or 1)
    if options.cards:
        parse_cards(options.cards, rules.decks)


def play(options: Namespace, say: Callable[[str], None]) -> None:
    """Play until the player leaves, and have `say` print the parting lines."""
    sys.setswitchinterval(0.001)  # how long a frame can be kept waiting by a background thread
    with launched(options, say) as app:
        with suppress(KeyboardInterrupt):
            Loop(app).run()
        lines = app.navigator.farewell(), app.navigator.daily_result()
    for line in filter(None, lines):
        say(line)
