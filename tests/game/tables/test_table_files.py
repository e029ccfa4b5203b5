import json
import re
import tomllib
from dataclasses import replace

import pytest
from hypothesis import given, settings

from game import BadTable, built_in, read_table
from game.store.tables import Catalogue, find_table
from game.tables import fields_of, rules_from
from game.tables.words import felt_lettering, how_to_play
from tests.support import ROOT
from tests.support.playing import rules
from tests.support.strategies import tables

FIRST_TABLES = ("classic", "no-dice", "vegas-strip", "single-deck")
TIDY = """
base = "vegas-strip"
name = "Café"
blackjack_pays = "6:5"
split_aces = "play"
min_bet = 1000
"""
AS_TYPED = (
    "# mine\r\nBase = 'Vegas Strip'\r\nNAME = ' Café '\r\n\r\nBlackjack-Pays = '12 : 10'\r\n"
    "split-aces = 'PLAY'\r\nmin_bet\xa0= '$1,000'"
)
CAFE = rules("vegas-strip", name="Café", blackjack_pays="6:5", min_bet=1000, split_aces="play")


@pytest.fixture
def file(tmp_path):
    def write(content):
        path = tmp_path / "My Table.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.mark.parametrize("text", [TIDY, AS_TYPED])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_works_as_people_save_it(file, text, encoding):
    assert read_table(file(text.encode(encoding))) == CAFE


def test_a_file_starts_from_classic_and_is_called_after_itself(file):
    assert read_table(file("decks = 1")) == rules(name="My Table")
    assert read_table(file('base = "no-dice"')).name == "My Table"


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("deks = 2", 'unknown key "deks". Did you mean decks?'),
        ("decks = 9", "decks must be a whole number from 1 to 8, not 9"),
        ("decks = true", "decks must be"),
        ("decks = 0x" + "f" * 9000, "decks must be"),
        ("decks = " + "9" * 9000, "decks must be"),
        ("decks = 1\nDECKS = 2", "decks is given twice"),
        ("penetration = nan", "from 0 to 1"),
        ("surrender = 1", "true or false"),
        ('ties = "player"', '"dealer" or "push"'),
        ("ties = [1]", '"dealer" or "push"'),
        ('blackjack_pays = "3:0"', '"3:2"'),
        ("blackjack_pays = 1.5", '"3:2"'),
        ("min_bet = 0", "positive whole number"),
        ("min_bet = inf", "positive whole number"),
        ('starting_cash = "$2.50"', "positive whole number"),
        ('base = "atlantis"', '"vegas-strip"'),
        ("base = 3", "base must be"),
        ('name = " "', "name must be"),
        ('base = "vegas-strip"\nplay = "together"', "cannot go with double, surrender"),
        ('play = "together"\nblackjack_pays = "3:2"', "blackjack_pays"),
        ('decks = 2\nties = "push', "line 2"),
        (b'decks = 2\nname = "Caf\x81"', "line 2: its letters cannot be read"),
        ("#" * 70000, "64 KB"),
        ("a = " + "[" * 30000, "brackets"),
        ("a." * 3000 + "a = 1", "unknown key"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_wrong_file_gets_one_line_that_names_it_and_the_cause(cli, file, content, said):
    status, out, err = cli("replay", "--table", file(content))
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "My Table.toml" in err
    assert said in err


@given(tables)
def test_a_table_reads_back_from_its_fields(table):
    assert rules_from(fields_of(table)) == table


@pytest.mark.parametrize(
    "name", ["../../up", "/etc/x", "C:\\x", "CON", 'a "b"\\n', "李", ".", "-", "x" * 300]
)
def test_a_name_is_text_and_never_a_path(home, tmp_path, name):
    table = rules(name=name, decks=3)
    Catalogue().save(table)
    assert [path.parent for path in tmp_path.rglob("*.toml")] == [home / "tables"]
    assert find_table(name) == table


def test_tables_whose_names_make_the_same_file_name_are_both_kept():
    catalogue = Catalogue()
    for name, decks in (("李", 2), ("王", 3), ("李", 4)):
        catalogue.save(rules(name=name, decks=decks))
    assert [(table.name, table.decks) for table in Catalogue().tables[-2:]] == [
        ("李", 4),
        ("王", 3),
    ]


def test_a_built_in_name_cannot_be_taken():
    with pytest.raises(BadTable, match="built-in"):
        Catalogue().save(rules(name="VEGAS strip"))


def test_a_file_that_takes_another_tables_name_is_reported(home):
    (home / "tables").mkdir(parents=True)
    (home / "tables" / "mine.toml").write_text('name = "Vegas Strip"\ndecks = 2')
    (problem,) = Catalogue().problems.values()
    assert 'another table is called "Vegas Strip"' in problem
    assert (find_table("mine").decks, find_table("Vegas Strip").decks) == (2, 6)


def test_a_broken_file_hides_no_other_table(cli, home):
    Catalogue().save(rules(name="High Roller", starting_cash=9000))
    (home / "tables" / "bad.toml").write_text("decks = 99")
    assert json.loads(cli("replay", "--table", "high-roller", "--json")[1])["cash_cents"] == 900000
    assert "bad.toml: line 1: decks must be" in cli("replay", "--table", "bad")[2]


def test_the_words_follow_the_fields():
    table = rules("single-deck", blackjack_pays="6:5", double="10-11", max_hands=1, decks=2)
    said = dict(how_to_play(table))
    assert felt_lettering(table).startswith("Blackjack pays 6:5  ·  Dealer hits soft 17")
    assert "hard 10 or 11" in said["Double"]
    assert said["The cards"].startswith("2 decks")
    assert {"Split", "Surrender"}.isdisjoint(said)
    assert "Insurance" not in dict(how_to_play(built_in("classic")))


def test_the_manual_lists_every_key_with_its_value_at_each_table():
    manual = (ROOT / "docs" / "tables.md").read_text("utf-8")
    listed = re.findall(r"^\| `(\w+)` \|[^|]+\| (.*\|.*\|.*\|.*) \|$", manual, re.MULTILINE)
    fields = [fields_of(built_in(name)) for name in FIRST_TABLES]
    assert {key: values.lower().split(" | ") for key, values in listed} == {
        key: [str(table[key]).lower() for table in fields] for key in fields[0]
    }


@pytest.mark.parametrize(
    ("key", "least", "most"),
    [("decks", 1, 8), ("max_hands", 1, 4), ("penetration", 0, 1), ("min_bet", 1, 10**12)],
)
def test_a_number_is_held_to_its_range(key, least, most):
    assert [getattr(rules_from({key: each}), key) for each in (least, most)] == [least, most]
    for outside in (least - 1, most + 1):
        with pytest.raises(BadTable, match=f"{key} must be"):
            rules_from({key: outside})


def test_a_maximum_bet_is_at_least_the_minimum():
    with pytest.raises(BadTable, match="max_bet must be at least min_bet"):
        rules_from({"min_bet": 25, "max_bet": 24})


@pytest.mark.parametrize(
    "clash",
    [
        *({"double": "any"}, {"surrender": True}, {"insurance": True}, {"max_hands": 3}),
        *({"split_aces": "one-card"}, {"hole_card": False}, {"blackjack_pays": "3:2"}),
    ],
)
def test_a_table_that_plays_together_refuses_a_casino_rule(clash):
    with pytest.raises(BadTable, match=f"cannot go with .*{next(iter(clash))}"):
        rules_from({"play": "together"} | clash)


@pytest.mark.parametrize("name", ["european", "atlantic-city", "double-deck", "vegas-shoe"])
def test_a_later_table_can_be_a_base(file, name):
    assert read_table(file(f"base = {name}")) == rules(name, name="My Table")


def test_a_saved_table_holds_only_what_differs_from_its_base(home):
    Catalogue().save(rules("atlantic-city", name="Mine"))
    stored = tomllib.loads((home / "tables" / "mine.toml").read_text())
    assert stored == {"base": "vegas-strip", "name": "Mine", "decks": 8}


@settings(max_examples=15)
@given(tables)
def test_a_saved_table_has_a_first_base_and_no_needless_newer_key(home, table):
    table = replace(table, name="Mine")
    Catalogue().save(table)
    stored = tomllib.loads((home / "tables" / "mine.toml").read_text())
    assert stored["base"] in FIRST_TABLES
    for key in ("hole_card", "resplit_aces", "surrender_against_ace", "max_bet"):
        assert (key in stored) == (getattr(table, key) != getattr(rules(), key))
    assert find_table("Mine") == table
