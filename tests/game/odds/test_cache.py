"""One cache holds every table's chart, edge and index plays."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier, Event

import pytest

from game import built_in
from game.counting import indices
from game.counting.strategies import index_plays_of
from game.counting.systems import HI_LO, SYSTEMS
from game.odds import basic_strategy, cache
from game.odds.cache import analysis_of, known_analysis
from game.store.charts import use_charts_folder
from game.tables import BUILT_IN
from tests.support.playing import rules

CUSTOM = rules(decks=7)
DAMAGE = {
    "empty": lambda good: b"",
    "cut short": lambda good: good[: len(good) // 2],
    "not text": lambda good: b"\xff\xfe\x00",
    "deeply nested": lambda good: b"[" * 100_000 + b"]" * 100_000,
    "wrong shape": lambda good: b'{"edge": 1}',
    "another move": lambda good: good.replace(b"stand", b"split"),
    "another number": lambda good: good.replace(b"2", b"3"),
}


@pytest.fixture(autouse=True)
def restart(mocker):
    """Starts the test as a new run of the game, and gives a function that starts another."""
    mocker.patch.object(cache, "_folder")
    mocker.patch.dict(cache._results, clear=True)
    use_charts_folder()
    return cache._results.clear


@pytest.fixture
def analyse(mocker):
    """Stands in for computing a chart, and counts the calls."""
    return mocker.patch.object(basic_strategy, "analyse", return_value=analysis_of(rules()))


@pytest.fixture
def find_plays(mocker):
    """Stands in for computing index plays: the one play's index shows the penetration."""

    def plays(table, *_):
        return [indices.IndexPlay.insurance(round(10 * table.penetration))]

    return mocker.patch.object(
        indices,
        "ranked_plays",
        side_effect=lambda *table: [indices.PlayGains(play, {}) for play in plays(*table)],
    )


def test_built_in_tables_are_neither_computed_nor_saved(analyse, home):
    assert all(known_analysis(built_in(name)) is analysis_of(built_in(name)) for name in BUILT_IN)
    assert not analyse.called and not home.exists()


def test_a_built_in_edge_needs_no_numpy_and_no_parsed_chart():
    program = (
        "import sys, game, game.odds.cache as cache\n"
        "known = cache.known_analysis(game.built_in('european'))\n"
        "print(known.edge < 0, 'numpy' in sys.modules, 'chart' in vars(known))"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).split() == [
        b"True",
        b"False",
        b"False",
    ]


@pytest.mark.slow
def test_a_program_that_imports_the_game_leaves_the_users_folder_alone(home):
    program = "import game; game.chart_of(game.Rules(max_hands=1))"
    subprocess.run([sys.executable, "-c", program], check=True)
    assert not home.exists()


def test_a_custom_table_is_known_only_once_it_is_computed(analyse):
    assert known_analysis(CUSTOM) is None
    assert analysis_of(CUSTOM) is known_analysis(CUSTOM)


def test_a_chart_is_computed_once_across_runs_and_table_limits(analyse, restart):
    first = analysis_of(rules(decks=7, min_bet=5))
    restart()
    assert analysis_of(rules(decks=7, min_bet=10)).text == first.text
    assert analyse.call_count == 1


def test_another_release_computes_again(analyse, restart, mocker):
    analysis_of(CUSTOM)
    restart()
    mocker.patch("game.store.charts.__version__", "0.0")
    use_charts_folder()
    analysis_of(CUSTOM)
    assert analyse.call_count == 2


def test_threads_that_ask_together_share_one_computation(analyse):
    everyone, never = Barrier(4), Event()
    analyse.side_effect = lambda _: never.wait(0.05) or analyse.return_value

    def ask(_):
        everyone.wait()
        return analysis_of(CUSTOM)

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(ask, range(4)))) == analyse.call_count == 1


def test_asking_what_is_known_does_not_wait_for_a_computation(analyse):
    analyse.side_effect = lambda table: known_analysis(table) or analyse.return_value
    assert analysis_of(CUSTOM).edge == analyse.return_value.edge


def test_a_computation_that_fails_is_tried_again(analyse):
    analyse.side_effect = [MemoryError, analyse.return_value]
    with pytest.raises(MemoryError):
        analysis_of(CUSTOM)
    assert analysis_of(CUSTOM).edge == analyse.return_value.edge


@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_files_are_computed_again_and_mended(damage, analyse, find_plays, restart, home):
    def next_run():
        restart()
        return analysis_of(CUSTOM).text, index_plays_of(CUSTOM, HI_LO)

    good = next_run()
    for path in home.glob("charts/*"):
        assert json.loads(path.read_bytes())
        path.write_bytes(DAMAGE[damage](path.read_bytes()).replace(b"insure", b"hit"))
    assert next_run() == next_run() == good
    assert analyse.call_count == find_plays.call_count == 2


def test_a_folder_that_cannot_be_written_costs_only_time(analyse, home):
    home.write_text("a file is in the way")
    assert analysis_of(CUSTOM).edge == analyse.return_value.edge


@pytest.mark.parametrize("place", ["memory", "disk"])
def test_index_plays_are_cached_by_penetration(place, find_plays, restart):
    def index_at(penetration):
        if place == "disk":
            restart()
        return index_plays_of(rules("vegas-strip", penetration=penetration), HI_LO)[0].at

    assert [index_at(each) for each in (0.5, 0.8, 0.5, 0.8)] == [5, 8, 5, 8]
    assert find_plays.call_count == 2


def test_index_plays_are_cached_by_system_and_insurance_but_not_by_limits(find_plays):
    index_plays_of(rules(), HI_LO)
    index_plays_of(rules(min_bet=5), HI_LO)
    assert find_plays.call_count == 1
    index_plays_of(rules(), SYSTEMS["zen"])
    index_plays_of(rules(insurance=True), HI_LO)
    assert find_plays.call_count == 3


@pytest.mark.slow
def test_index_plays_come_back_from_disk_as_they_were_computed(restart):
    table = built_in("atlantic-city")
    index_plays_of(table, HI_LO)
    restart()
    computed = [each.play for each in indices.ranked_plays(table, HI_LO, analysis_of(table).chart)]
    assert repr(index_plays_of(table, HI_LO)) == repr(tuple(computed))


def test_the_commands_share_the_cache(cli, analyse, find_plays, restart, tmp_path):
    (table := tmp_path / "mine.toml").write_text("decks = 7")
    for command in ("edge", "indices", "chart --indices 1", "simulate --rounds 10 --indices 1"):
        restart()
        cache.use_folder(None)
        assert cli(*command.split(), "--table", table)[0] == 0
    assert analyse.call_count == find_plays.call_count == 1


def test_the_edge_keeps_every_digit_on_disk(cli, restart, tmp_path):
    (table := tmp_path / "mine.toml").write_text("max_hands = 1")
    computed = json.loads(cli("edge", "--table", table, "--json")[1])["player_ev"]
    restart()
    assert analysis_of(rules(max_hands=1)).edge == computed != round(computed, 12)
