"""This package holds the built-in tables, reads table files and shorthand, and words the rules."""

from game.tables.built_ins import BUILT_IN, DEFAULT, built_in, rules_from
from game.tables.fields import fields_of
from game.tables.files import read_table
from game.tables.shorthand import from_shorthand, shorthand_of

__all__ = [
    "BUILT_IN", "DEFAULT", "built_in", "fields_of", "from_shorthand", "read_table", "rules_from",
    "shorthand_of",
]  # fmt: skip
