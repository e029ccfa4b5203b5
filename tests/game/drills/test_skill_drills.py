"""The drills on a whole deck, the tray, the true count and bets, and the scores of all drills."""

from collections import Counter
from dataclasses import replace
from datetime import date
from random import Random

import pytest

from game import built_in, chart_of
from game.cards import DECK
from game.counting.choices import Counting
from game.counting.count import is_true_count
from game.counting.ramp import NO_WAGER, Ramp, Wager
from game.counting.selection import Selection
from game.counting.strategies import index_plays_of
from game.counting.systems import HI_LO, SYSTEMS
from game.course.sound_plan import made_sound
from game.drills.bet_drill import counts_to_bet_at
from game.drills.deck_drill import short_decks
from game.drills.index_drill import IndexDrill
from game.drills.recall import IndexTopic, Recall
from game.drills.scores import DrillName, DrillScore, record_words, score_headline
from game.drills.strategy_drill import Focus
from game.drills.tray_drill import deck_step, decks_left, is_fair_guess, trays
from game.drills.true_count_drill import counts_to_divide
from game.planner.plan import Plan
from game.store import drill_scores, notebook
from game.store.settings import DRILL_FOCUSES

STRIP = built_in("vegas-strip")
SEEDS = range(20)


def index_drill(plays=18):
    ranked = index_plays_of(STRIP, HI_LO)
    return IndexDrill(STRIP, chart_of(STRIP), ranked, Selection(plays), Random(1))


def side_of(hand):
    return IndexTopic(hand.play.key, hand.number >= hand.play.at)


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_three_decks_end_on_three_counts_and_none_on_a_whole_decks(system):
    for seed in SEEDS:
        decks = short_decks(system, 3, Random(seed))
        assert len({system.total(deck.shown) for deck in decks} - {system.imbalance}) == 3
        assert all(Counter(deck.shown + deck.held_back) == Counter(DECK) for deck in decks)


@pytest.mark.parametrize("decks", range(1, 9))
def test_the_nearest_step_is_a_fair_guess_at_a_tray_and_no_fixed_guess_passes(decks):
    step = deck_step(decks)
    for seed in SEEDS:
        shown = trays(decks, 10, Random(seed))
        for cards in shown:
            assert is_fair_guess(round(decks_left(decks, cards) / step) * step, decks, cards)
        for tenths in range(10 * decks + 1):
            assert sum(is_fair_guess(tenths / 10, decks, cards) for cards in shown) <= 6


@pytest.mark.parametrize("decks", [1, 2, 3, 6, 8])
@pytest.mark.parametrize("system", ["hi-lo", "hi-opt-1", "zen", "halves"])
def test_neither_a_fixed_true_count_nor_the_running_count_passes(system, decks):
    for seed in SEEDS:
        counts = counts_to_divide(SYSTEMS[system], decks, 20, Random(seed))
        assert sum(is_true_count(count.running, count.unrounded) for count in counts) < 18
        for said in range(-9, 10):
            assert sum(is_true_count(said, count.unrounded) for count in counts) <= 10


@pytest.mark.parametrize(
    "ramp",
    [
        Ramp.of([20]),
        Ramp.of([20, 20, 20, 80]),
        Ramp.of([20, 40, 20]),
        Ramp((NO_WAGER, Wager(20), Wager(60, 2)), (-20, -4)),
    ],
)
def test_no_bet_is_right_at_more_than_half_of_the_counts(ramp):
    one_bet = replace(STRIP, max_bet=STRIP.min_bet)
    ramp = made_sound(Plan(Counting(ramp=ramp), 2000, 10**6), one_bet).counting.ramp.merged()
    for seed in SEEDS:
        right = Counter(map(ramp.at, counts_to_bet_at(ramp, 20, Random(seed))))
        assert set(right) == set(ramp.wagers) and max(right.values()) <= 10


@pytest.mark.parametrize("plays", [1, 3, 18, 50])
def test_the_index_test_has_both_sides_and_no_habit_passes_it(plays):
    drill = index_drill(plays)
    drill.keep_to_tested_plays()
    hands = [drill.deal() for _ in range(40)]
    assert len(set(map(side_of, hands))) == 2 * min(plays, 20)
    assert max(Counter(hand.right for hand in hands).values()) <= 24
    assert 16 <= sum(hand.play.departs_at(hand.number) for hand in hands) <= 24


def test_sides_that_were_last_missed_come_first():
    drill, day = index_drill(), date(2026, 1, 1)
    missed, mended = IndexTopic("insurance", False), IndexTopic(drill.plays[3].key, True)
    answers = [(mended, False), (IndexTopic("gone", True), False), (missed, False), (mended, True)]
    drill.begin_with_misses([(day, Recall(*answer)) for answer in answers])
    unmended = index_drill()
    unmended.begin_with_misses([(day, Recall(missed, False))])
    order = [side_of(drill.deal()) for _ in range(36)]
    assert order[0] == missed and order == [side_of(unmended.deal()) for _ in range(36)]


def test_a_named_play_is_asked_only_if_the_player_has_it():
    drill = index_drill(1)
    asked = drill.question_on("insurance", is_at_or_above=True)
    assert side_of(asked) == IndexTopic("insurance", True)
    assert drill.question_on("hard 12 v 2 stand", is_at_or_above=True) is None


def test_scores_are_kept_by_player_and_damage_costs_only_its_line():
    score = DrillScore(DrillName.TRAY, 7, 10)
    for damage in ({"right": 11}, {"out_of": 0, "right": 0}, {"drill": []}, {"right": "7"}):
        notebook.note("scores", "Ada", score._asdict() | damage)
    drill_scores.keep("Ada", score)
    assert (drill_scores.kept("ADA"), drill_scores.kept("Sam")) == ([score], [])


def test_a_score_is_set_beside_the_last_and_the_best():
    best, last, new = (DrillScore(DrillName.TRAY, right, 10) for right in (8, 5, 9))
    assert record_words([best, last]) == "Last time: 5 of 10. Best before: 8 of 10."
    assert score_headline(new, [best, last]) == "Your best yet"
    assert score_headline(last, [best]) == "Keep practising"


def test_the_settings_know_every_focus():
    assert tuple(Focus) == DRILL_FOCUSES
