"""The launch and the windows with 100,000 rounds in the journal, then the worst of 1,000,000.

xvfb-run -s "-screen 0 3840x2160x24" python -m tests.benchmarks.journal
"""

import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from statistics import median

from game import built_in
from game.store.database import journal_path
from scenes.review.round_list import Review
from scenes.windows.progress import Progress
from scenes.windows.statistics import StatisticsDialog
from tests.benchmarks.probes import run_for, seated
from tests.benchmarks.window import FIRST_FRAME, bench, seconds_to_draw
from tests.support.journals import fill, rounds

ROUNDS, PLAYED = 100_000, 500
WAITING = ("Reading the journal...", "Working out this table’s chart...", "Working out the odds...")


def stock(count):
    """Real, valued rounds, copied over and over."""
    if not journal_path().exists():
        fill(rounds(built_in("classic"), PLAYED))
    with closing(sqlite3.connect(journal_path())) as journal, journal:
        columns = ", ".join(
            row[1] for row in journal.execute("PRAGMA table_info(rounds)") if row[0]
        )
        (present,) = journal.execute("SELECT count(*) FROM rounds").fetchone()
        for _ in range((count - present) // PLAYED):
            journal.execute(
                f"INSERT INTO rounds ({columns}) SELECT {columns} FROM rounds WHERE id <= {PLAYED}"
            )


def windows():
    for kind in (StatisticsDialog, Review, Progress):
        with seated("1920x1080") as (app, loop):
            run_for(loop, 2)
            start, opened = time.perf_counter(), None
            seat, session = app.navigator.seat, app.navigator.session
            given = {
                StatisticsDialog: (session, print),
                Review: (seat,),
                Progress: (*seat[:2], print),
            }
            app.context.stack.push(kind(app.context, *given[kind]))
            if kind is StatisticsDialog:
                app.context.stack.top.controls.widgets[0].step(1)  # to all of the player's games
            app.context.has_news = True
            while not opened or any(each.text in WAITING for each in app.context.canvas.captions):
                period = loop.frame(0.01)
                opened = opened or time.perf_counter() - start
                time.sleep(min(period, 1 / 60))
            filled = time.perf_counter() - start
            print(f"  {kind.__name__}: open in {1000 * opened:.0f} ms, full in {1000 * filled:.0f}")


def measure(title):
    print(
        f"{title}: launch {1000 * median(seconds_to_draw(FIRST_FRAME) for _ in range(15)):.0f} ms"
    )
    windows()


def history():
    code = (
        "import sys, main; main.main(['history', sys.argv[1]]);"
        "sys.exit(next(line for line in open('/proc/self/status') if 'VmHWM' in line).strip())"
    )
    for form in ("--json", "--csv"):
        start, quiet = (
            time.perf_counter(),
            {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE},
        )
        peak = subprocess.run([sys.executable, "-c", code, form], check=False, **quiet).stderr
        print(f"  {form}: {time.perf_counter() - start:.1f} s, {int(peak.split()[1]) >> 10} MB")


def erasing():
    with seated("1920x1080") as (app, loop):
        run_for(loop, 2)
        answers, times, start = [], [], time.perf_counter()
        app.context.log.erase(answers.append)
        while not answers:
            before = time.perf_counter()
            loop.frame(1 / 60)
            times.append(time.perf_counter() - before)
            time.sleep(1 / 60)
    print(f"  erase: {time.perf_counter() - start:.1f} s, worst frame {1000 * max(times):.0f} ms")


if __name__ == "__main__":
    with bench():
        measure("no rounds")
        stock(ROUNDS)
        measure(f"{ROUNDS:,} rounds, {journal_path().stat().st_size / 2**20:.0f} MB")
        stock(10 * ROUNDS)
        print(f"{10 * ROUNDS:,} rounds:")
        history()
        erasing()
