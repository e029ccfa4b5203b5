"""Playing sounds, or keeping quiet where there is nothing to play them on."""

from random import Random
from threading import Thread

import pygame

_RATE = 44100


def _has_device() -> bool:
    """With no device, starting the mixer blocks for eight seconds on Windows, so look first."""
    try:
        from pygame._sdl2 import audio, sdl2  # private to pygame, so it may move

        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        return bool(audio.get_audio_device_names(False))
    except (ImportError, AttributeError):
        return True  # we cannot tell, so let the mixer try
    except RuntimeError:
        return False
    finally:
        pygame.mixer.quit()  # or the mixer would take itself for started, and open no device


class Speaker:
    def __init__(self) -> None:
        self._tried = False
        self._maker: Thread | None = None
        self._takes: dict[str, list[bytes]] = {}
        self._last: bytes | None = None
        self._rng = Random()  # not the game's: sound must not change the shuffle

    def switch_on(self) -> None:
        """Open the device, once. The sounds are made in the background, NumPy's import and all."""
        if self._tried:
            return
        self._tried = True
        try:
            if _has_device():
                pygame.mixer.init(_RATE, size=-16, channels=1, buffer=1024, allowedchanges=0)
                self._maker = Thread(target=self._make, name="sounds")
                self._maker.start()
        except (pygame.error, ImportError, NotImplementedError):
            pass  # the device will not open, or pygame has no mixer, so the game is silent

    def _make(self) -> None:
        from sprites.audio.synthesis import takes

        self._takes = takes(_RATE)

    def wait(self) -> None:
        """Until the sounds are made."""
        if self._maker:
            self._maker.join()

    def play(self, name: str, volume: float) -> None:
        if takes := [take for take in self._takes.get(name, ()) if take is not self._last]:
            self._last = self._rng.choice(takes)
            sound = pygame.mixer.Sound(buffer=self._last)
            sound.set_volume(volume)
            sound.play()

    def close(self) -> None:
        """`pygame.quit` hangs for ever if a sound ends while it runs, so end them all first."""
        if self._maker and pygame.mixer.get_init():
            pygame.mixer.stop()
