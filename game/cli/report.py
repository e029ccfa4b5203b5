"""What a command has to say, in both of its forms."""

import json
from argparse import Namespace
from typing import Any, NamedTuple

from game.rules import Rules
from game.store.tables import find_table
from game.tables import DEFAULT


class Report(NamedTuple):
    data: dict[str, Any]
    text: str

    def form(self, as_json: bool) -> str:
        return json.dumps(self.data) if as_json else self.text


def chosen_table(options: Namespace) -> Rules:
    return find_table(DEFAULT if options.table is None else options.table)
