"""A round stores its game, seat, bet, results and counting choices, and figures come from those."""

import json
import re
import shutil
from contextlib import closing
from dataclasses import replace
from functools import partial

import pytest

from game.coach.standard import BASIC_STRATEGY, Standard
from game.counting.choices import Counting
from game.counting.ramp import FLAT, Ramp
from game.counting.selection import EVERY_PLAY, Selection
from game.counting.systems import SYSTEMS
from game.store import waiting
from game.store.journal import Journal
from game.store.queries import Rounds, unvalued
from game.store.rows import NewRound, counting_from, playable
from tests.support import DATA, ROOT
from tests.support.journals import add, ask, fill, history, one_round, read, rounds
from tests.support.playing import rules

VEGAS = rules("vegas-strip")
WIN = one_round(VEGAS, "K 7 Q 10", "bet 20, stand")
PUSH = one_round(VEGAS, "K 10 Q 10", "bet 20, stand")
SLIP = one_round(VEGAS, "10 6 8 10 K", "bet 100, hit")
ZEN = Counting(SYSTEMS["zen"], Selection(18), Ramp.of((1, 2, 4)))


def records(player="Ada", **options):
    return read(partial(Rounds(player).records, rules=VEGAS, **options))


def mistake_rate():
    return read(partial(Rounds("Ada").mistake_rate, rules=VEGAS))


def test_two_interleaved_games_of_ten_rounds_each_count_as_ten():
    pairs = zip(rounds(VEGAS, 10), rounds(VEGAS, 10), strict=True)
    fill([played for pair in pairs for played in pair], valued=False)
    assert ask("SELECT longest_game FROM records") == [(10,), (10,)]
    assert records().longest_game == 10


@pytest.mark.parametrize(("between", "run"), [(PUSH, 2), (SLIP, 1), (replace(WIN, staged=True), 1)])
def test_only_a_loss_or_a_staged_round_ends_a_winning_run(between, run):
    fill([WIN, replace(between, game=WIN.game), WIN], valued=False)
    assert records().longest_run == run


def test_records_can_leave_out_the_game_in_progress():
    fill([WIN, WIN, PUSH], valued=False)
    assert records(except_game=WIN.game) == (50000, 1, 0, 0)


def test_each_seat_of_a_game_counts_its_own_rounds():
    fill([WIN, replace(WIN, seat=2)], valued=False)
    assert (ask("SELECT seat FROM rounds"), records().longest_game) == ([(1,), (2,)], 1)


def test_staged_rounds_are_not_priced_in_the_planner():
    fill([WIN, WIN, replace(SLIP, staged=True)])
    assert mistake_rate() == (2, 0, 0)


def test_the_planner_prices_only_the_latest_rounds_at_its_table(mocker):
    mocker.patch("game.store.queries._PRICED_ROUNDS", 2)
    fill([SLIP, WIN, WIN, one_round(rules(), "10 6 8 10 K", "bet 100, hit")])
    assert mistake_rate() == (2, 0, 0)


def test_no_figure_is_read_from_the_text_of_a_round():
    fill([SLIP, one_round(VEGAS, "8 10 8 8 3 9 9", "bet 50, split, double, stand")])
    before = mistake_rate(), records(), read(Rounds("Ada").statistics)
    ask("UPDATE rounds SET moves = '', cards = '', discards = '', time = 0, cash_before = 0")
    assert (mistake_rate(), records(), read(Rounds("Ada").statistics)) == before
    assert before[0].cost > 0 and before[2] == (1, 2, 0, 10000, 10000)


@pytest.mark.parametrize(
    "standard",
    [BASIC_STRATEGY, Standard(ZEN), Standard(Counting(plays=EVERY_PLAY)), Standard(exact=True)],
)
def test_a_round_keeps_the_standard_that_it_was_played_under(standard):
    with closing(Journal(pytest.fail)) as journal:
        add(journal, "Ada", WIN, standard)
    assert playable(read(unvalued)).judged_by(Counting()) == standard


def test_a_round_from_an_earlier_release_is_judged_as_that_release_would_have():
    fill([WIN], valued=False)
    ask("UPDATE rounds SET standard = NULL, counting = NULL")
    expected = Standard(ZEN._replace(ramp=FLAT), exact=True)
    assert playable(read(unvalued)).judged_by(ZEN) == expected


@pytest.mark.parametrize("text", [None, "{", '{"system": "tarot", "plays": 0, "ramp": [1]}'])
def test_counting_choices_that_cannot_be_read_are_none(text):
    assert counting_from(text) is None


@pytest.mark.parametrize(
    "damage", [{"game": 1}, {"bet": 2**70}, {"results": [["drew", 0]]}, {"results": [7]}]
)
def test_a_waiting_file_with_a_bad_fact_is_kept_aside(cli, damage):
    waiting.keep(NewRound.of("Ada", SLIP))
    (path,) = waiting.files()
    path.write_text(json.dumps(json.loads(path.read_text()) | damage))
    (told,) = fill([WIN], valued=False)
    assert path.with_suffix(".damaged").name in told and len(history(cli)) == 1


@pytest.mark.parametrize(
    "damage", ["records SET run = 'x'", "hands SET net = 'x'", "rounds SET game_id = NULL"]
)
def test_a_fact_of_the_wrong_type_is_damage(damage):
    fill([WIN], valued=False)
    ask(f"UPDATE {damage}")
    assert "The journal was damaged" in fill([])[0]


def test_a_name_that_is_not_utf_8_hides_no_other_player():
    fill([WIN, WIN], "Zoë", valued=False)
    ask("UPDATE rounds SET player = CAST(x'41ff' AS TEXT) WHERE id = 1")
    assert read(Rounds("Zoë").statistics).won == 1


def test_a_version_2_journal_opens_whole(cli, home):
    shutil.copytree(DATA / "version-2", home)
    assert [each["net_cents"] for each in history(cli)] == [-10000, 5000, 0, 2000, 2000]
    assert counting_from(read(unvalued).counting) == ZEN
    assert (fill([WIN], "Bo"), ask("SELECT count(*) FROM rounds")) == ([], [(6,)])
    assert read(Rounds("Zoë").statistics) == (3, 3, 0, 10000, 10000)
    assert records("Zoë") == (52000, 3, 1, 5000)


def test_the_manual_names_every_table_and_column():
    fill([WIN], valued=False)
    columns = """SELECT tables.name, columns.name
        FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
        WHERE tables.type = 'table' AND tables.name NOT GLOB 'sqlite_*'"""
    named = re.findall(r"`(\w+)`", (ROOT / "docs" / "files.md").read_text(encoding="utf-8"))
    assert {name for pair in ask(columns) for name in pair} - set(named) == set()
