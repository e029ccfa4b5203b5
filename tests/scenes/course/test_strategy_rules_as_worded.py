"""A reader who knows only the sentences on the lessons' pages plays the whole chart."""

import re
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import given, settings

from game import Move, built_in, chart_of
from game.counting.systems import HI_LO
from game.course.steps import Step, steps_for
from game.legality import table_moves
from game.money import Ratio
from game.odds.chart import ROWS, UP_CARDS
from game.rules import SplitAces
from game.tables import BUILT_IN
from game.tables.built_ins import is_house_game
from scenes.course.strategy.teacher import lesson
from tests.support.strategies import UNSHRUNK, in_turn_tables

CASINOS = [key for key in BUILT_IN if not is_house_game(built_in(key))]
STEPS = (Step.HIT_STAND, Step.DOUBLE, Step.SPLIT, Step.SOFT, Step.SURRENDER)
ANY_CARD = set(range(2, 12))
MOVE = "(hit|stand|double|split|surrender)(?: on)?"
#: These headlines name no cell. `play` follows the first two, and the chart never insures.
GENERAL = (
    "With three or more cards, you may not double.",
    "You may surrender only as your first move.",
    "Never take insurance.",
    "Never take even money.",
)


def lessons_at(rules):
    student = SimpleNamespace(
        rules=rules,
        plan=SimpleNamespace(flat_bet=2500, pace=80),
        context=SimpleNamespace(practice_rng=Random(1)),
    )
    return {step: lesson(student, step) for step in STEPS if step in steps_for(rules, HI_LO)}


def numbers(text):
    found = set()
    for part in re.split(", | or ", re.sub("^an? ", "", text.replace("an ace", "11"))):
        low, _, high = part.partition(" to ")
        found |= set(range(int(low), int(high or low) + 1))
    return found


def hands(text):
    if ranks := re.findall(r"(\d+|A)s\b", text.replace("aces", "As")):
        return {f"{rank}-{rank}" for rank in ranks}
    kind, text = "soft" if text.startswith("soft ") else "hard", text.removeprefix("soft ")
    text = re.sub(r"(\d+) or less", r"2 to \1", text).replace("or more", "to 21")
    return {f"{kind} {total}" for total in numbers(text)}


def read(sentence):
    """Return each (move, hands, up cards) that a sentence states."""
    if found := re.fullmatch(r"Split two aces. If .+, double them (.+)", sentence):
        return read(f"Double soft 12 {found[1]}")
    said = sentence.strip().removesuffix(".").removeprefix("Otherwise ")
    said = said[0].lower() + said[1:]
    if found := re.fullmatch(r"(.+)\. Otherwise (\w+)", said):
        ((move, held, ups),) = read(found[1])
        return [(move, held, ups), (found[2], held, ANY_CARD - ups)]
    if found := re.fullmatch(rf"with (.+), {MOVE} against any card", said):
        return [(found[2], hands(found[1]), ANY_CARD)]
    if found := re.fullmatch(rf"with (.+), {MOVE} if the dealer shows (.+)", said):
        return [(found[2], hands(found[1]), numbers(found[3]))]
    if found := re.fullmatch(rf"(always|never) {MOVE} (.+)", said):
        return [(found[2], hands(found[3]), ANY_CARD if found[1] == "always" else set())]
    if found := re.fullmatch(rf"{MOVE} (.+) against any card", said):
        return [(found[1], hands(found[2]), ANY_CARD)]
    found = re.fullmatch(rf"{MOVE} (.+) against (.+)", said)
    assert found, f"The reader cannot follow: {sentence}"
    return [(found[1], hands(found[2]), numbers(found[3]))]


def stated(sentences):
    """Return the up cards against which some sentences say to make each (move, hand)."""
    known = {}
    for move, held, ups in (clause for each in sentences for clause in read(each)):
        for hand in held:
            assert known.setdefault((move, hand), ups) == ups, "two rules disagree"
    return known


def rules_shown(lessons):
    """Return what the pages state. A rule that is listed in full is read from its list."""
    sentences = []
    for page in (page for each in lessons.values() for page in each.pages[:-1]):
        if page.illustrations[-1].heading == "The whole rule":
            sentences += map(" ".join, page.illustrations[-1].lines)
        elif page.rule not in GENERAL:
            sentences.append(page.rule)
        if " against " in page.footnote:
            sentences.append(page.footnote)
    return stated(sentences)


def rules_recapped(lessons):
    lists = (shown for each in lessons.values() for shown in each.pages[-1].illustrations[:-1])
    lines = (line for shown in lists for line in shown.lines)
    return stated(" ".join(line) for line in lines if f"{line[0]}." not in GENERAL)


def play(known, row, up, allowed):
    """Surrender, split, double, then hit or stand. A pair's own rule comes before its total's."""
    own, total = str(row), f"{'soft' if row.total.soft else 'hard'} {row.total.points}"
    if "surrender" in allowed and up in known.get(
        ("surrender", own), known.get(("surrender", total), ())
    ):
        return "surrender"
    for hand in (own, total):
        for moves in (["split"], ["double"], ["hit", "stand"]):
            if said := [m for m in moves if m in allowed and up in known.get((m, hand), ())]:
                (move,) = said
                return move
    return None


def check(rules):
    lessons, chart = lessons_at(rules), chart_of(rules)
    known = rules_shown(lessons)
    # Two aces are left unsplit only after a split, and then few tables let them be doubled.
    doubles_aces = Move.SPLIT not in table_moves(rules) or (
        rules.double_after_split and rules.split_aces is not SplitAces.ONE_CARD
    )
    for row in ROWS:
        if row.kind == "pairs" and Move.SPLIT not in table_moves(rules):
            continue
        for up in UP_CARDS:
            cell = chart.columns[up][row]
            # These are ruled out on the first move, after a split, and after a hit.
            barred = [(), (Move.SURRENDER,), (Move.SURRENDER, Move.DOUBLE)]
            if str(row) == "soft 12" and not doubles_aces:
                barred = barred[-1:]
            for allowed in ([move for move in cell if move not in each] for each in barred):
                assert play(known, row, up.points, allowed) == allowed[0], (row, up, allowed)
    for each in lessons.values():
        assert 2 <= len(each.pages) <= 5
        assert all(len(page.rule) <= 72 for page in each.pages)
        assert all(page.try_it and len(page.illustrations) >= 2 for page in each.pages[:-1])
        assert all(p.heading and p.caption for page in each.pages for p in page.illustrations)
    unsplit_aces = ("double", "soft 12")
    assert rules_recapped(lessons) | {unsplit_aces: None} == known | {unsplit_aces: None}


@pytest.mark.parametrize("table", CASINOS)
def test_the_rules_as_worded_give_the_whole_chart_at_each_casino_table(table):
    check(built_in(table))


@pytest.mark.slow
@settings(max_examples=25, phases=UNSHRUNK)
@given(in_turn_tables)
def test_the_rules_as_worded_give_the_whole_chart_at_any_casino_like_table(rules):
    check(replace(rules, ties="push"))


def test_the_reader_notices_a_rule_from_another_table():
    known = rules_shown(lessons_at(built_in("vegas-strip")))
    eleven = next(row for row in ROWS if str(row) == "hard 11")
    assert chart_of(built_in("vegas-shoe")).code(UP_CARDS[-1], eleven) == "Dh"
    assert play(known, eleven, 11, ["hit", "stand", "double"]) == "hit"


def test_a_table_without_surrender_teaches_only_insurance():
    pages = lessons_at(built_in("european"))[Step.SURRENDER].pages[:-1]
    assert [page.rule for page in pages] == ["Never take insurance.", "Never take even money."]


def test_even_money_is_left_out_where_blackjack_pays_six_to_five():
    rules = replace(built_in("vegas-strip"), blackjack_pays=Ratio(6, 5))
    assert "Never take even money." not in [p.rule for p in lessons_at(rules)[Step.SURRENDER].pages]


def test_the_dealers_bust_chances_are_the_published_ones_and_say_what_they_assume():
    bars = lessons_at(built_in("vegas-strip"))[Step.HIT_STAND].pages[2].illustrations[1]
    assert " ".join(bar.figure for bar in bars.bars) == "35% 37% 40% 42% 42% 26% 24% 23% 23% 17%"
    assert "has already peeked, and has no blackjack" in bars.caption
    european = lessons_at(built_in("european"))[Step.HIT_STAND].pages[2].illustrations[1]
    assert european.bars[-1].figure == "12%" and "blackjack" not in european.caption


@pytest.mark.parametrize("table", CASINOS)
def test_the_page_before_the_last_test_has_the_whole_chart(table):
    chart, student = chart_of(built_in(table)), SimpleNamespace(rules=built_in(table))
    shown = {}
    for piece in lesson(student, Step.TEST).pages[0].illustrations:
        for name, moves in piece.bands:
            held = name.replace("–", " to ").replace("+", " or more")
            rows = {f"{piece.kind} {n}" for n in range(21)}
            soft = "soft " * (piece.kind == "soft")
            shown |= dict.fromkeys(
                hands(name) if piece.kind == "pairs" else hands(soft + held) & rows, moves
            )
    assert shown == {
        str(row): tuple(next(iter(chart.columns[up][row])) for up in UP_CARDS)
        for row in ROWS
        if str(row) != "soft 12"
    }


@pytest.mark.parametrize("page", [0, 2])
def test_a_rule_warns_of_exceptions_and_names_only_moves_that_have_been_taught(page):
    lessons = lessons_at(built_in("vegas-strip"))
    assert lessons[Step.HIT_STAND].pages[page].footnote.startswith("Later lessons teach new moves")
    assert "you double instead" in lessons[Step.SOFT].pages[page].footnote


@pytest.mark.parametrize("table", CASINOS)
def test_the_first_line_that_fits_in_the_recap_of_soft_hands_is_the_charts_move(table):
    lists = lessons_at(built_in(table))[Step.SOFT].pages[-1].illustrations[:-1]
    said = [clause for each in lists for line in each.lines for clause in read(" ".join(line))]
    for row in (row for row in ROWS if row.kind == "soft" and row.number > 12):
        for up in UP_CARDS:
            first = next(move for move, held, ups in said if str(row) in held and up.points in ups)
            assert first == next(iter(chart_of(built_in(table)).columns[up][row]))


def test_doubling_two_aces_is_taught_only_where_it_can_come_up():
    def footnote(rules):
        return lessons_at(rules)[Step.SOFT].pages[3].footnote

    vegas = built_in("vegas-strip")
    playable = next(each for each in SplitAces if each is not SplitAces.ONE_CARD)
    assert not footnote(vegas)
    assert "already split as often" in footnote(replace(vegas, split_aces=playable))


def test_a_page_dims_nothing_in_the_row_that_it_teaches():
    piece = lessons_at(built_in("vegas-strip"))[Step.SPLIT].pages[3].illustrations[-1]
    assert {piece.bands[down].name for down, _ in piece.dim} == {"8-8", "10-10"}
