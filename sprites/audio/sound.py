"""This module plays sounds, and stays silent on a computer that cannot play them."""

from contextlib import suppress
from random import Random

import pygame

#: The number of samples in a second.
_SAMPLE_RATE = 44100


def _has_device() -> bool:
    """Return whether there is an audio output device, or True if that cannot be told.

    With no device, starting the mixer blocks for eight seconds on Windows, so we look first.
    """
    try:
        from pygame._sdl2 import audio, sdl2  # private to pygame, so it may move

        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        return bool(audio.get_audio_device_names(iscapture=False))
    except (ImportError, AttributeError):
        return True  # we cannot tell, so let the mixer try
    except RuntimeError:
        return False
    finally:
        pygame.mixer.quit()  # or the mixer would take itself for started, and open no device


class Speaker:
    """A speaker plays the game's sounds by name, or nothing if there is no audio device.

    Any of its methods can block, so they are all called from one background thread.
    """

    def __init__(self) -> None:
        #: Each sound's variations, as samples. It stays empty if there is no device.
        self._takes: dict[str, list[bytes]] = {}
        self._last_take: bytes | None = None
        self._rng = Random()  # not the game's: sound must not change the shuffle
        self._is_open = False
        self._has_failed_to_open = False

    def prepare(self) -> None:
        """Synthesise the sounds, if there is a device to play them on. This imports NumPy."""
        with suppress(NotImplementedError):  # pygame has no mixer, so the game is silent
            if _has_device():
                from sprites.audio.synthesis import takes

                self._takes = takes(_SAMPLE_RATE)

    def play(self, name: str, volume: float) -> None:
        """Start playing the sound `name` at a volume from 0 to 1, opening the device if need be.

        One of its variations is picked at random, never the same one twice running.
        """
        takes = self._takes.get(name, [])
        if takes and self._open():
            others = [take for take in takes if take is not self._last_take]
            self._last_take = self._rng.choice(others or takes)
            sound = pygame.mixer.Sound(buffer=self._last_take)
            sound.set_volume(volume)
            sound.play()

    def _open(self) -> bool:
        """Return whether the device is open. One that refuses is not asked again until `close`."""
        if not (self._is_open or self._has_failed_to_open):
            try:
                pygame.mixer.init(_SAMPLE_RATE, size=-16, channels=1, buffer=1024, allowedchanges=0)
                self._is_open = True
            except pygame.error:
                self._has_failed_to_open = True
        return self._is_open

    def close(self) -> None:
        """Stop all sounds and close the device, until the next sound is played."""
        if self._is_open:
            pygame.mixer.stop()  # closing hangs for ever if a sound ends meanwhile
            pygame.mixer.quit()
        self._is_open = self._has_failed_to_open = False
