"""The simulator's speed and memory. It needs Linux.

python -m tests.benchmarks.simulator

Each figure is of a whole command, its start included. The real engine is the baseline.
"""

import os
import subprocess
import sys
import time

from tests.support import ROOT

COUNTING = "--ramp 1,2,4,8,12 --indices 18"
RUNS = [
    (300_000, "--table vegas-strip --jobs 1 --engine real"),
    (300_000, "--table classic --jobs 1"),
    (300_000, "--table no-dice --jobs 1"),
    (50_000_000, "--table vegas-strip --jobs 1"),
    (50_000_000, f"--table vegas-strip --jobs 1 {COUNTING}"),
    (50_000_000, f"--table single-deck --jobs 1 {COUNTING}"),
    (10_000_000, f"--table vegas-strip --jobs 1 {COUNTING} --players 7"),
    (300_000_000, f"--table vegas-strip {COUNTING}"),
]


def measure(rounds, options):
    command = [sys.executable, "main.py", "simulate", "--rounds", str(rounds), *options.split()]
    start = time.perf_counter()
    child = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0
    speed, megabytes = rounds / (time.perf_counter() - start), usage.ru_maxrss / 1024
    print(f"{options}: {speed:,.0f} rounds a second, at most {megabytes:.0f} MB in a process")


if __name__ == "__main__":
    for run in RUNS:
        measure(*run)
