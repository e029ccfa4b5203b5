"""Plays the real scenes with posted keys and clicks, and reads the screen back."""

from contextlib import contextmanager
from unittest.mock import patch

import pygame
from pygame.event import Event, post

from game.cli.arguments import parser
from game.store.charts import use_charts_folder
from scenes.core import jobs
from scenes.core.jobs import Lane
from scenes.journal.round_log import RoundLog
from scenes.play.move_buttons import action_of
from scenes.shell.launch import launched
from scenes.shell.loop import Loop
from sprites.widgets.actions import BINDINGS
from tests.support.jobs import InlineExecutor


def key_for(move):
    """Return the name of the key that makes a move."""
    code, _ = BINDINGS[action_of(move)].keys[0]
    return pygame.key.name(code)


class Player:
    def __init__(self, app):
        self.app, self.context, self.loop = app, app.context, Loop(app)
        self._executors = app.context.jobs._executors
        self._frames = set()
        self.wait()

    @property
    def log(self):
        return self.context.service(RoundLog)

    def frame(self, seconds=1 / 60):
        self.loop.frame(seconds)
        self._frames.add(" ".join(self.texts))
        for widget in self.context.stack.top.controls.widgets:
            assert not widget.enabled or widget.describe().name.strip(), f"{widget} has no name"

    def hold(self, lane, holds=True):
        """Keep a lane's jobs from running until `think` or `finish_jobs`."""
        self._executors[lane].holds = holds
        return self

    def run_held(self, lane):
        """Run the jobs that one lane is holding, and no others."""
        self._executors[lane].run_held()

    def wait(self):
        """Until the table is still, and long enough that a click is no double click."""
        for _ in range(4):
            self.frame(10)
        return self

    def watch(self, seconds, step=0.05):
        for _ in range(round(seconds / step)):
            self.frame(step)
        return self

    def until(self, scene, step=0.05):
        """Returns how long the scene took to come."""
        for frames in range(400):
            if self.scene == scene:
                return frames * step
            self.frame(step)
        raise AssertionError(f"{scene} never came")

    def finish_jobs(self):
        """Run every job that has been asked for, and those that follow from them."""
        context = self.context
        while True:
            for service in context.services:
                service.use_spare_time()
            if not context.jobs.busy:
                break
            for executor in self._executors.values():
                if isinstance(executor, InlineExecutor):
                    executor.run_held()
            context.jobs.finish(*Lane)
            context.jobs.hand_over()
        self.loop._stale = True

    def think(self):
        """Until the background work that the screen has asked for is done, and shown."""
        for _ in range(3):
            self.finish_jobs()
            self.wait()
        return self

    @property
    def scene(self):
        return type(self.context.stack.top).__name__

    @property
    def session(self):
        return self.app.navigator.session

    @property
    def current(self):
        return self.app.navigator.current

    @property
    def texts(self):
        return [caption.text for caption in self.context.canvas.captions]

    def sees(self, text):
        return text in " ".join(self.texts)

    def has_seen(self, text):
        return any(text in frame for frame in self._frames)

    def after(self, label):
        """The figure that is drawn right after a label."""
        return self.texts[len(self.texts) - self.texts[::-1].index(label)]

    def tap(self, name, mod=0):
        """Press and release a key, with no time for anything to happen."""
        key = pygame.key.key_code(name)
        post(Event(pygame.KEYDOWN, key=key, mod=mod))
        if len(name) == 1 and not mod:
            post(Event(pygame.TEXTINPUT, text=name))
        post(Event(pygame.KEYUP, key=key, mod=mod))
        self.frame()

    def press(self, *names):
        for name in names:
            self.tap(name)
            self.wait()
        return self

    def type(self, text):
        post(Event(pygame.TEXTINPUT, text=text))
        return self.wait()

    def bet(self, amount):
        return self.type(str(amount)).press("return")

    def where(self, text):
        """The middle of the last thing drawn with these words, in pixels."""
        caption = next(each for each in self.context.canvas.captions[::-1] if each.text == text)
        return pygame.Rect(caption.mark.box).center

    def poke(self, pixel, button=1):
        """Click, with no time for anything to happen."""
        post(Event(pygame.MOUSEMOTION, pos=pixel))
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            post(Event(kind, pos=pixel, button=button))
        self.frame()

    def click(self, *texts):
        for text in texts:
            self.poke(self.where(text))
            self.wait()
        return self

    def widgets(self, kind):
        return [each for each in self.context.stack.top.controls.widgets if isinstance(each, kind)]

    def click_widget(self, widget):
        self.poke(self.context.canvas.pixel(widget.box.center))
        return self.wait()

    def resize(self, size):
        self.context.display.window.size = size
        return self.wait()


@contextmanager
def playing(*arguments, threads=False):
    """Open the game, and yield someone to play it. Jobs run inline unless `threads` is set."""
    options = parser().parse_args(["--size", "960x540", "--seed", "1", *map(str, arguments)])
    use_charts_folder()
    executor = jobs.ThreadPoolExecutor if threads else InlineExecutor
    with patch.object(jobs, "ThreadPoolExecutor", executor), launched(options) as app:
        yield Player(app)
