import re
from collections import Counter
from datetime import date, timedelta
from zlib import crc32

import pytest

from game import Move, built_in
from game.cards import parse_cards, spell
from game.coach.advice import advise, cell_of
from game.coach.standard import Standard
from game.daily import HANDS, words
from game.daily.days import puzzle_of
from game.daily.dice import Dice
from game.daily.ladder import LADDER
from game.daily.last_cards import outlook_of
from game.daily.puzzle import Puzzle
from game.daily.scores import DailyAnswer, Scores, result_line
from game.hand import Hand
from game.position import position
from game.store import daily, notebook

DAY = date(2026, 3, 14)
NUMBERS = ["none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def ten(day):
    return tuple(puzzle_of(day, hand) for hand in range(HANDS))


def written(puzzle):
    return f"{spell(puzzle.cards)} v {spell([puzzle.up_card, *puzzle.unseen])} {puzzle.best}"


def test_the_dice_are_splitmix64():
    assert Dice(0).below(2**64) == 0xE220A8397B1DCDAF


def test_a_day_never_changes():
    assert [written(puzzle) for puzzle in ten(DAY)] == [
        "AD 2S v JS hit",
        "5D 5H v 6D double",
        "AD AC v 8D split",
        "8C 2S v 2C double",
        "AC 7D v 6D double",
        "2H 2D v 3S split",
        "AD 8C v 5H stand",
        "5C JS v 8H AC 5D 7C 10D 10H JC JD JH QH stand",
        "10D 3S v 8S 3D 3H 4S 5D 5H 6C 9H QH hit",
        "10D 4S v 2H AD 4H 6D 7D 8H 8S JC hit",
    ]


@pytest.mark.parametrize(
    ("day", "checksum"),
    [("2026-12-25", 3240988596), ("2028-02-29", 488407746), ("2040-01-01", 249696699)],
)
def test_nor_do_other_days(day, checksum):
    assert crc32(" ".join(map(written, ten(date.fromisoformat(day)))).encode()) == checksum


def check_fresh(view, best):
    advice = advise(view)
    assert advice.advised is advice.chart_move is best
    for rival in set(view.legal_moves) - {best}:
        assert advice.loss(rival) >= (0.05 if advice.odds.estimated & {best, rival} else 0.01)


def check_last(puzzle):
    advice, odds = advise(puzzle.view, Standard(exact=True)), outlook_of(puzzle)
    assert (advice.advised, advice.chart_move) == (puzzle.best, puzzle.chart_move)
    assert not advice.odds.estimated
    assert advice.odds.values == pytest.approx(
        {Move.HIT: float(2 * odds.hit_wins - 1), Move.STAND: float(2 * odds.stand_wins - 1)}
    )
    assert abs(advice.odds.values[Move.HIT] - advice.odds.values[Move.STAND]) > 0.0999
    assert puzzle.view.shoe_size + 1 == len(puzzle.unseen)
    check_reason(puzzle)


def check_reason(puzzle):
    reason = words.last_cards_reason(puzzle)
    share, unseen, claim = re.match(r"(\w+) of these (\w+) cards,? (.*?)\.", reason).groups()
    busts = [Hand.of([*puzzle.cards, card]).total > 21 for card in puzzle.unseen]
    makes = [Hand.of([puzzle.up_card, card]).total >= 17 for card in puzzle.unseen]
    move, count = {
        "can take you over 21": (Move.HIT, busts.count(True)),
        "are safe to draw": (Move.HIT, busts.count(False)),
        "if face down, already beat you": (Move.HIT, makes.count(True)),
        "would take you over 21": (Move.STAND, busts.count(True)),
        "if face down, make the dealer draw": (Move.STAND, makes.count(False)),
    }[claim]
    assert (move, unseen) == (puzzle.best, NUMBERS[len(puzzle.unseen)])
    assert NUMBERS[count] == (unseen if share == "All" else share.lower())
    assert share == "None" or 2 * count > len(puzzle.unseen)
    assert len(reason) <= 150


def test_a_day_agrees_with_the_odds():
    for puzzle in ten(DAY)[:7]:
        check_fresh(puzzle.view, puzzle.best)
    for puzzle in ten(DAY)[7:]:
        check_last(puzzle)


@pytest.mark.slow
def test_the_whole_ladder_agrees_with_the_odds():
    for best, hands in (step for rung in LADDER for step in rung):
        for first, second, _, up in hands.split():
            *cards, up_card = parse_cards(f"{first} {second} {up}", 6)
            check_fresh(position(built_in("vegas-strip"), cards, [up_card]), best)


@pytest.mark.slow
def test_a_year_is_valid_and_never_repeats():
    year = [ten(DAY + timedelta(days)) for days in range(365)]
    for puzzles in year:
        assert len({puzzle.best for puzzle in puzzles[:7]}) >= 4
        for puzzle in puzzles[7:]:
            check_last(puzzle)
    assert len({tuple(each.view.glance for each in puzzles[:7]) for puzzles in year}) == 365
    assert len({puzzle for puzzles in year for puzzle in puzzles[7:]}) == 3 * 365
    overruled = Counter(sum(each.best is not each.chart_move for each in day) for day in year)
    assert set(overruled) == {1, 2}
    assert overruled[2] / 365 == pytest.approx(4 / 5, abs=0.05)


def test_the_reason_is_told_from_the_cards():
    queen, five, six, *unseen = parse_cards("QH 5C 6S AD 3C 4H 4S 5D 5H 6C 6D KS", 1)
    puzzle = Puzzle((queen, five), six, Move.HIT, Move.STAND, tuple(unseen))
    assert words.last_cards_reason(puzzle) == (
        "Eight of these nine cards are safe to draw. "
        "Hitting wins 58 times in 100, standing 17 times in 100. The usual move is to stand."
    )
    assert (
        words.last_cards_verdict(puzzle, Move.STAND)
        == "Standing does about $82 worse on a $100 bet"
    )
    assert words.last_cards_verdict(puzzle, Move.HIT) == "Hitting was right"


def played(ago, late=0, hands=HANDS):
    day = DAY - timedelta(ago)
    return {
        (day, hand): DailyAnswer(Move.HIT, hand > 1, day + timedelta(late)) for hand in range(hands)
    }


@pytest.mark.parametrize(
    ("answers", "streak"),
    [
        ({}, 0),
        (played(0) | played(1) | played(3), 2),
        (played(0, hands=9) | played(1) | played(2), 2),
        (played(2), 0),
        (played(0) | played(1, late=1) | played(2), 1),
        (played(0, late=-1), 0),
        (played(0) | played(0, late=-1, hands=9), 1),
    ],
)
def test_a_streak_counts_finished_days_that_were_played_on_time(answers, streak):
    assert Scores(answers).streak(DAY) == streak


def test_the_result_to_share():
    marks = Scores(played(0, hands=5)).marks(DAY)
    assert result_line(DAY, marks) == "Blackjack 2026-03-14 3/10 xx+++....."


def test_the_first_answer_on_the_disk_counts():
    first, second = DailyAnswer(Move.HIT, False, DAY), DailyAnswer(Move.STAND, True, DAY)
    daily.keep("Ada", DAY, 9, first)
    daily.keep("ADA", DAY, 9, second)
    assert (daily.kept("ada"), daily.kept("Bo")) == ({(DAY, 9): first}, {})


@pytest.mark.parametrize(
    "damage",
    [{"hand": 0}, {"hand": 11}, {"hand": "1"}, {"move": "fold"},
     {"move": []}, {"right": "yes"}, {"day": 3}, {"given_on": "soon"}],
)  # fmt: skip
def test_a_damaged_answer_costs_only_itself(damage):
    good = {"day": str(DAY), "hand": 10, "move": "hit", "right": True, "given_on": str(DAY)}
    notebook.note("daily", "Ada", good | {"right": False} | damage)
    notebook.note("daily", "Ada", good)
    assert daily.kept("Ada") == {(DAY, 9): DailyAnswer(Move.HIT, True, DAY)}


@pytest.mark.parametrize("text", ["2026-02-30", "tomorrow", "20260314", "0000-01-01", ""])
def test_a_bad_date_is_refused(cli, text):
    status, out, error = cli("--daily", text)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert "is not a date such as 2026-03-14" in error


def test_a_day_that_is_begun_on_time_counts_though_it_is_finished_late():
    finished_late = played(1, late=1) | played(1, hands=9)
    assert Scores(played(0) | finished_late | played(2)).streak(DAY) == 3


def test_a_day_with_no_right_answer_counts_for_a_streak():
    wrong = {(DAY, hand): DailyAnswer(Move.HIT, False, DAY) for hand in range(HANDS)}
    assert (Scores(wrong).score(DAY), Scores(wrong).streak(DAY)) == (0, 1)


def test_a_late_answer_is_still_late_when_it_is_read_back():
    late = DailyAnswer(Move.HIT, True, DAY + timedelta(1))
    daily.keep("Ada", DAY, 0, late)
    assert daily.kept("Ada") == {(DAY, 0): late}


def test_seven_hands_are_at_vegas_strip_and_three_at_classic():
    assert [each.view.rules.name for each in ten(DAY)] == ["Vegas Strip"] * 7 + ["Classic"] * 3


def test_the_last_three_have_seven_to_nine_cards_unseen():
    week = (ten(DAY + timedelta(days)) for days in range(7))
    assert {len(puzzle.unseen) for puzzles in week for puzzle in puzzles[7:]} == {7, 8, 9}


def test_every_day_has_a_hard_total_a_soft_total_and_a_pair():
    for days in range(60):
        views = (puzzle_of(DAY + timedelta(days), hand).view for hand in range(7))
        assert {cell_of(view)[1].kind for view in views} == {"hard", "soft", "pairs"}


@pytest.mark.slow
def test_the_first_seven_go_from_easy_to_hard():
    def lead(puzzle):
        best, second = sorted(advise(puzzle.view).exact.values.values(), reverse=True)[:2]
        return best - second

    days = [DAY + timedelta(days) for days in range(10)]
    leads = [sum(lead(puzzle_of(day, hand)) for day in days) for hand in range(7)]
    assert leads == sorted(leads, reverse=True)
