"""What a command has to say, in both of its forms."""

import json
from argparse import Namespace
from typing import Any

from game.rules import Rules
from game.store.history import any_table
from game.tables import DEFAULT, built_in


def report(options: Namespace, data: dict[str, Any], text: str) -> list[str]:
    return [f"{json.dumps(data) if options.json else text}\n"]


def chosen_table(options: Namespace) -> Rules:
    return built_in(DEFAULT) if options.table is None else any_table(options.table)
