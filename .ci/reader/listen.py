"""Listens to the real game through AT-SPI, and plays it with real keys. `check` runs this.

With -v it prints all that it hears.
"""

import subprocess
import sys
import time
from contextlib import contextmanager

import by_ear
import pyatspi
from gi.repository import GLib

#: The game has finished speaking once it has been silent for this many seconds.
SILENCE = 1.2
PATIENCE = 30


class Ear:
    def __init__(self):
        self._heard = []
        self.focused = None
        pyatspi.Registry.registerEventListener(self._hear, "object:announcement")
        pyatspi.Registry.registerEventListener(self._follow, "object:state-changed:focused")

    def _hear(self, event):
        self._heard.append(event.any_data)

    def _follow(self, event):
        if event.detail1:
            self.focused = event.source

    def heard(self):
        """Waits for the game to speak and fall silent, and gives what it said."""
        deadline, count = time.monotonic() + PATIENCE, 0
        while time.monotonic() < deadline:
            while GLib.MainContext.default().iteration(may_block=False):
                pass
            if len(self._heard) > count:
                deadline, count = time.monotonic() + SILENCE, len(self._heard)
            time.sleep(0.02)
        heard, self._heard = " ".join(self._heard), []
        if "-v" in sys.argv:
            print(heard, flush=True)
        return heard

    def press(self, key):
        subprocess.run(["xdotool", "key", key], check=True)


@contextmanager
def game(*options):
    command = [".venv/bin/python", "main.py", "--seed", "1", "--speed", "instant", *options]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            find = "xdotool search --sync --onlyvisible --name Blackjack windowfocus"
            subprocess.run(find.split(), check=True, timeout=PATIENCE)
            yield
            assert process.poll() is None, "The game has stopped."
        finally:
            process.terminate()


def named(name):
    desktop = pyatspi.Registry.getDesktop(0)
    return pyatspi.findDescendant(desktop, lambda each: each and each.name == name)


def check_the_widgets(ear):
    """The focus, a field's text, and a button that the reader presses."""
    with game("--name", "Ada", "--table", "classic", "--cards", "TH 9S 6D 9C 4S"):
        ear.heard()
        assert (ear.focused.name, ear.focused.getRoleName()) == ("Bet", "entry")
        assert ear.focused.queryText().getText(0, -1) == "$20"
        ear.press("Return")
        ear.heard()
        assert named("Hit").getRole() == pyatspi.ROLE_PUSH_BUTTON
        named("Hit").queryAction().doAction(0)
        assert "You: 4 of spades, total 20." in ear.heard()
        ear.press("F3")
        assert ear.heard().startswith("You: 10 of hearts, 6 of diamonds and 4 of spades, total 20.")


def main():
    switch_on = (
        "dbus-send --session --print-reply --dest=org.a11y.Bus /org/a11y/bus"
        " org.freedesktop.DBus.Properties.Set string:org.a11y.Status string:IsEnabled"
        " variant:boolean:true"
    )
    subprocess.run(switch_on.split(), check=True, stdout=subprocess.DEVNULL)
    ear = Ear()
    check_the_widgets(ear)
    for play, options in (
        (by_ear.play_a_round, ()),
        (by_ear.play_todays_ten, ("--name", "Ada", "--daily")),
        (by_ear.take_the_first_lesson, ("--name", "Ada", "--learn", "game")),
    ):
        with game(*options):
            play(ear)
        print(f"Through AT-SPI: {play.__name__.replace('_', ' ')}", flush=True)


main()
