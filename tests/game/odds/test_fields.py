"""No field of a table can be forgotten by the odds."""

from dataclasses import replace

import pytest

from game import Rules
from game.kinds import DOLLARS, LIMIT, SHARE, SWITCH, TEXT
from game.odds.analysis import IRRELEVANT
from game.odds.basic_strategy import _survey
from game.rules import KINDS
from tests.support.playing import rules

CASINO = rules("single-deck")


def fields_read(table):
    read = set()

    class Watched(Rules):
        __hash__, __eq__ = object.__hash__, object.__eq__

        def __getattribute__(self, name):
            read.add("play" if name == "together" else name)
            return super().__getattribute__(name)

    watched = Watched(**{key: getattr(table, key) for key in KINDS})
    read.clear()
    _survey(watched, 1)
    return read & set(KINDS)


def test_the_odds_use_every_field_that_they_do_not_list_as_irrelevant():
    assert fields_read(rules("vegas-strip", decks=1)) == set(KINDS) - set(IRRELEVANT)


@pytest.mark.parametrize("key", IRRELEVANT)
def test_an_irrelevant_field_changes_nothing(key):
    other = {TEXT: "Other", SHARE: 0.3, DOLLARS: 300, LIMIT: 300, SWITCH: not getattr(CASINO, key)}[
        KINDS[key]
    ]
    assert _survey(replace(CASINO, **{key: other}), 1) == _survey(CASINO, 1)
