"""The `course` command lists the course's steps at a table, and how a player has done in each."""

from argparse import Namespace
from contextlib import closing, suppress

from game.cli.common import named_table, report, tell
from game.course import words
from game.course.progress import StepRecord, records_of
from game.errors import BadInput
from game.rules import Rules
from game.store import course, waiting
from game.store.database import FAULTS, JournalFile
from game.store.plans import PlansFile, plan_among
from game.store.queries import latest_round
from game.store.settings import Settings, SettingsFile
from game.store.tables import remembered_table
from game.tables.built_ins import USUAL_CASINO_TABLE, built_in, is_house_game
from game.text import player_name


def run(options: Namespace) -> list[str]:
    """Return each step with the player's tries, best score and pass, as text or JSON."""
    settings = SettingsFile(tell).load()
    rules = _table(options, settings)
    name = player_name(options.name or _last_player() or settings.name)
    system = plan_among(PlansFile(tell).load(), name, rules, settings).counting.system
    records = records_of(course.kept(name).values(), rules, system).values()
    steps = [
        {"id": each.step, "tries": each.tries, "best": each.best_share, "passed": each.is_passed}
        for each in records
    ]
    lines = [
        f"{each.step:<13}{words.step_title(each.step, rules):<25}{_result(each)}"
        for each in records
    ]
    return report(
        options, {"steps": steps}, "\n".join([f"{name}’s course at {rules.name}", "", *lines])
    )


def _result(record: StepRecord) -> str:
    tries = f" ({record.tries:,} {'try' if record.tries == 1 else 'tries'})"
    return words.standing(record) + (tries if record.tries else "")


def _last_player() -> str:
    """Return the name of whoever last played a round or tried a step, or "" if nobody has."""
    latest = [course.latest_start(), *((new.row.time, new.row.player) for new in waiting.rounds())]
    # A journal that cannot be read is no reason to withhold the course.
    with suppress(*FAULTS, ValueError, TypeError):
        if journal := JournalFile().open_to_read():
            with closing(journal):
                latest.append(latest_round(journal))
    return max(latest, key=lambda each: each[0])[1]


def _table(options: Namespace, settings: Settings) -> Rules:
    """Return the table that `--table` names, or else the one that the course is set to."""
    if options.table is None:
        picked = remembered_table(settings.course_table)
        return built_in(USUAL_CASINO_TABLE) if is_house_game(picked) else picked
    if is_house_game(rules := named_table(options.table)):
        raise BadInput(words.NOT_A_CASINO.format(rules.name))
    return rules
