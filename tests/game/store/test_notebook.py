"""Practice files that the game once wrote must always be read."""

import shutil
from datetime import date
from pathlib import Path

from game import Move, built_in
from game.hand import Total
from game.odds.chart import Row
from game.store import daily, drill_answers

VERSION_1 = Path(__file__).parents[2] / "data" / "version-1"


def test_stored_answers_to_todays_ten_are_read(home):
    shutil.copytree(VERSION_1, home)
    day = date(2026, 3, 14)
    assert daily.kept("zoë") == {
        (day, 0): (Move.STAND, True, day),
        (day, 1): (Move.HIT, False, date(2026, 3, 15)),
    }


def test_stored_drill_answers_are_read_for_their_own_table(home):
    shutil.copytree(VERSION_1, home)
    assert drill_answers.kept("Zoë", built_in("vegas-strip")) == [
        ((Total(9), Row("soft", 18)), True, False),
        ((Total(10), Row("hard", 16)), False, True),
    ]
    assert drill_answers.kept("Zoë", built_in("classic")) == []
