"""This module opens the operating system's window, and follows its size and state."""

import locale
import os

import pygame
from pygame import Event, Rect, Surface

from game import BadInput, Card
from game.store.applications_menu import DESKTOP_NAME
from game.store.settings import MIN_SIZE
from sprites.paint.pictures import PictureCache, Point, stamp
from sprites.paint.transcript import Pixels
from sprites.table.card import card_picture
from sprites.table.faces import Deck

TITLE = "Blackjack, by No Dice!"
UNSEEN_DRIVERS = ("offscreen", "dummy")


def start_video() -> None:
    """Start only the parts of pygame that the first frame needs."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = DESKTOP_NAME  # pygame has set it to the script's name
    no_display = "There is no display to open the game on."
    try:
        pygame.display.init()
    except pygame.error as error:
        raise BadInput(f"{no_display} SDL says: {error}.") from None
    driver = pygame.display.get_driver()
    if driver in UNSEEN_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
        raise BadInput(f"{no_display} The commands in --help work without one.")
    pygame.font.init()


class Display:
    """The display is the game's one window, plain, maximised or full-screen.

    `size` is the size that `--size` asked for, if any. Otherwise the `remembered` size is used,
    if it fits the screen. Both are in window points.
    """

    def __init__(self, size: tuple[int, int] | None, remembered: tuple[int, int]) -> None:
        #: The size of the plain window, whatever state it is in just now.
        self.windowed_size = size = size or _size_that_fits(remembered)
        self.window = pygame.Window(
            "Blackjack", size, resizable=True, allow_high_dpi=True, hidden=True
        )
        self.window.minimum_size = MIN_SIZE
        _set_title(self.window)
        self.minimised = self._has_icon = False
        self._maximised = self._asked_fullscreen = False

    def show(self, *, fullscreen: bool) -> None:
        """Put the window on the screen. Until then it is hidden."""
        self.window.show()
        self.window.get_surface()
        if fullscreen:
            self.set_fullscreen(wanted=True)

    def flip(self) -> None:
        """Show what has been drawn on the surface."""
        self.window.flip()
        if not self._has_icon:  # which is not worth keeping the first frame waiting for
            self._has_icon = True
            self.window.set_icon(icon(128))

    @property
    def surface(self) -> Surface:
        return self.window.get_surface()

    @property
    def fullscreen(self) -> bool:
        """Return whether the window fills the screen.

        The window manager can make it do so without our asking, and SDL does not tell.
        """
        grown = self._fills_screen and self.window.size != self.windowed_size
        return self._asked_fullscreen or grown

    @property
    def _fills_screen(self) -> bool:
        return self.window.size in pygame.display.get_desktop_sizes()

    def set_fullscreen(self, *, wanted: bool) -> None:
        # Also on the way out: SDL leaves full-screen only if it was SDL that entered it.
        self.window.set_fullscreen(desktop=True)
        self._asked_fullscreen = wanted
        if not wanted:
            self.window.set_windowed()
            if self._maximised:
                self.window.maximize()

    def handle(self, event: Event) -> None:
        """Follow a raw event that minimises, maximises or restores the window."""
        if event.type == pygame.WINDOWMINIMIZED:
            self.minimised = True
        elif event.type == pygame.WINDOWMAXIMIZED:
            self.minimised, self._maximised = False, True
        elif event.type == pygame.WINDOWRESTORED:
            if not (self.minimised or self._asked_fullscreen):
                self._maximised = False
            self.minimised = False
        elif event.type in (pygame.WINDOWSHOWN, pygame.WINDOWEXPOSED):
            self.minimised = False

    def note_size(self) -> None:
        """Remember the size of the plain window, now that it has stopped changing."""
        back = self.window.size == self.windowed_size and not self._fills_screen
        if self._asked_fullscreen and back:
            self.set_fullscreen(wanted=False)  # the window manager has ended it already
        elif not (self.fullscreen or self._maximised):
            self.windowed_size = self.window.size

    @property
    def _zoom(self) -> float:
        """Return how many pixels of the surface make a window point. On HiDPI it is over 1."""
        return self.surface.width / max(1, self.window.size[0])

    def to_pixels(self, point: Point) -> Point:
        """Return a place in window points as pixels of the surface."""
        return point[0] * self._zoom, point[1] * self._zoom

    def to_points(self, box: Pixels) -> Rect:
        """Return a box in pixels of the surface as window points."""
        return Rect([round(length / self._zoom) for length in box])


def _set_title(window: pygame.Window) -> None:
    """Set the title. In a UTF-8 locale, SDL writes it in a form that X11's tools cannot read."""
    if pygame.display.get_driver() != "x11":
        # On Windows, a locale whose name is not ASCII cannot be read and set back.
        window.title = TITLE
        return
    usual = locale.setlocale(locale.LC_CTYPE)
    locale.setlocale(locale.LC_CTYPE, "C")
    window.title = TITLE
    locale.setlocale(locale.LC_CTYPE, usual)


def _size_that_fits(remembered: tuple[int, int]) -> tuple[int, int]:
    """Return the remembered size if the screen has room, or else five sixths of the screen."""
    across, down = pygame.display.get_desktop_sizes()[0]
    if 0 < remembered[0] <= across and remembered[1] <= down:
        # The window is centred, so its frame and a task bar need room on both sides.
        width, height = min(remembered[0], across - 32), min(remembered[1], down - 128)
        return max(MIN_SIZE[0], width), max(MIN_SIZE[1], height)
    step = max(MIN_SIZE[0] // 16, int(min(across / 16, down / 9) * 5 / 6))
    return 16 * step, 9 * step


def icon(size: int) -> Surface:
    """Return the game's icon, two fanned cards, in a square of `size` pixels."""
    cache = PictureCache(0.42 * size / 128)
    square = Surface((size, size), pygame.SRCALPHA)
    for card, x, angle in ((None, 0.4, 12), (Card("A", "S"), 0.6, -8)):
        stamp(square, cache.get(card_picture(card, Deck(), 1, angle)), (x, 0.5))
    return square
