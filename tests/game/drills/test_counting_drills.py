from collections import Counter
from random import Random

import pytest

from game import Count, Happened, Move, built_in, chart_of
from game.counting.plays import ALL
from game.counting.selection import Selection
from game.counting.strategies import index_plays_of
from game.counting.systems import HI_LO, SYSTEMS
from game.drills.card_drill import CardDrill
from game.drills.index_drill import IndexDrill
from game.drills.table_drill import TableDrill


def table_drill(table="vegas-strip", system=HI_LO):
    return TableDrill(built_in(table), chart_of(built_in(table)), system, Random(1))


def index_drill(table="vegas-strip", number=18):
    table = built_in(table)
    return IndexDrill(
        table, chart_of(table), index_plays_of(table, HI_LO), Selection(number), Random(1)
    )


def test_single_cards_go_on_from_run_to_run_until_the_shuffle():
    drill, seen, shuffles = CardDrill(1, Random(1)), [], 0
    for _ in range(12):
        earlier, cards = drill.run()
        shuffles += not earlier
        assert earlier in ([], seen)
        seen = earlier + cards
        assert len(set(seen)) == len(seen)
    assert 3 < shuffles < 12


@pytest.mark.slow
@pytest.mark.parametrize("seats", [1, 7])
@pytest.mark.parametrize("table", ["classic", "european", "double-deck"])
def test_the_count_is_that_of_the_cards_that_were_shown(table, seats):
    drill, last = table_drill(table, SYSTEMS["halves"]), None
    for _ in range(25):
        ((steps, before, after),) = drill.deal(seats, 1)
        assert drill.is_new_shoe or before == last
        shown = steps[-1].view.face_up
        assert after == Count(
            before.running + SYSTEMS["halves"].total(shown), before.unseen - len(shown)
        )
        assert len(steps[-1].view.seats) == seats
        assert sum(step.what is Happened.DEALT for step in steps) == len(shown)
        last = after


@pytest.mark.slow
@pytest.mark.parametrize(("table", "seats"), [("vegas-strip", 5), ("atlantic-city", 1)])
def test_answering_0_passes_few_true_count_questions(table, seats):
    drill = table_drill(table)
    counts = [drill.deal(seats, 1)[0].after for _ in range(150)]
    guesses = [(each, round(2 * each.decks) / 2) for each in counts]
    assert sum(drill.mark(count, (0, decks, 0))[2] for count, decks in guesses) < 150 / 6
    assert min(count.true for count in counts) <= -2 and max(count.true for count in counts) >= 2


@pytest.mark.parametrize(
    ("said", "marks"),
    [
        ((7, 3, 2), (True, True, True)),
        ((7, 3.5, 2), (True, True, True)),
        ((7, 3.2, 2.2), (True, True, True)),
        ((6, 4, 1), (False, False, False)),
        ((7, 0, 3), (True, False, False)),
    ],
)
def test_marking(said, marks):
    assert table_drill().mark(Count(7, 165), said) == list(marks)


def test_a_true_count_that_follows_from_a_fair_guess_is_right():
    drill, count = table_drill(), Count(6, 114)
    assert [drill.mark(count, (6, 2, true))[2] for true in (1, 2, 3, 4)] == [
        False,
        True,
        True,
        False,
    ]


def test_every_play_is_asked_on_both_sides_of_its_index():
    drill = index_drill()
    questions = [drill.deal() for _ in range(36)]
    asked = Counter((each.play, each.number >= each.play.at) for each in questions)
    assert set(asked.values()) == {1} and len(asked) == 36
    assert all(abs(each.number - each.play.at) <= 3 for each in questions)


@pytest.mark.parametrize("table", ["vegas-shoe", "classic"])
def test_the_hand_is_one_that_the_play_decides(table):
    drill = index_drill(table, ALL)
    for view, _, play in (drill.deal() for _ in range(200)):
        assert {play.at_or_above, play.below} <= set(view.legal_moves)
        if (play.hand, str(play.dealer), play.at_or_above) == ("hard 16", "10", Move.STAND):
            assert Move.SURRENDER not in view.legal_moves


def test_a_missed_question_comes_back():
    drill = index_drill()
    missed = drill.deal()
    drill.bring_back(missed)
    again = [drill.deal() for _ in range(4)][-1]
    assert (again.play, again.right) == (missed.play, missed.right)
