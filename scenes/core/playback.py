"""This module plays sounds in the background, and has the audio device open only around them.

An open device costs processor time, in the game and in the sound server, and keeps Windows awake.
"""

from functools import partial
from time import monotonic

from scenes.core.jobs import Job, Jobs, Lane
from sprites.audio.sound import Speaker

#: The device is closed this long after the last sound began. It is longer than any sound.
SILENCE_SECONDS = 5


class Playback:
    """Playback gives a speaker its orders as jobs, so that no frame waits for the device."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self.speaker = Speaker()
        self._preparing: Job[None] | None = None
        #: When to close the device, or None if it is closed. Sound goes by the real clock.
        self._closes_at: float | None = None

    def prepare(self) -> None:
        """Have the sounds made. Later calls do nothing."""
        if not self._preparing:
            self._preparing = self._jobs.submit(Lane.SOUND, "Making sounds", self.speaker.prepare)

    def play(self, name: str, volume: float) -> None:
        """Play a sound at a volume from 0 to 1, unless the sounds are still being made."""
        if self._preparing and self._preparing.done:
            self._jobs.submit(
                Lane.SOUND, "Playing a sound", partial(self.speaker.play, name, volume)
            )
            self._closes_at = monotonic() + SILENCE_SECONDS

    def update(self, *, mute: bool) -> None:
        """Have the device closed if the game is muted, or has been silent for long enough."""
        if self._closes_at is not None and (mute or monotonic() >= self._closes_at):
            self.stop()

    def stop(self) -> None:
        """Stop all sounds and close the device, in the background. The next sound reopens it."""
        self._closes_at = None
        self._jobs.submit(Lane.SOUND, "Stopping the sound", self.speaker.close)
