from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings

from game import Card, Move, built_in, chart_of
from game.coach.advice import advise, cell_of
from game.counting.systems import HI_LO
from game.course.steps import PASS_MARKS, Step, steps_for
from game.course.strategy.hands import HandPicker
from game.course.strategy.mistakes import page_for
from game.course.strategy.rulebook import Rulebook, insurance_offer
from game.course.strategy.wording import wording_of
from game.course.strategy.worth import cost_of_insuring, savings
from game.made_hands import real_cards, ways_to_make
from game.odds.chart import ROWS, UP_CARDS, row_of
from game.position import position
from game.tables import BUILT_IN
from game.tables.built_ins import is_house_game
from tests.support.strategies import UNSHRUNK, in_turn_tables

CASINOS = [key for key in BUILT_IN if not is_house_game(built_in(key))]
STEPS = (Step.HIT_STAND, Step.DOUBLE, Step.SPLIT, Step.SOFT, Step.SURRENDER, Step.TEST)
VEGAS = built_in("vegas-strip")


def habits(view):
    """Return the answer of each fixed habit. All but one have the sense to decline insurance."""
    total, legal = view.hands[0].total, view.legal_moves
    copying = Move.HIT if total < 17 else Move.STAND
    answers = {
        "copy the dealer": copying,
        "never bust": Move.HIT if total < 12 else Move.STAND,
        **{
            f"{move} if allowed, else {other}": move if move in legal else plain
            for move in (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
            for other, plain in (("copy", copying), ("hit", Move.HIT), ("stand", Move.STAND))
        },
    }
    if Move.INSURE in legal:
        answers = dict.fromkeys(answers, Move.DECLINE)
    return answers | {"first choice": legal[0], "last choice": legal[-1]}


def check_tests(rules, seeds, right_moves):
    book = Rulebook(rules)
    for step in (step for step in STEPS if step in steps_for(rules, HI_LO)):
        for seed in range(seeds):
            hands, scores = HandPicker(book, Random(seed)).test(step), Counter()
            assert len(hands) == PASS_MARKS[step].out_of
            for view, moves in hands:
                assert set(view.legal_moves) <= set(moves)
                if Move.INSURE not in moves:  # the answer holds with every move allowed
                    whole = position(rules, view.hands[0].cards, view.dealer.face_up)
                    assert book.chart.move(whole.glance) is book.chart.move(view.glance)
                right = right_moves(view)
                scores.update(name for name, move in habits(view).items() if move in right)
            assert max(scores.values()) < PASS_MARKS[step].right, (step, seed, scores)


def by_the_chart(view):
    return {chart_of(view.rules).move(view.glance)}


@pytest.mark.slow
@pytest.mark.parametrize("table", CASINOS)
def test_no_fixed_habit_passes_a_step(table):
    check_tests(built_in(table), 20, by_the_chart)
    check_tests(built_in(table), 1, lambda view: advise(view).right_moves)


@pytest.mark.slow
@settings(max_examples=25, phases=UNSHRUNK)
@given(in_turn_tables)
def test_no_fixed_habit_passes_at_any_casino_like_table(rules):
    check_tests(replace(rules, ties="push"), 3, by_the_chart)


@pytest.mark.slow
def test_surrendering_whenever_it_is_allowed_fails_where_an_ace_rules_it_out():
    check_tests(replace(VEGAS, surrender_against_ace=False, max_hands=1), 20, by_the_chart)


def test_a_step_offers_only_the_moves_that_have_been_taught():
    def offered(step):
        return {m for hand in HandPicker(Rulebook(VEGAS), Random(1)).test(step) for m in hand.moves}

    assert offered(Step.HIT_STAND) == {Move.HIT, Move.STAND}
    assert offered(Step.DOUBLE) == {Move.HIT, Move.STAND, Move.DOUBLE}
    assert offered(Step.SPLIT) == {Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT}


@pytest.mark.parametrize("step", [Step.HIT_STAND, Step.DOUBLE])
def test_the_first_steps_deal_only_hard_totals(step):
    hands = HandPicker(Rulebook(VEGAS), Random(2)).test(step)
    assert {cell_of(hand.view)[1].kind for hand in hands} == {"hard"}


def test_the_last_test_has_every_kind_of_hand_and_every_move():
    views = [hand.view for hand in HandPicker(Rulebook(VEGAS), Random(3)).test(Step.TEST)]
    kinds = Counter(cell_of(view)[1].kind for view in views)
    assert min(kinds[kind] for kind in ("hard", "soft", "pairs")) >= 8
    assert len({move for view in views for move in by_the_chart(view)}) == 6


def test_the_lessons_together_save_what_copying_the_dealer_is_known_to_lose():
    # Copying the dealer loses about 5.7% from six decks, and this table's chart loses 0.33%.
    assert sum(savings(Rulebook(VEGAS)).values()) == pytest.approx(0.057 - 0.0033, abs=0.001)


def test_surrender_and_insurance_are_worth_their_published_figures():
    assert savings(Rulebook(VEGAS))[Step.SURRENDER] == pytest.approx(0.00073, abs=0.00005)
    assert cost_of_insuring(VEGAS) == pytest.approx(0.074 / 2 / 13, rel=0.01)


def decisions(rules):
    """Yield a decision for every cell, with two cards and with three."""
    for row, up in ((row, up) for row in ROWS for up in UP_CARDS):
        ways = [ways_to_make(row.total, cards)[:1] for cards in (2, 3)]
        for way in [(row.number,) * 2] if row.kind == "pairs" else ways[0] + ways[1]:
            *hand, shown = real_cards(rules, (*way, 1 if up.soft else up.points), Random(1))
            yield position(rules, hand, [shown])


@pytest.mark.slow
@pytest.mark.parametrize("table", CASINOS)
def test_every_mistake_leads_to_a_page_whose_rule_it_broke(table):
    book = Rulebook(rules := built_in(table))
    for view in decisions(rules):
        advised, (up, row) = book.chart.move(view.glance), cell_of(view)
        for made in set(view.legal_moves) - {advised}:
            step, index = page_for(rules, view, advised, made)
            page = book.pages_of(step)[index]
            own = [each for each in page.clauses if {row, row_of(row.total)} & set(each.rows)]
            calls_for_it = any(each.move is advised and up in each.against for each in own)
            forbids_it = any(each.move is made and up not in each.against for each in own)
            assert calls_for_it or forbids_it, (row, up, made, page)


@pytest.mark.parametrize(
    ("hand", "up", "advised", "made", "rule"),
    [
        (
            "K4",
            "6",
            "stand",
            "hit",
            "With 13 to 16, stand if the dealer shows 2 to 6. Otherwise hit.",
        ),
        ("K2", "2", "hit", "stand", "With 12, stand if the dealer shows 4 to 6. Otherwise hit."),
        ("64", "K", "hit", "double", "With 10, double if the dealer shows 2 to 9."),
        ("KK", "6", "stand", "split", "Never split a pair of 5s or 10s."),
        ("88", "K", "split", "hit", "Always split a pair of aces or 8s."),
        (
            "A7",
            "9",
            "hit",
            "stand",
            "With soft 18, hit if the dealer shows 9, 10 or an ace. Otherwise stand.",
        ),
    ],
)
def test_a_mistake_opens_the_rule_that_a_teacher_would(hand, up, advised, made, rule):
    view = position(VEGAS, [Card(rank, "S") for rank in hand], [Card(up, "H")])
    step, index = page_for(VEGAS, view, Move(advised), Move(made))
    assert wording_of(Rulebook(VEGAS).pages_of(step)[index]).rule == rule


@pytest.mark.parametrize(("hand", "offer"), [("K9", "insurance"), ("KA", "even money")])
def test_insuring_opens_its_own_page(hand, offer):
    view = insurance_offer(VEGAS, [Card(rank, "S") for rank in hand], Card("A", "H"))
    step, index = page_for(VEGAS, view, Move.DECLINE, Move.INSURE)
    assert wording_of(Rulebook(VEGAS).pages_of(step)[index]).rule == f"Never take {offer}."
