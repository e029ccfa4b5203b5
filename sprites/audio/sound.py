"""This module plays sounds, and stays silent on a computer that cannot play them."""

from random import Random
from threading import Thread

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
    """A speaker plays the game's sounds by name, or nothing if there is no audio device."""

    def __init__(self) -> None:
        self._has_tried_device = False
        self._synthesis_thread: Thread | None = None
        #: Each sound's variations, as samples. It is empty until they have been synthesised.
        self._takes: dict[str, list[bytes]] = {}
        self._last_take: bytes | None = None
        self._rng = Random()  # not the game's: sound must not change the shuffle

    def switch_on(self) -> None:
        """Open the audio device and start making the sounds; later calls do nothing.

        The sounds are made on another thread, which also bears the cost of importing NumPy.
        """
        if self._has_tried_device:
            return
        self._has_tried_device = True
        try:
            if _has_device():
                pygame.mixer.init(_SAMPLE_RATE, size=-16, channels=1, buffer=1024, allowedchanges=0)
                self._synthesis_thread = Thread(target=self._synthesise, name="sounds")
                self._synthesis_thread.start()
        except (pygame.error, ImportError, NotImplementedError):
            pass  # the device will not open, or pygame has no mixer, so the game is silent

    def _synthesise(self) -> None:
        from sprites.audio.synthesis import takes

        self._takes = takes(_SAMPLE_RATE)

    def wait(self) -> None:
        """Block until the sounds have been synthesised."""
        if self._synthesis_thread:
            self._synthesis_thread.join()

    def play(self, name: str, volume: float) -> None:
        """Start playing the sound `name` at a volume from 0 to 1, if it has been synthesised.

        One of its variations is picked at random, never the same one twice running.
        """
        if takes := [take for take in self._takes.get(name, ()) if take is not self._last_take]:
            self._last_take = self._rng.choice(takes)
            sound = pygame.mixer.Sound(buffer=self._last_take)
            sound.set_volume(volume)
            sound.play()

    def close(self) -> None:
        """Stop all sounds, because `pygame.quit` hangs for ever if one ends while it runs."""
        if self._synthesis_thread and pygame.mixer.get_init():
            pygame.mixer.stop()
