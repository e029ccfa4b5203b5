"""The single measurements that `window.py` runs. Each prints its result as JSON."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryFile

import numpy as np
import pygame

from game import Move, Phase, built_in
from game.cli.arguments import parser
from game.course.steps import Step
from scenes.core import playback
from scenes.planner.window import Planner
from scenes.shell.launch import launched
from scenes.shell.loop import Loop

IDLE_SECONDS = 10
ALONE = "--cards", "10 9 9 8 A 9 K 7 8 6 8 10"
#: Every one of the seven seats gets a pair to split, against a 6.
FULL_TABLE = "--table", "tests/benchmarks/rich-casino.toml", "--players", "7"
SPLITS = "--cards", "8 2 3 8 7 6 9 6 8 2 3 8 7 6 9 10 8 3 2 8"


def seating(seats):
    return FULL_TABLE if seats == "7" else ()


@contextmanager
def seated(size, *options):
    sys.setswitchinterval(0.001)  # as `play` does
    table = Path(__file__).with_name("rich.toml")
    arguments = ["--name", "Ada", "--seed", "1", "--table", str(table), "--size", size, *options]
    with launched(parser().parse_args(arguments)) as app:
        yield app, Loop(app)


def run_for(loop, seconds, period=0.0):
    end = time.perf_counter() + seconds
    while time.perf_counter() < end:
        time.sleep(period := loop.frame(period))


def next_key(app):
    """Presses the key that a simple player would."""
    view = app.navigator.session.view
    key = pygame.K_RETURN
    if view.phase is Phase.PLAYER_TURN:
        key = pygame.K_h if view.live_hands[0].total < 17 else pygame.K_s
        key = pygame.K_p if Move.SPLIT in view.legal_moves else key
        key = pygame.K_n if Move.DECLINE in view.legal_moves else key
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=key, mod=0))


def blank_window(size):
    pygame.display.init()
    window = pygame.Window("Blank", tuple(map(int, size.split("x"))))
    return window, window.get_surface()


def blank_frame(size):
    window, screen = blank_window(size)
    picture, times = screen.copy(), []
    for _ in range(400):
        start = time.perf_counter()
        pygame.event.get()
        screen.blit(picture)
        window.flip()
        times.append(time.perf_counter() - start)
    return 1000 * median(times)


def frames(size, seats="1"):
    """Every frame from a key press until all is still: ten hands, with a blackjack and a split."""
    times = []
    with seated(size, *seating(seats), *(SPLITS if seats == "7" else ALONE)) as (app, loop):
        run_for(loop, 3)  # the shuffle
        while app.navigator.session.view.statistics.played < 10:
            run_for(loop, 0.5)  # the player thinks
            next_key(app)
            while True:
                start = time.perf_counter()
                period = loop.frame(max(1 / 120, times[-1] / 1000 if times else 0))
                times.append(1000 * (time.perf_counter() - start))
                time.sleep(max(0, start + period - time.perf_counter()))
                if loop.still:
                    break
    p99 = quantiles(times, n=100)[98]
    return {
        "p99": p99,
        "median": median(times),
        "worst": max(times),
        "count": len(times),
        "over_16": sum(each > 16 for each in times),
    }


def dragging():
    times = []
    with seated("1920x1080") as (app, loop):
        run_for(loop, 1)
        for step in range(100):
            app.context.display.window.size = 1920 - 4 * step, 1080 - 2 * step
            start = time.perf_counter()
            loop.frame(1 / 60)
            times.append(time.perf_counter() - start)
    return 1000 * median(times)


def planner(table):
    """With index plays that are not known yet: the waits for an answer and for bets, and frames."""
    with seated("1920x1080", "--table", table) as (app, loop):
        app.context.change(count=True, index_plays=18, ramp=(1, 2, 4, 8, 12))
        run_for(loop, 3)
        times = []

        def until(*words):
            start = time.perf_counter()
            while not any(each.text.startswith(words) for each in app.context.canvas.captions):
                before = time.perf_counter()
                period = loop.frame(1 / 60)
                times.append(1000 * (time.perf_counter() - before))
                time.sleep(period)
            return time.perf_counter() - start

        app.context.stack.push(window := Planner(app.context, "Ada", app.navigator.current.rules))
        waited = until("typical")
        times.clear()
        button = next(
            w for w in window.controls.widgets if getattr(w, "label", "") == "Suggest bets"
        )
        button.activate()
        suggested = until("These bets win", "No b")
    return {"waited": waited, "suggested": suggested, "worst": max(times)}


def seconds_until_drawn(app, loop, action):
    """Do `action`, and return the seconds until all the work that it starts is on the screen."""
    start = time.perf_counter()
    action()
    loop.frame(1 / 60)
    while app.context.jobs.busy:
        time.sleep(1 / 60)
        loop.frame(1 / 60)
    return time.perf_counter() - start


def course(table, step_name):
    """Return the seconds that the map, one step's lesson and its test each take to open."""
    step = Step(step_name)
    with seated("1920x1080") as (app, loop):
        app.context.change(course_table=table)
        run_for(loop, 1)
        waits = {"map": seconds_until_drawn(app, loop, app.navigator.open_course)}
        ways = app.context.stack.top._student_at(built_in(table)).ways
        waits["lesson"] = seconds_until_drawn(app, loop, lambda: ways.open_lesson(step))
        waits["test"] = seconds_until_drawn(app, loop, lambda: ways.begin_test(step))
    return waits


def share_of_a_core(work):
    start = time.process_time()
    work()
    return 100 * (time.process_time() - start) / IDLE_SECONDS


def idle(seats="1"):
    with seated("1280x720", *seating(seats)) as (_, loop):
        run_for(loop, 6)
        return share_of_a_core(lambda: run_for(loop, IDLE_SECONDS))


def cpu_seconds(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def idle_with_sound(server, device):
    """Return the game's and the server's shares of a core, in the silence after a sound."""
    silence = playback.SILENCE_SECONDS
    if device == "open":
        playback.SILENCE_SECONDS = float("inf")
    with seated("1280x720") as (app, loop):
        run_for(loop, 4)
        app.context.play_sound("chips")
        run_for(loop, silence + 3)
        assert bool(pygame.mixer.get_init()) == (device == "open")
        before = cpu_seconds(server)
        game = share_of_a_core(lambda: run_for(loop, IDLE_SECONDS))
        return game, 100 * (cpu_seconds(server) - before) / IDLE_SECONDS


def worst_gap(loop, seconds):
    """Return the most milliseconds from one frame to the next, with frames asked for at once."""
    starts = [time.perf_counter()]
    while starts[-1] < starts[0] + seconds:
        loop.frame(0.001)
        time.sleep(0.001)
        starts.append(time.perf_counter())
    return 1000 * np.diff(starts).max()


def energy(samples):
    return np.square(np.frombuffer(samples, np.int16), dtype=float).sum()


def sound_after_silence():
    """Record what the server plays of a sound for which the device has to be opened."""
    record = ["parec", "-d", "null.monitor", "--rate=44100", "--channels=1", "--latency-msec=20"]
    with seated("1280x720") as (app, loop), TemporaryFile() as tape:
        run_for(loop, 4 + playback.SILENCE_SECONDS)
        with subprocess.Popen(record, stdout=tape) as recorder:
            run_for(loop, 3)
            assert not pygame.mixer.get_init()
            app.context.playback.play("deal", 1)
            opening = worst_gap(loop, 2)
            closing = worst_gap(loop, playback.SILENCE_SECONDS)
            recorder.terminate()
        tape.seek(0)
        heard = energy(tape.read()) / energy(app.context.playback.speaker._last_take)
    return {"heard": heard, "opening": opening, "closing": closing}


def blank_idle(mode):
    window, screen = blank_window("1280x720")
    clock = pygame.Clock()

    def loop():
        for _ in range(60 * IDLE_SECONDS):
            pygame.event.get()
            if mode == "draw":
                screen.fill("darkgreen")
                window.flip()
            clock.tick(60)

    return share_of_a_core(loop)


def megabytes(field="VmRSS"):
    return int(re.search(rf"{field}:\s+(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def memory(seats="1"):
    readings = {}
    with seated("1280x720", "--speed", "instant", *seating(seats)) as (app, loop):
        run_for(loop, 2)
        readings["at the start"] = megabytes()
        for rounds in (500, 1000, 2000) if seats == "1" else (150, 300, 600):
            while app.navigator.session.view.statistics.played < rounds:
                next_key(app)
                for _ in range(3):
                    loop.frame(1)
            readings[f"{rounds} hands"] = megabytes()
        for resizes in range(1, 201):
            app.context.display.window.size = 1280 - 3 * (-resizes % 50), 720 - 2 * (-resizes % 50)
            for _ in range(4):
                loop.frame(1)
            if resizes % 100 == 0:
                readings[f"{resizes} resizes"] = megabytes()
    return readings | {"peak": megabytes("VmHWM")}


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
