"""Cards, moves and money as people type them on the command line."""

import csv
import io
import json
from datetime import date, timedelta

import pytest

from game import BadInput
from game.cards import split_cards, split_hand
from game.cli.arguments import parser
from game.counting.ramp import Ramp
from game.counting.selection import Selection
from game.moves import parse_moves, spell_moves
from tests.support.journals import fill, one_round
from tests.support.playing import rules


@pytest.mark.parametrize(
    ("cards", "spellings"),
    [
        ("AS", ["A♠", "a♤", "A♠\ufe0f", "ace of spades", "Ace-of-Spades", "A ♠", "ace spades"]),
        ("10H 6D", ["10♥6♦", "10♥\ufe0f6♦\ufe0f", "10h6d", "ten of hearts, 6 of diamonds"]),
        ("A K", ["ace king", "Ace-King", "A/K", "a + k", "ace and king", "A;K"]),
        ("8 8", ["8-8", "8–8", "8 - 8", "eight eight", "88"]),
        (
            "8 8",
            ["two 8s", "TWO 8S", "two 8's", "2 eights", "2 8’s", "a pair of 8s", "pair eights"],
        ),
        ("5 5 5 K K 6", ["three 5s and two kings, one 6", "555 KK6", "3 fives and a pair of Ks 6"]),
        ("6 6", ["two sixes"]),
        ("A 7", ["A7", "a7"]),
        ("10 6", ["T6", "106"]),
        ("2 8S", ["2 8S", "two 8♠", "two, 8s", "two and eight of spades"]),
        ("2 8S 9H", ["2 8s 9h"]),
        ("2 8H", ["two eight hearts"]),
        ("2H 8S", ["2 hearts 8 spades"]),
    ],
)
def test_cards(cards, spellings):
    for typed in spellings:
        assert " ".join(map("".join, split_cards(typed))) == cards, typed


@pytest.mark.parametrize("typed", ["aces", "tens", "16", "3x5", "-5", "ace of", "ten and a six"])
def test_what_may_mean_something_else_is_not_a_card(typed):
    with pytest.raises(BadInput, match="not a card"):
        split_cards(typed)


@pytest.mark.parametrize(
    ("typed", "moves"),
    [
        ("Double  Down double-down, doubledown", "double, double, double"),
        ("no insurance, decline insurance, take insurance", "decline, decline, insure"),
        ("bet 1 000 hit me, then stay", "bet 1000, hit, stand"),
        ("bet $ 20, bet 1'000, bet 20 dollars", "bet 20, bet 1000, bet 20"),
    ],
)
def test_moves(typed, moves):
    assert spell_moves(parse_moves(typed)) == moves


@pytest.mark.parametrize("typed", ["no, insurance", "no double", "bet 20 30", "double downs"])
def test_what_may_mean_something_else_is_not_a_move(typed):
    with pytest.raises(BadInput):
        parse_moves(typed)


@pytest.mark.parametrize("given", [("--cash", "10.000"), ("--moves", "bet $1.000")])
def test_an_ambiguous_amount_is_refused(cli, given):
    status, _, err = cli("replay", *given)
    assert (status, "is ambiguous" in err) == (2, True)


def test_a_round_typed_in_words(cli):
    given = "--cards", "six 10♥ five 7♣ king", "--moves", "bet $20, double down"
    _, out, _ = cli("replay", "--table", "vegasstrip", *given, "--json")
    assert json.loads(out)["cash_cents"] == 54000


@pytest.mark.parametrize(
    ("typed", "ranks"),
    [("soft 18", "A 7"), ("S13", "A 2"), ("Soft-12", "A A"), ("hard 19", "10 9"), ("22", "2 2")],
)
def test_a_total_that_only_two_cards_make(typed, ranks):
    assert " ".join(rank for rank, _ in split_hand(typed)) == ranks


def test_the_odds_are_for_the_cards_that_were_meant_and_say_what_was_seen(cli):
    typed = cli("odds", "--hand", "two 8s", "--dealer", "two", "--seen", "5s, three 5s")[1]
    assert typed == cli("odds", "--hand", "8 8", "--dealer", "2", "--seen", "5 5 5 5")[1]
    assert "8 8 (16) against 2\nSeen: 5 5 5 5 (4 cards)\n" in typed


PLAN = "plan", "--bankroll", "500"


@pytest.mark.parametrize(
    ("option", "value", "spellings"),
    [
        (
            "rounds",
            10**6,
            ["1M", "1e6", "1 000 000", "1000k", "1 million", "1.000.000", "1_000_000"],
        ),
        ("seed", 1000, ["1000", "1k", "1,000"]),
        ("bankroll", 250_000, ["2.5k", "$2,5K", "2 500", "25e2", "2.500,00", "2,500.00 dollars"]),
        ("unit", 3750, ["37.5", "37,50"]),
        ("hours", 2.5, ["2,5", "2.5h", "2,5 hours", "2:30", "2h30", "2 h 30 min", "150m"]),
        ("rounds_per_hour", 100, ["1e2", "100/h", "100 hands per hour"]),
        ("ramp", Ramp.of((1, 2, 4)), ["[1, 2, 4]", "(1,2,4,)", "1–2–4"]),
        ("indices", Selection(), ["none"]),
    ],
)
def test_numbers(option, value, spellings):
    for typed in spellings:
        options = parser().parse_args([*PLAN, f"--{option.replace('_', '-')}", typed])
        assert vars(options)[option] == value, typed


@pytest.mark.parametrize(
    ("typed", "key"),
    [("zen count", "zen"), ("The High-Low counting system", "hi-lo"), ("Hi/Lo", "hi-lo")],
)
def test_systems(typed, key):
    assert parser().parse_args([*PLAN, "--system", typed]).system.key == key


def test_dates():
    def day(typed):
        return parser().parse_args(["--daily", typed]).daily

    spellings = "2026-3-14", "2026/03/14", "14 March 2026", "Mar 14, 2026"
    assert set(map(day, spellings)) == {date(2026, 3, 14)}
    assert day("Today") == day("yesterday") + timedelta(days=1) == date.today()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("odds", "--dealer", "6", "--hand", "2 8s"), 'ambiguous. Write "two 8s"'),
        (("odds", "--dealer", "6", "--hand", "hard 16"), '"10 6", "9 7" or "8 8"'),
        (("odds", "--dealer", "6", "--hand", "19"), '"10 9" or "A 8"'),
        (("odds", "--dealer", "6", "--hand", "A7", "--seen", "five 5s"), "Too many of 5"),
        ((*PLAN, "--rounds", "10.000"), "Write 10000 or 10."),
        ((*PLAN, "--unit", "10,00"), "a comma can mark thousands or decimals"),
        ((*PLAN, "--rounds", "1.5"), "not a whole number"),
        ((*PLAN, "--rounds", "1e99"), "to 1,000,000,000,000,000"),
        ((*PLAN, "--hours", "2h3"), "not a number of hours"),
        ((*PLAN, "--ramp", "[1-12]"), "is a spread"),
        (("--daily", "3/4/2026"), "either way round"),
        (("history", "--delimiter", ";"), "only for CSV"),
    ],
)
def test_what_is_unclear_is_refused_with_the_cause(cli, arguments, cause):
    status, out, err = cli(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err


@pytest.mark.parametrize("written_with", ["comma", ";"])
@pytest.mark.parametrize("read_with", ",;")
def test_no_name_becomes_a_formula_under_either_delimiter(cli, written_with, read_with):
    for name in "a;=1+1;", "a,=1+1,", 'a;"=1+1;', 'a,"@A1,', "=1;=2,=3":
        fill([one_round(rules(name=name), "K 7 Q 10", "bet 20, stand")], name, valued=False)
    sheet = cli("history", "--excel", "--delimiter", written_with)[1].removeprefix("\ufeff")
    rows = list(csv.reader(io.StringIO(sheet), delimiter=read_with))
    assert len(rows) == 6 and not [
        cell for row in rows for cell in row if cell.startswith(("=", "@"))
    ]


def test_a_semicolon_makes_the_columns(cli):
    fill([one_round(rules(), "K 7 Q 10", "bet 20, stand")], "a;=1+1;", valued=False)
    (row,) = csv.DictReader(
        io.StringIO(cli("history", "--csv", "--delimiter", ";")[1]), delimiter=";"
    )
    assert (row["player"], row["moves"]) == ("a;=1+1;", "bet 20, stand")
    assert cli("chart", "--csv", "--delimiter", "semicolon")[1].startswith('"table";"kind";')
