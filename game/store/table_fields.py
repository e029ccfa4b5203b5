"""This module stores a table's rules as JSON text, and reads them back."""

import json
from contextlib import suppress
from functools import lru_cache

from game.rules import KINDS, Rules
from game.store.stored_json import parse_json
from game.tables import fields_of, rules_from


def rules_text(rules: Rules) -> str:
    """Return a table's rules as JSON.

    Fields that have their default are left out, so that a release that lacks them can read it.
    """
    usual = fields_of(Rules()).items()
    fields = {key: value for key, value in fields_of(rules).items() if (key, value) not in usual}
    return json.dumps(fields | {"name": rules.name}, sort_keys=True)


@lru_cache(maxsize=256)
def rules_of(text: str) -> Rules:
    """Return the rules in JSON text. A missing field has its default; an unknown one is ignored."""
    return rules_from({key: value for key, value in parse_json(text).items() if key in KINDS})


def rules_if_known(text: str) -> Rules | None:
    """Return the rules in JSON text, or None if this release cannot read or play them."""
    with suppress(ValueError, TypeError, AttributeError):
        return rules_of(text)
    return None
