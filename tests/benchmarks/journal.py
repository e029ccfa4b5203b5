"""This times the launch, the windows and the migration with up to a million recorded rounds.

xvfb-run -s "-screen 0 3840x2160x24" python -m tests.benchmarks.journal
"""

import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from statistics import median
from threading import Thread

from game import built_in
from game.store import schema
from game.store.database import JournalFile, journal_path
from game.store.journal import Journal
from game.store.queries import Rounds
from scenes.journal.round_log import RoundLog
from scenes.review.round_list import Review
from scenes.statistics.window import StatisticsDialog
from scenes.windows.progress import Progress
from tests.benchmarks.probes import run_for, seated
from tests.benchmarks.window import FIRST_FRAME, bench, seconds_to_draw
from tests.support.journals import fill, rounds

ROUNDS = 100_000
#: This many different rounds are really played, and then repeated.
PLAYED = 500
WAITING = ("Reading the journal...", "Working out this table’s chart...", "Working out the odds...")


#: This launches the game, opens Review, and reports once its page and the records have come.
FILLED = """
import time
from game.cli.arguments import parser
from scenes.review.round_list import Review
from scenes.shell.launch import launched
from scenes.shell.loop import Loop
with launched(parser().parse_args(["--name", "Ada", "--size", "1600x900"])) as app:
    loop = Loop(app)
    loop.frame(0)
    app.context.stack.push(review := Review(app.context, app.navigator.current))
    while not (review._page and app.navigator.session.person.records.longest_game):
        time.sleep(min(loop.frame(0.01), 1 / 60))
    print("drawn", flush=True)
"""


def stock(count):
    """Replace the journal with one at version 1 that repeats a real, valued game."""
    path = journal_path()
    sample = path.with_name("sample.sqlite3")
    if not sample.exists():
        fill(rounds(built_in("classic"), PLAYED))
        path.rename(sample)
    for old in path.parent.glob("journal.*"):
        old.unlink()
    with closing(sqlite3.connect(path)) as journal, journal:
        journal.executescript(";".join([*schema.MIGRATIONS[0], "PRAGMA user_version = 1"]))
        columns = ", ".join(name for _, name, *_ in journal.execute("PRAGMA table_info(rounds)"))
        columns = columns.removeprefix("id, ")
        journal.execute("ATTACH ? AS sample", (str(sample),))
        journal.execute("INSERT INTO tables SELECT * FROM sample.tables")
        journal.execute("INSERT INTO habits SELECT * FROM sample.habits")
        for _ in range(count // PLAYED):
            journal.execute(f"INSERT INTO rounds ({columns}) SELECT {columns} FROM sample.rounds")


def megabytes():
    return f"{journal_path().stat().st_size / 2**20:.0f} MB"


def seconds_to_close(work):
    """Return how long closing the journal takes, a moment after `work` has begun on it."""
    journal = Journal(print)
    thread = Thread(target=work, args=(journal,))
    thread.start()
    time.sleep(0.2)
    start = time.perf_counter()
    journal.close()
    thread.join()
    return time.perf_counter() - start


def migrate_unchecked(journal):
    journal._checked = True  # so that the migration is what gets interrupted
    journal.inspect()


def migration():
    size, start, cpu = megabytes(), time.perf_counter(), time.process_time()
    JournalFile().open_to_write().close()
    print(
        f"  migration: {time.perf_counter() - start:.1f} s, {time.process_time() - cpu:.1f} s "
        f"of CPU, from {size} to {megabytes()}"
    )


def quitting(during, work):
    print(f"  closing during {during}: {1000 * seconds_to_close(work):.0f} ms")


def filling():
    seconds = median(seconds_to_draw(FILLED) for _ in range(5))
    print(f"  from launch to records and Review's first page: {1000 * seconds:.0f} ms")


def windows():
    for kind in (StatisticsDialog, Review, Progress):
        with seated("1920x1080") as (app, loop):
            run_for(loop, 2)
            start, opened = time.perf_counter(), None
            seat, session = app.navigator.current, app.navigator.session
            given = {
                StatisticsDialog: (seat, session, print),
                Review: (seat,),
                Progress: (*seat[:2], print),
            }
            app.context.stack.push(kind(app.context, *given[kind]))
            if kind is StatisticsDialog:
                app.context.stack.top._of_all_games.step(1)
            loop._stale = True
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
        app.context.service(RoundLog).erase(answers.append)
        while not answers:
            before = time.perf_counter()
            loop.frame(1 / 60)
            times.append(time.perf_counter() - before)
            time.sleep(1 / 60)
    print(f"  erase: {time.perf_counter() - start:.1f} s, worst frame {1000 * max(times):.0f} ms")


if __name__ == "__main__":
    with bench():
        measure("no rounds")
        print(f"{PLAYED:,} rounds, as a baseline:")
        stock(PLAYED)
        migration()
        filling()
        stock(ROUNDS)
        JournalFile().open_to_write().close()
        measure(f"{ROUNDS:,} rounds, {megabytes()}")
        print(f"{10 * ROUNDS:,} rounds:")
        stock(10 * ROUNDS)
        quitting("a migration", migrate_unchecked)
        migration()
        filling()
        quitting("the check", Journal.inspect)
        quitting("a read", lambda journal: journal.read(Rounds("Ada").account))
        history()
        erasing()
