"""The game as a whole: who sits where, and what the scenes share."""

from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import inf
from random import Random
from typing import Any

import pygame
from pygame.event import Event

from game.cards import parse_cards
from game.coach.edges import shipped_edge, table_edge
from game.errors import BadInput
from game.money import DOLLAR, dollars
from game.rules import Rules
from game.store.settings import COACH_MODES, Settings
from game.store.tables import Catalogue
from game.table import Table
from game.text import counted, player_name
from game.words.rules import edge_words
from scenes.display import Display
from scenes.input import Input
from scenes.menus import Menus
from scenes.name_entry import NameEntry
from scenes.notice import Notices
from scenes.sitting import Sitting
from scenes.stack import Stack
from scenes.windows.how_to_play import HowToPlay
from scenes.windows.window import Window
from scenes.worker import Job, Worker
from sprites.canvas import Canvas
from sprites.sound import Speaker
from sprites.tween import PACE
from sprites.widgets.controls import ENTER, pressed
from sprites.widgets.menu import MenuBar

COACH_NEWS = {
    "off": "The coach is off.",
    "advise": "The coach advises on every move.",
    "check": "The coach checks your moves, and speaks only of mistakes.",
}


class App:
    def __init__(
        self, options: Namespace, settings: Settings, rules: Rules, display: Display
    ) -> None:
        self.settings, self.display = settings, display
        self.canvas = Canvas(display.surface.size)
        self.stack = Stack()
        self.menus = Menus(self)
        self.menu_bar = MenuBar(self.menus.titles)
        self.notices = Notices()
        self.speaker = Speaker()
        #: Whether a worker has finished something since the last frame was drawn.
        self.has_news = False
        #: Two workers, so that advice on a hand never queues behind a whole table's study.
        self.answers, self.studies = Worker(self._announce), Worker(self._announce)
        self._edges: dict[Rules, Job[float]] = {}
        self.input = Input(lambda point: self.canvas.locate(display.to_pixels(point)))
        #: Seconds since the start.
        self.now = 0.0
        self.running = True
        #: The game being played. There is none during the name entry.
        self.sitting: Sitting | None = None
        self._rng = Random(options.seed)
        self._staged: str = options.cards
        self._visiting = [] if rules in Catalogue().tables else [rules]
        self._dropping_at = -inf
        if options.name is None:
            self.stack.reset(NameEntry(self, settings.name, rules))
        else:
            self.seat(player_name(options.name), rules)

    # Who sits where.

    @property
    def _entry(self) -> NameEntry:
        entry = self.stack.find(NameEntry)
        assert entry, "there is either a sitting or a name entry"
        return entry

    @property
    def rules(self) -> Rules:
        return self.sitting.view.rules if self.sitting else self._entry.rules

    @property
    def name(self) -> str:
        return (self.sitting or self._entry).name

    def tables(self, current: Rules) -> list[Rules]:
        """Every table to choose from. One from a file elsewhere is among them for this run."""
        catalogue = Catalogue()
        for problem in catalogue.problems.values():
            self.notices.tell(problem)
        return list(dict.fromkeys([*catalogue.tables, *self._visiting, current]))

    def seat(self, name: str, rules: Rules) -> None:
        """Start a new game."""
        try:
            cards = parse_cards(self._staged, rules.decks)
        except BadInput as error:
            self.notices.tell(f"This table cannot deal the cards given with --cards. {error}")
            cards = []
        self._staged = ""
        self.sitting = Sitting(self, name, Table(rules, rng=self._rng, cards=cards))
        self.stack.reset(self.sitting)
        self.sitting.start_round()

    def restart(self) -> None:
        self.seat(self.name, self.rules)

    def move_to(self, rules: Rules) -> None:
        if self.sitting:
            self.seat(self.name, rules)
        else:
            self.stack.uncover(self._entry)
            self._entry.show(rules)

    def welcome(self) -> None:
        self.stack.reset(NameEntry(self, self.name, self.rules))
        self.sitting = None

    def quit(self) -> None:
        self.running = False

    def farewell(self) -> str:
        cash, hands = self.rules.starting_cash * DOLLAR, 0
        if self.sitting:
            view = self.sitting.table.view
            # A round that is not over is void, so all that it took comes back.
            cash = view.cash + (view.stake - view.net if view.stake else 0)
            hands = view.statistics.played
        return f"{self.name} leaves with {dollars(cash)} after {counted(hands, 'hand')}."

    # What scenes ask for.

    def open(self, kind: Callable[["App"], Window]) -> None:
        """Open a window, or go back to it if it is open already."""
        if already := next((scene for scene in self.stack.visible if type(scene) is kind), None):
            self.stack.uncover(already)
        else:
            self.stack.push(kind(self))

    def change(self, **settings: Any) -> None:
        self.settings = replace(self.settings, **settings)

    def cycle_coach(self) -> None:
        mode = COACH_MODES[(COACH_MODES.index(self.settings.coach) + 1) % len(COACH_MODES)]
        self.change(coach=mode)
        self.notices.flash(COACH_NEWS[mode], self.now)

    def edge_line(self, rules: Rules) -> str:
        """Who has the edge at a table. For a custom table, it is empty until that is known."""
        edge = shipped_edge(rules)
        if edge is None:
            if rules not in self._edges:
                self._edges[rules] = self.studies.ask(partial(table_edge, rules))
            edge = self._edges[rules].answer
        return "" if edge is None else edge_words(rules, edge)

    def _announce(self) -> None:
        self.has_news = True

    def close(self) -> None:
        self.answers.close()
        self.studies.close()

    def toggle_fullscreen(self) -> None:
        self.display.set_fullscreen(not self.display.fullscreen)

    def paced(self, seconds: float) -> float:
        """Real seconds as seconds of animation."""
        pace = PACE[self.settings.speed]
        return pace if pace == inf else seconds * pace

    def play_sound(self, name: str) -> None:
        if not self.settings.mute:
            self.speaker.play(name, self.settings.volume / 100)

    def use_spare_time(self) -> bool:
        """Do a little of what can wait until nothing moves. Returns whether more is left."""
        if not self.settings.mute:
            self.speaker.switch_on()
        studio = self.canvas.studio
        if studio.upcoming:
            studio.get(studio.upcoming.popleft())
        return bool(studio.upcoming)

    def drop_input(self) -> None:
        """Ignore the rest of this frame's input: it was given before the change could be seen."""
        self._dropping_at = self.now

    # One frame.

    def handle(self, raw: Event) -> None:
        if raw.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        receiver = self.menu_bar if self.menu_bar.is_open else self.stack.top
        if event := self.input.sift(raw, self.now, receiver):
            self.dispatch(event)

    def dispatch(self, event: Event) -> None:
        alt_enter = (
            event.type == pygame.KEYDOWN and event.key in ENTER and event.mod & pygame.KMOD_ALT
        )
        if alt_enter or pressed(event, pygame.K_F11):
            self.toggle_fullscreen()
        elif pressed(event, pygame.K_F1):
            self.menu_bar.close()
            self.open(HowToPlay)
        elif not self.menu_bar.handle(event) and self.now > self._dropping_at:
            self.stack.top.handle(event)

    def update(self, seconds: float) -> bool:
        """Returns whether anything is moving."""
        scene = self.stack.top
        return scene.update(seconds) or scene is not self.stack.top

    def draw(self) -> None:
        canvas = self.canvas
        canvas.begin()
        for scene in self.stack.visible:
            has_mouse = scene is self.stack.top and not self.menu_bar.is_open
            canvas.pointer = self.input.pointer if has_mouse else None
            scene.draw(canvas)
        self.notices.draw(canvas)
        canvas.pointer = self.input.pointer
        self.menu_bar.draw(canvas)
