"""This module makes the game's sounds from noise and sine waves.

Times are in seconds, and pitches in hertz.
"""

from collections.abc import Callable
from random import Random

import numpy as np
from numpy.typing import NDArray

#: Mono samples, at any amplitude.
Wave = NDArray[np.float64]
#: How many variations of each sound are made.
_TAKES_PER_SOUND = 4


class Synthesiser:
    """A synthesiser makes sounds at `rate` samples a second, a little different at each call."""

    def __init__(self, rate: int, rng: Random) -> None:
        self._rate, self._rng = rate, rng

    def _sample_times(self, seconds: float) -> Wave:
        """Return the time of each sample in a sound that lasts `seconds`."""
        return np.arange(int(seconds * self._rate), dtype=np.float64) / self._rate

    def _varied(self, value: float) -> float:
        """Return `value` changed at random by up to 12%, so that no two cards sound alike."""
        return value * self._rng.uniform(0.88, 1.12)

    def _rustle(self, seconds: float, pitch: float, rise: float) -> Wave:
        """Return noise around a pitch, which swells for `rise` seconds and then dies away."""
        time = self._sample_times(seconds)
        pitches = np.fft.rfftfreq(len(time), 1 / self._rate) + 1
        band = np.exp(-(np.log2(pitches / self._varied(pitch)) ** 2))
        white = np.frombuffer(self._rng.randbytes(len(time)), np.int8)
        noise = np.fft.irfft(np.fft.rfft(white) * band, len(time))
        wave: Wave = noise * np.minimum(time / rise, 1) * (1 - time / seconds) ** 3
        return wave / float(np.abs(wave).max())

    def _ring(self, seconds: float, pitch: float, *overtones: float) -> Wave:
        """Return a fading tone, with overtones that are given as multiples of its pitch."""
        time = self._sample_times(seconds)
        partials = (np.sin(2 * np.pi * pitch * n * time) / n**2 for n in (1, *overtones))
        wave: Wave = sum(partials) * np.minimum(time / 0.002, 1) * (1 - time / seconds) ** 4
        return wave

    def _mix(self, *parts: tuple[float, Wave]) -> Wave:
        """Return the sum of several waves, each given as (start in seconds, wave)."""
        placed = [(int(start * self._rate), wave) for start, wave in parts]
        mix = np.zeros(max(start + len(wave) for start, wave in placed))
        for start, wave in placed:
            mix[start : start + len(wave)] += wave
        return mix

    def deal(self) -> Wave:
        """Return the sound of a card that slides off the deck and lands."""
        landing = 0.5 * self._rustle(0.05, 600, 0.002)
        return self._mix((0, self._rustle(0.16, 3200, 0.03)), (self._varied(0.1), landing))

    def flip(self) -> Wave:
        """Return the sound of a card that is turned over."""
        snap = self._rustle(0.05, 1700, 0.001)
        return self._mix((0, 0.5 * self._rustle(0.09, 4200, 0.02)), (self._varied(0.09), snap))

    def sweep(self) -> Wave:
        """Return the sound of cards that are swept off the felt."""
        return self._rustle(0.38, 1500, 0.14)

    def shuffle(self) -> Wave:
        """Return the sound of a riffle shuffle."""
        starts = (0.2 + 0.55 * (n / 26) ** 0.85 for n in range(26))
        return self._mix(*((start, self._rustle(0.03, 2600, 0.001)) for start in starts))

    def _clack(self) -> Wave:
        """Return the sound of one clay chip on another: a click, and a very short ring."""
        ring = self._ring(0.022, self._varied(2300), 1.58, 2.37)
        body = self._rustle(0.03, 1100, 0.0005)
        return self._mix((0, self._rustle(0.018, 4200, 0.0003)), (0, 0.5 * body), (0, 0.3 * ring))

    def chips(self) -> Wave:
        """Return the sound of a chip that lands on a stack."""
        starts = 0.0, 0.045, 0.078, 0.1  # a chip settles in quickening bounces
        return self._mix(*((self._varied(t), 0.6**n * self._clack()) for n, t in enumerate(starts)))

    # A laptop's speaker plays little below 300 Hz, so every note lies above that.

    def _notes(self, interval: float, seconds: float, *pitches: float) -> Wave:
        """Return a note for each pitch, `interval` seconds apart and each `seconds` long."""
        rings = (self._ring(seconds, pitch, 2, 3) for pitch in pitches)
        return self._mix(*((interval * n, ring) for n, ring in enumerate(rings)))

    def win(self) -> Wave:
        """Return two rising notes."""
        return self._notes(0.09, 0.4, 659.25, 783.99)

    def loss(self) -> Wave:
        """Return two falling notes."""
        return self._notes(0.14, 0.4, 440.0, 349.23)

    def push(self) -> Wave:
        """Return two equal notes, for a tie."""
        return self._notes(0.13, 0.2, 523.25, 523.25)

    def blackjack(self) -> Wave:
        """Return a fanfare: a rising arpeggio, and then a shimmering chord."""
        run = self._notes(0.07, 0.45, 523.25, 659.25, 783.99, 1046.5)
        chord = self._notes(0.012, 0.95, 783.99, 1046.5, 1318.51, 2093.0)
        return self._mix((0, run), (0.3, 0.6 * chord), (0.28, 0.12 * self._rustle(0.8, 7000, 0.1)))

    def bell(self) -> Wave:
        """Return one stroke of a bell, for each of a tournament's last hands."""
        return self._ring(1.1, 880.0, 2.76, 5.4)

    def bust(self) -> Wave:
        """Return a knock on the rail, and a note that slides down."""
        time = self._sample_times(0.45)
        phase = 2 * np.pi * np.cumsum(np.linspace(self._varied(430), 300, len(time))) / self._rate
        voice = sum(np.sin(n * phase) / n for n in range(1, 5))
        sag = voice * np.minimum(time / 0.004, 1) * (1 - time / 0.45) ** 3
        knock = self._rustle(0.12, 520, 0.001)
        return self._mix(
            (0, 1.6 * knock), (0, 0.5 * self._rustle(0.02, 2200, 0.0005)), (0.01, 0.6 * sag)
        )


#: The method that makes each sound, and the sound's peak as a share of full scale.
_SOUNDS: dict[str, tuple[Callable[[Synthesiser], Wave], float]] = {
    "deal": (Synthesiser.deal, 0.24),
    "flip": (Synthesiser.flip, 0.26),
    "sweep": (Synthesiser.sweep, 0.13),
    "shuffle": (Synthesiser.shuffle, 0.2),
    "chips": (Synthesiser.chips, 0.26),
    "win": (Synthesiser.win, 0.16),
    "push": (Synthesiser.push, 0.14),
    "blackjack": (Synthesiser.blackjack, 0.28),
    "bell": (Synthesiser.bell, 0.16),
    "bust": (Synthesiser.bust, 0.29),
    "loss": (Synthesiser.loss, 0.16),
}


def takes(rate: int) -> dict[str, list[bytes]]:
    """Return a few variations of each sound by name, as 16-bit mono at `rate` samples a second."""
    synthesiser = Synthesiser(rate, Random(21))
    return {
        name: [_samples(make(synthesiser), peak) for _ in range(_TAKES_PER_SOUND)]
        for name, (make, peak) in _SOUNDS.items()
    }


def _samples(wave: Wave, peak: float) -> bytes:
    """Return a wave as 16-bit samples, scaled so that its loudest is `peak` of full scale."""
    return bytes((wave * (32767 * peak / np.abs(wave).max())).astype(np.int16))
