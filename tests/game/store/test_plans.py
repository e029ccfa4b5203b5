"""Each player has one plan for each table, which lasts."""

import json
import shutil

import pytest

from game import built_in
from game.counting.choices import Counting
from game.counting.ramp_text import parse_ramp, spell_ramp
from game.counting.selection import ILLUSTRIOUS, SPLITS_OF_TENS, Selection
from game.counting.systems import KO
from game.planner.plan import Plan
from game.store.plans import PlansFile, SavedPlan, plan_among
from game.store.settings import Settings
from tests.support import DATA
from tests.support.playing import rules

STRIP, SHOE = built_in("vegas-strip"), built_in("vegas-shoe")
PLAYS = ILLUSTRIOUS.without(SPLITS_OF_TENS)._replace(own_indices=(("insurance", 3),))
PLAN = Plan(
    Counting(KO, PLAYS, parse_ramp("0, -14:$25, 0:2x$50")), 3000, 1_000_050, 2.5, 100, 0.135, 8
)
ADAS = SavedPlan("Ada", STRIP, PLAN)
OLD_SETTINGS = Settings(count=True, index_plays=18, ramp=(1, 2, 4, 8, 12))


def loaded():
    told = []
    return PlansFile(told.append).load(), told


def test_a_plan_comes_back_whole_and_replaces_only_itself():
    others = [SavedPlan("Bo", STRIP, PLAN), SavedPlan("Ada", SHOE, PLAN)]
    for each in (ADAS._replace(player="ADA", plan=PLAN._replace(hours=1)), *others, ADAS):
        PlansFile(pytest.fail).save(each)
    assert loaded() == ([*others, ADAS], [])


def test_the_first_version_of_the_file_opens(home):
    home.mkdir()
    shutil.copy(DATA / "version-1" / "plans.json", home)
    assert loaded() == ([ADAS], [])


def test_a_ramp_in_the_settings_carries_over_in_dollars_within_the_limits():
    plan = plan_among([], "Ada", rules("vegas-strip", min_bet=50, max_bet=500), OLD_SETTINGS)
    assert spell_ramp(plan.counting.ramp) == "$50,$100,$200,$400,$500"
    assert plan.counting.plays == Selection(18)


def test_a_new_table_takes_the_players_system_and_bankroll_but_not_the_bets():
    plan = plan_among([ADAS], "ada", SHOE, OLD_SETTINGS)
    assert (plan.counting.system, plan.bankroll, plan.hours) == (KO, PLAN.bankroll, 2.5)
    assert spell_ramp(plan.counting.ramp) == "$20, -3:$40, 0:$80, 3:$160, 5:$240"
    assert plan_among([ADAS], "Bo", STRIP, OLD_SETTINGS).counting.system.key == "hi-lo"


@pytest.mark.parametrize("text", ["", "{", "[]", '{"version": 1, "plans": 3}', "[" * 10**5])
def test_a_damaged_file_is_kept(home, text):
    home.mkdir()
    (home / "plans.json").write_text(text)
    assert loaded() == ([], ["Your plans were damaged. The file is kept as plans-damaged.json."])
    assert (home / "plans-damaged.json").read_text() == text


@pytest.mark.parametrize(
    "damage",
    [
        {"hours": -1},
        {"risk": "x"},
        {"bankroll": None},
        {"table": 3},
        {"counting": {}},
        {"player": 1},
    ],
)
def test_a_damaged_plan_costs_only_itself_and_stays_in_the_file(home, damage):
    PlansFile(pytest.fail).save(ADAS)
    document = json.loads((home / "plans.json").read_text())
    document["plans"].insert(0, bad := document["plans"][0] | damage)
    (home / "plans.json").write_text(json.dumps(document))
    assert loaded() == ([ADAS], ["A plan in plans.json cannot be read, and is left out."])
    PlansFile(pytest.fail).save(ADAS)
    assert json.loads((home / "plans.json").read_text())["plans"][0] == bad


def test_a_newer_releases_file_is_left_alone(home):
    home.mkdir()
    (home / "plans.json").write_text(text := '{"version": 2}')
    PlansFile(print).save(ADAS)
    assert "newer version" in loaded()[1][0] and (home / "plans.json").read_text() == text
