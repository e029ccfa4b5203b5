"""The drills and the ledger treat a counter as docs/counting.md says."""

from random import Random

import pytest

from game import Count, built_in, chart_of
from game.coach.standard import Standard
from game.counting.choices import Counting
from game.counting.selection import Selection
from game.counting.systems import HI_LO
from game.drills.card_drill import CardDrill
from game.drills.table_drill import TableDrill
from game.review.ledger import value_round
from tests.support.journals import one_round
from tests.support.playing import rules


def test_a_run_of_single_cards_has_12_to_18():
    drill = CardDrill(6, Random(1))
    assert {len(drill.run().cards) for _ in range(100)} == set(range(12, 19))


@pytest.mark.parametrize(("table", "margin"), [("double-deck", 0.25), ("vegas-strip", 0.5)])
def test_how_closely_the_decks_left_must_be_judged(table, margin):
    drill = TableDrill(built_in(table), chart_of(built_in(table)), HI_LO, Random(1))
    guesses = 1 - margin, 1 + margin, 1.01 + margin
    assert [drill.mark(Count(0, 52), (0, decks, 0))[1] for decks in guesses] == [True, True, False]


def test_an_index_play_is_no_mistake_but_the_ledger_measures_it_against_the_chart():
    played = one_round(rules("single-deck"), "A 5 8 10 2 9", "bet 100, double")
    plain, counted = (
        value_round(played),
        value_round(played, Standard(Counting(plays=Selection(18)))),
    )
    assert plain.mistakes[0] > 0 == counted.mistakes[0]
    assert counted.decisions == pytest.approx(plain.decisions) and plain.decisions < 0
