"""`simulate`: play many rounds by the chart."""

import os
import secrets
from argparse import Namespace
from contextlib import closing
from threading import RLock

from tqdm import tqdm

from game.cli.report import chosen_table, report
from game.coach.simulation import Tally, simulate
from game.coach.studies import study_of

_MOST_JOBS = 60  # Windows can wait on no more processes than this


def run(options: Namespace) -> list[str]:
    rules = chosen_table(options)
    seed = secrets.randbelow(10**9) if options.seed is None else options.seed
    jobs = min(options.jobs or os.cpu_count() or 1, _MOST_JOBS)
    tally = Tally()
    tqdm.monitor_interval = 0  # its thread would be running when the workers are forked
    tqdm.set_lock(RLock())  # a kill would leak its own, which is between processes
    with (
        tqdm(
            total=options.rounds, unit=" rounds", unit_scale=True, leave=False, disable=None
        ) as bar,
        closing(simulate(rules, study_of(rules).chart, options.rounds, seed, jobs)) as batches,
    ):
        for batch in batches:
            tally = tally.plus(batch)
            bar.update(batch.rounds)
    data = {"rounds": tally.rounds, "player_ev": tally.player_ev, "stderr": tally.stderr}
    text = (
        f"{rules.name}: {tally.rounds:,} rounds by the chart, with seed {seed}\n"
        f"The player made {tally.player_ev:+.5f} per unit bet (standard error {tally.stderr:.5f})."
    )
    return report(options, data, text)
