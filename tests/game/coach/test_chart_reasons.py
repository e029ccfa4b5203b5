"""A cell of the chart says why it has its move."""

from itertools import product

import pytest

from game.coach.chart_reasons import explain_cell
from game.hand import Total
from game.odds.cache import analysis_of
from game.odds.chart import LATER_COLUMNS, ROWS, UP_CARDS, Row
from tests.support.playing import rules


def assert_the_rules_give_the_charts_moves(table, places):
    for shown, row in places:
        best, *_ = analysis_of(table).chart.columns[shown][row]
        rule, reason, _ = explain_cell(table, (shown, row))
        assert rule.startswith(best.title()) and reason.endswith("."), (shown, row)


def test_a_double_says_what_to_do_if_it_is_not_allowed():
    rule, _, _ = explain_cell(rules("vegas-strip"), (Total(6), Row("soft", 18)))
    assert rule == "Double on soft 18 against a 6. If you cannot, stand."


def test_a_total_that_only_a_pair_makes_is_not_split():
    places = [(Total(6), row) for row in (Row("hard", 4), Row("soft", 12), Row("hard", 20))]
    assert_the_rules_give_the_charts_moves(rules("vegas-strip"), places)


@pytest.mark.slow
@pytest.mark.parametrize("table", ["classic", "vegas-strip", "european"])
def test_every_cell_has_its_rule(table):
    assert_the_rules_give_the_charts_moves(rules(table), product(UP_CARDS, ROWS))


@pytest.mark.slow
def test_so_has_every_later_column_at_no_dice():
    rows = Row("hard", 16), Row("soft", 20)
    possible = (shown for shown in LATER_COLUMNS if shown != Total(20))
    assert_the_rules_give_the_charts_moves(rules("no-dice"), product(possible, rows))
    assert explain_cell(rules("no-dice"), (Total(20), rows[0])).rule == "This does not come up."
