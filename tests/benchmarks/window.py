"""The game beside a blank pygame-ce loop, in a real window. It needs Linux and a 4K screen:

xvfb-run -s "-screen 0 3840x2160x24" dbus-run-session python -m tests.benchmarks.window [NAME ...]

The names are launch, frames, idle, sound, planner, course, reader, memory and company.
Each runs in a process of its own. `sound` needs Debian's pulseaudio and pulseaudio-utils.
The session bus gives accesskit something to connect to, as on a desktop.
"""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager, nullcontext
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from game import built_in
from game.counting.systems import SYSTEMS
from game.course.steps import steps_for
from game.tables.built_ins import BUILT_IN, is_house_game

ROOT = Path(__file__).parents[2]

BLANK = """
import pygame
pygame.display.init()
window = pygame.Window("Blank", (1600, 900))
window.get_surface().fill("darkgreen")
window.flip()
print("drawn", flush=True)
"""
#: This hooks pygame and none of the game's modules, so that they load as in a real launch.
FIRST_FRAME = """
import pygame, main
class Window(pygame.Window):
    def flip(self):
        super().flip()
        print("drawn", flush=True)
        pygame.event.post(pygame.Event(pygame.QUIT))
pygame.Window = Window
main.main(["--size", "1600x900"])
"""


def seconds_to_draw(code):
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", code], cwd=ROOT, stdout=subprocess.PIPE) as child:
        assert child.stdout.readline().strip() == b"drawn"
        seconds = time.perf_counter() - start
        child.communicate()
    return seconds


def probe(name, *arguments):
    command = [sys.executable, "-m", "tests.benchmarks.probes", name, *map(str, arguments)]
    # A folder of its own, or one probe would value the rounds that another left in the journal.
    with TemporaryDirectory() as home:
        env = os.environ | {"BLACKJACK_HOME": home}
        return json.loads(subprocess.check_output(command, cwd=ROOT, env=env))


def launch():
    pairs = [(seconds_to_draw(BLANK), seconds_to_draw(FIRST_FRAME)) for _ in range(15)]
    blank, ours = (1000 * median(times) for times in zip(*pairs, strict=True))
    print(f"launch: {ours:.0f} ms, blank {blank:.0f} ms, {ours / blank:.1f}x (target 2.3x)")


def frames():
    for size, target in (("1920x1080", 8), ("3840x2160", 2.5)):
        blank, ours = probe("blank_frame", size), probe("frames", size)
        print(
            f"frames at {size}: 99th percentile {ours['p99']:.1f} ms, "
            f"blit and flip {blank:.1f} ms, "
            f"{ours['p99'] / blank:.1f}x (target {target}x); median {ours['median']:.1f} ms, "
            f"worst {ours['worst']:.0f} ms, {ours['count']} frames"
        )
    print(f"dragging the edge near 1920x1080: median frame {probe('dragging'):.1f} ms")


def idle():
    print(
        f"CPU while waiting: {probe('idle'):.2f}% of a core; blank 60 Hz loop "
        f"{probe('blank_idle', 'draw'):.2f}%, "
        f"or {probe('blank_idle', 'poll'):.2f}% if it only polls"
    )


@contextmanager
def sound_server():
    """Run a PulseAudio server of our own that plays to no hardware, and yield its process id."""
    with TemporaryDirectory() as folder:
        socket = Path(folder, "socket")
        modules = (
            "module-null-sink",
            f"module-native-protocol-unix socket={socket} auth-anonymous=1",
        )
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={m}" for m in modules)]
        private = {"HOME": folder, "XDG_RUNTIME_DIR": folder, "XDG_CONFIG_HOME": folder}
        chosen = {"PULSE_SERVER": f"unix:{socket}", "SDL_AUDIODRIVER": "pulseaudio"}
        with (
            patch.dict(os.environ, private | chosen),
            subprocess.Popen(command, stderr=subprocess.DEVNULL) as server,
        ):
            try:
                while not socket.exists():
                    assert server.poll() is None, "PulseAudio did not start"
                    time.sleep(0.05)
                yield server.pid
            finally:
                server.terminate()


def sound():
    with sound_server() as server:
        for device in ("closed", "open"):
            game, pulse = probe("idle_with_sound", server, device)
            print(f"CPU while waiting, device {device}: game {game:.2f}%, PulseAudio {pulse:.2f}%")
        found = probe("sound_after_silence")
        print(
            f"a sound after a silence: {found['heard']:.0%} of it heard; worst gap between frames "
            f"{found['opening']:.0f} ms as the device opens, {found['closing']:.0f} ms as it closes"
        )


def planner():
    for table in ("vegas-strip", "classic"):
        found = probe("planner", table)
        print(
            f"planner at {table}: first answer in {found['waited']:.1f} s (target 3), "
            f"bets suggested {found['suggested']:.1f} s later (target 3), "
            f"worst frame {found['worst']:.0f} ms"
        )


def course():
    waits = {
        (table, step): probe("course", table, step)
        for table in BUILT_IN
        if not is_house_game(built_in(table))
        for step in steps_for(built_in(table), SYSTEMS["hi-lo"])
    }
    for screen in ("map", "lesson", "test"):
        seconds = {place: found[screen] for place, found in waits.items()}
        table, step = slowest = max(seconds, key=seconds.get)
        print(
            f"the course's {screen}: median {median(seconds.values()):.2f} s, "
            f"at worst {seconds[slowest]:.2f} s (target 1), for {step} at {table}"
        )


@contextmanager
def without_accesskit():
    """Make accesskit fail to load in the probes that start meanwhile."""
    with TemporaryDirectory() as folder, patch.dict(os.environ, PYTHONPATH=folder):
        Path(folder, "accesskit.py").write_text("raise ImportError", encoding="utf-8")
        yield


def reader():
    for name, setting in (("with", nullcontext), ("without", without_accesskit)):
        with setting():
            launch_ms = 1000 * median(seconds_to_draw(FIRST_FRAME) for _ in range(15))
            print(
                f"no screen reader running, {name} accesskit: launch {launch_ms:.0f} ms; "
                f"99th percentile frame {probe('frames', '1920x1080')['p99']:.1f} ms; "
                f"CPU while waiting {probe('idle'):.2f}%; "
                f"{probe('memory')['2000 hands']:.0f} MB after 2,000 hands"
            )


def memory():
    print("memory at 1280x720, MB:", ", ".join(f"{k} {v:.0f}" for k, v in probe("memory").items()))


def company():
    for seats in (1, 7):
        found = probe("frames", "1920x1080", seats)
        print(
            f"{seats} seated, at 1080p: 99th percentile {found['p99']:.1f} ms, worst "
            f"{found['worst']:.0f} ms (target 16), {found['over_16']} of {found['count']} over; "
            f"CPU while waiting {probe('idle', seats):.2f}%"
        )
    readings = probe("memory", 7).items()
    print("7 seated, MB (target 200):", ", ".join(f"{k} {v:.0f}" for k, v in readings))


@contextmanager
def bench():
    with TemporaryDirectory() as home:
        os.environ.update(
            BLACKJACK_HOME=home,
            PYGAME_HIDE_SUPPORT_PROMPT="1",
            OPENBLAS_NUM_THREADS="1",
            SDL_AUDIODRIVER="dummy",
            # Or SDL presents through software OpenGL, which would swamp what we measure.
            SDL_FRAMEBUFFER_ACCELERATION="0",
        )
        # An installed game has its bytecode, so let this one have it too.
        os.environ["PYTHONPYCACHEPREFIX"] = home
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        yield


if __name__ == "__main__":
    with bench():
        for benchmark in (launch, frames, idle, sound, planner, course, reader, memory, company):
            if benchmark.__name__ in sys.argv[1:] or not sys.argv[1:]:
                benchmark()
