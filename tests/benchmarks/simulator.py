"""The simulator's speed and memory. It needs Linux.

python -m tests.benchmarks.simulator

Each figure is of a whole command, its start included. The real engine is the baseline.
"""

import os
import shlex
import subprocess
import sys
import time

from tests.support import ROOT

COUNTING = "--ramp 1,2,4,8,12 --indices 18"
SITTING_OUT_AND_TWO_HANDS = "--ramp '0, -1:1, 1:2, 2:2x4, 3:2x8, 4:2x12' --indices 18"
KO = "--system ko --ramp '1, -4:2, -2:4, 0:8, 2:12' --indices 18"
PLAN = f"plan --table vegas-strip --bankroll 10000 {COUNTING} --players 7 --jobs 1"
RUNS = [
    (300_000, "--table vegas-strip --jobs 1 --engine real"),
    (300_000, "--table classic --jobs 1"),
    (300_000, "--table no-dice --jobs 1"),
    (50_000_000, "--table vegas-strip --jobs 1"),
    (50_000_000, f"--table vegas-strip --jobs 1 {COUNTING}"),
    (50_000_000, f"--table vegas-strip --jobs 1 {SITTING_OUT_AND_TWO_HANDS}"),
    (50_000_000, f"--table vegas-strip --jobs 1 {KO}"),
    (50_000_000, f"--table single-deck --jobs 1 {COUNTING}"),
    (10_000_000, f"--table vegas-strip --jobs 1 {COUNTING} --players 7"),
    (300_000_000, f"--table vegas-strip {COUNTING}"),
]


def measure(arguments):
    """Run a command, and return its seconds and the most megabytes in any of its processes."""
    command = [sys.executable, "main.py", *shlex.split(arguments)]
    start = time.perf_counter()
    child = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def main():
    for rounds, options in RUNS:
        seconds, megabytes = measure(f"simulate --rounds {rounds} {options}")
        speed = rounds / seconds
        print(f"{options}: {speed:,.0f} rounds a second, at most {megabytes:.0f} MB in a process")
    seconds, megabytes = measure(PLAN)
    print(f"{PLAN}: {seconds:.1f} seconds, at most {megabytes:.0f} MB in a process")


if __name__ == "__main__":
    main()
