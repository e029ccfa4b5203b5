"""`simulate`, `plan` and `chart` take dollars, sitting out, two hands, KO and your own plays."""

import json

import pytest

from game import built_in
from game.counting.choices import Counting
from game.counting.ramp_text import parse_ramp
from game.counting.selection import Selection
from game.planner.plan import Plan
from game.planner.terms import parse_result, parse_risk, parse_spread
from game.store.plans import PlansFile, SavedPlan

QUICK = "--table", "double-deck", "--rounds", "300,000", "--seed", 1, "--jobs", 1
PLAN = "plan", *QUICK, "--bankroll", "20,000"


@pytest.fixture
def answer(cli):
    def run(*arguments):
        status, out, err = cli(*arguments, "--json")
        assert (status, err) == (0, "")
        return json.loads(out)

    return run


def test_dollars_are_priced_in_units_of_the_smallest_bet(answer):
    units, money = (answer("simulate", *QUICK, "--ramp", ramp) for ramp in ("0,1,4", "0,$25,$100"))
    assert money["player_ev"] == pytest.approx(units["player_ev"])
    played = sum(each["frequency"] for each in units["by_true_count"] if each["true_count"] > 0)
    assert units["played"] == pytest.approx(played) and "by_running_count" not in units


def test_ko_reports_by_the_running_count(answer):
    found = answer("simulate", *QUICK, "--system", "ko")
    counts = found["by_running_count"]
    assert "by_true_count" not in found and sum(
        each["frequency"] for each in counts
    ) == pytest.approx(1)
    assert max(counts, key=lambda each: each["frequency"])["running_count"] == -4


def test_a_plan_gives_its_score_and_its_ramp_in_dollars(answer):
    found = answer(*PLAN, "--ramp", "0, 1:2, 3:2x4", "--unit", 25)
    assert found["ramp"] == "0, 1:$50, 3:2x$100"
    assert found["score"] == pytest.approx(10**6 / found["rounds_to_overcome_luck"], rel=1e-3)
    assert answer(*PLAN, "--ramp", found["ramp"]) == found
    assert answer(*PLAN, "--table", "classic", "--rounds", 5000)["score"] is None


def test_a_ramp_that_looks_like_dollars_stays_in_units_with_a_note(cli):
    status, out, err = cli(*PLAN, "--ramp", "15,15,30", "--json")
    assert (status, json.loads(out)["ramp"]) == (0, "$300,$300,$600")
    assert "units of $20" in err and "'$15,$15,$30'" in err
    assert "For dollars, write" in cli(*PLAN, "--ramp", "15,15,30")[1]


def test_suggested_bets_keep_to_the_risk_and_to_the_given_hands(answer):
    found = answer(*PLAN, "--risk", "5%", "--spread", 8, "--ramp", "0, 0:1, 3:2x1")
    ramp = parse_ramp(found["ramp"])
    assert 0.04 < found["risk_of_ruin"] <= 0.05 and ramp.largest <= 8 * ramp.smallest
    assert ramp.shape == parse_ramp("0, 0:1, 3:2x1")
    assert answer(*PLAN, "--ramp", found["ramp"])["risk_of_ruin"] == found["risk_of_ruin"]


def test_another_table_has_the_figures_that_it_has_alone(answer, cli):
    both = answer(*PLAN, "--ramp", "1,4,8", "--also", "single-deck", "--also", "2D $50-$300")
    alone = answer(*PLAN, "--ramp", "1,4,8", "--table", "single-deck")
    assert both["also"][0].items() >= alone.items() and both["also"][0]["table"] == "Single Deck"
    assert both["also"][1]["ramp"] == "$50,$200,$300"
    assert "Single Deck is the best" in cli(*PLAN, "--ramp", "1,4,8", "--also", "single-deck")[1]


@pytest.mark.parametrize(("unit", "ramp"), [(25, "$100,$200"), (5, "$5,$10")])
def test_another_tables_minimum_holds_unless_the_unit_is_for_a_cheaper_table(answer, unit, ramp):
    found = answer(*PLAN, "--unit", unit, "--ramp", "1,2", "--also", "6D $100-$1000")
    assert found["also"][0]["ramp"] == ramp


@pytest.mark.parametrize("loss", ["-1,200", "-$1,200", "-1.2k"])
def test_a_loss_needs_no_equals_sign(answer, loss):
    assert answer(*PLAN, "--result", loss) == answer(*PLAN, "--result=-1200")


def test_a_result_is_ranked(answer):
    ranks = [answer(*PLAN, f"--result={result}")["result_percentile"] for result in (-900, 0, 900)]
    assert 0 < ranks[0] < 0.05 < 0.45 < ranks[1] < 0.6 < 0.95 < ranks[2] < 1


@pytest.mark.parametrize(
    ("parse", "value", "texts"),
    [
        (parse_risk, 0.05, ["5%", "5", "0.05", ".05", "5 %", "5 percent", "0,05"]),
        (parse_risk, 0.005, ["0.5%", "0.005"]),
        (parse_spread, 12, ["12", "1-12", "1 to 12", "1:12", "12x"]),
        (parse_result, -120_000, ["-1200", "−$1,200", "$-1200", "(1,200)", "lost 1.2k"]),
        (parse_result, 50_000, ["500", "+$500", "won 500"]),
    ],
)
def test_figures_as_people_type_them(parse, value, texts):
    assert [parse(text) for text in texts] == [value] * len(texts)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--risk", "1%", "--bankroll", 500], "That takes a bankroll of $"),
        (["--risk", "5%", "--spread", 1, "--table", "european"], "No bankroll is enough"),
        (["--risk", "1"], "Write 1%"),
        (["--risk", "100%"], "below 100%"),
        (["--spread", 8], "add --risk"),
        (["--ramp", "$20,$40", "--unit", 10], "needs no --unit"),
        (["--ramp", "2x1", "--players", 7], "need an empty seat"),
        (["--ramp", "2x1", "--table", "no-dice"], "only one seat"),
        (["--ramp", "0, 40:1"], "never got high"),
        (["--ramp", "15,30", "--table", "2D $20-$500"], "maximum, $500. The ramp is in units"),
        (["--result=-20001"], "more than the bankroll"),
        (["--also", "nowhere"], "nowhere"),
        (["--indices", "mine"], "has no index plays"),
        (["--indices", "some"], "illustrious-18 or mine"),
    ],
)
def test_what_cannot_be_planned(cli, options, cause):
    status, out, err = cli(*PLAN, *options)
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err


def test_mine_are_the_plays_and_bets_of_the_saved_plan(cli, answer):
    chosen = Selection(1, own_indices=(("insurance", 5),))
    plan = Plan(Counting(plays=chosen, ramp=parse_ramp("$25, 2:2x$50")), 2000, 10**6)
    PlansFile(pytest.fail).save(SavedPlan("Ada", built_in("vegas-strip"), plan))
    mine = "chart", "--table", "vegas-strip", "--indices", "mine"
    assert [(each["hand"], each["index"]) for each in answer(*mine)["plays"]] == [("insurance", 5)]
    assert "$25 at +1 or less, two hands of $50 at +2 or more" in cli(*mine, "--html")[1]
    assert cli(*mine, "--name", "Bo")[0] == cli(*mine, "--system", "zen")[0] == 2
