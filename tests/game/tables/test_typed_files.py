"""Table files as people type them."""

import sys
import tomllib
from datetime import time
from subprocess import check_output

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from game import BadTable, read_table
from game.kinds import DOLLARS, MAX_DOLLARS, RATIO, Kind
from game.store.settings import SettingsFile
from game.store.tables import Catalogue, NoSuchTable, find_table
from game.tables import fields_of
from game.tables.document import read_document
from game.tables.fields import FILE_KINDS
from game.tables.spelling import standard
from tests.support import ROOT
from tests.support.playing import rules
from tests.support.strategies import tables


@pytest.fixture
def read(tmp_path):
    def table(content):
        path = tmp_path / "Mine.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_table(path)

    return table


@pytest.fixture
def folder(home):
    (home / "tables").mkdir(parents=True)
    return home / "tables"


@pytest.mark.parametrize(
    ("key", "value", "spellings"),
    [
        ("blackjack_pays", "3:2", ["3:2", "3 : 2", "3 to 2", "3-to-2", "3/2", "15:10 # good"]),
        ("ties", "push", ["push", "“push”", "‘Push’ # so", "„push“", "push #so", '"push",']),
        ("double", "9-11", ["9-11", "9–11", "9 to 11", "9 - 11"]),
        ("split_aces", "one-card", ["one card", "OneCard"]),
        ("surrender", True, ["True", "yes", "ON", '"true"', "true;"]),
        ("penetration", 0.75, ["75%", ".75", "0,75", "75 %", '"0.75"', "0.750"]),
        ("penetration", 0.667, ["66.7%", "66,7%"]),
        ("min_bet", 10, ["$10", "10.00", "10$", "10 dollars", "$ 10.00", "1e1", "10.0000"]),
        ("starting_cash", 1000, ["1,000", "1 000", "1\u202f000", "1'000", "$1,000.00", "1_000"]),
        ("starting_cash", 10000, ["10k", "$10K", "1e4", "10 thousand", "10.000,00"]),
        ("decks", 6, ['"6"', "06", "6,", "6 // six"]),
        ("name", "Bob's 6:5", ["Bob's 6:5", "“Bob's 6:5”", "Bob's 6:5  # a note"]),
        ("name", "A = #1", ['"A = #1"', "“A = #1”"]),
        ("base", "vegas-strip", ["vegasstrip", "Vegas Strip"]),
    ],
)
def test_a_value_reads_as_the_clean_one_does(read, key, value, spellings):
    clean = read(tomli_w.dumps({key: value}))
    for typed in spellings:
        assert read(f"{key} = {typed}") == read(f"{key}: {typed}\n") == clean, typed


@pytest.mark.parametrize("line", ["max hands = 3", "MaxHands:3", "\t“max-hands” ＝ 3"])
def test_a_key_is_read_in_any_spelling(read, line):
    assert read(line).max_hands == 3


@pytest.mark.parametrize(
    "heading",
    [
        *("My table", "House rules:", "Downtown: my version", "Double Deck", "Table 1"),
        *("Blackjack rules", "=== Bob's ===", "Mine\n----", "Exported: 2024-01-05", "Мой стол"),
        *("```toml", "[table]", "[My Table]", "[a.b]", "Mine\n[rules]", "; a note\n// another"),
    ],
)
def test_a_title_or_one_section_may_stand_above_the_keys(read, heading):
    assert read(f"{heading}\ndecks = 2") == rules(name="Mine", decks=2)


@pytest.mark.parametrize(
    "line",
    [
        *("decks 6", "Decks 6", "deks: 6", "Shoes: 6", "surrender", "Surrender:"),
        *("No insurance", "ties psuh", "Ties go to the dealer", "= 6"),
        *("Dealer stands on soft 17", "Minimum bet $5", "Name Downtown", "nmae: Downtown"),
        *("base vegas-strip", "Insurance allowed", "Dealer hits soft 17"),
    ],
)
def test_a_line_that_may_be_a_rule_is_no_title(read, line):
    with pytest.raises(BadTable, match="line 1: "):
        read(f"{line}\nmax_hands = 3")


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("My table", "line 1: .* no key = value"),
        ("[table]", "line 1: .* no key = value"),
        ("Mine\nAnd yours\ndecks = 2", 'line 2: "And yours" cannot be read'),
        ("decks = 2\nMy table", "line 2: .* cannot be read"),
        ("decks = 2\n[more]\nties = 'push'", "line 2: .* section"),
        ("decks = 2\n[more]\nties = push", "line 2: .* section"),
        ("[a]\ndecks = 2\n[b]\nties = 'push'", "line 1: .* section"),
        ("decks = 2\n\nDecks: 2", "line 3: decks is given twice, first on line 1"),
        ("decks =", "decks has no value"),
        ("name = # later", "name has no value"),
        ("name = Foo decks = 2", "in quotes"),
        ("name = Table #1", "in quotes"),
        ('name = "Foo" decks = "2"', "quotes"),
        ("decks = 2, ties = push", "one key = value on each line"),
        pytest.param("base = 0x" + "f" * 4000, "base must be", id="huge"),
        ("name = 5", "name must be"),
        ('decks = "-6"', "decks must be"),
        ("penetration = 75", "write 75%"),
        ("penetration = 150%", 'not "150%"'),
        ("min_bet = 1,5", "whole number"),
        *((f"min_bet = {sum}", "ambiguous") for sum in ("10.000", '"10.000"', "$1.000", "+2.500")),
        ("Mine\nstarting_cash: 10.000 # lots", "line 2: starting_cash .* ambiguous"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_refused_with_its_cause(read, content, said):
    with pytest.raises(BadTable, match=said):
        read(content)


def test_windows_1252(read):
    assert read("name = “Café €5”".encode("cp1252")).name == "Café €5"


def test_money_is_known_by_what_its_kind_takes():
    limit = Kind(DOLLARS.allowed, lambda value: type(value) is int and 0 <= value <= MAX_DOLLARS)
    assert [standard(limit, typed) for typed in ("$0", "1,000")] == [0, 1000]


def test_a_file_from_notepad_is_a_table(folder, tmp_path):
    for place in (folder, tmp_path):
        (place / "mine.toml.txt").write_text("decks = 2")
    for name in ("mine", "mine.toml", "mine.toml.txt", str(tmp_path / "mine.toml")):
        assert find_table(name) == rules(name="mine", decks=2)


@pytest.mark.parametrize(("file", "name"), [("mine", "Other"), ("mine", "mine"), ("z", "mine")])
def test_a_file_from_notepad_displaces_no_table(folder, file, name):
    (folder / "mine.toml.txt").write_text("decks = 2")
    (folder / f"{file}.toml").write_text(f"name = {name}\ndecks = 3")
    assert find_table("mine").decks == 3
    assert list(Catalogue().problems) == [folder / "mine.toml.txt"]


def test_a_table_with_another_ending_is_reported_and_a_note_is_not(folder):
    (folder / "mine.txt").write_text("decks = 2")
    (folder / "notes.txt").write_text("Things to try\nsplit eights\nand aces\nname: later")
    (problem,) = Catalogue().problems.values()
    assert "mine.txt: looks like a table" in problem


def test_a_name_needs_no_dash_but_ones_own_table_wins():
    assert (find_table("nodice").name, find_table("VegasStrip").name) == ("No Dice", "Vegas Strip")
    Catalogue().save(rules(name="NoDice"))
    assert (find_table("nodice").name, find_table("no dice").name) == ("NoDice", "No Dice")
    with pytest.raises(NoSuchTable):
        find_table("dice")


PIECES = [*FILE_KINDS, *"\n\n\n===:#\"'“”[]{},.%$\\ 016\0\r", '"""', "'''", "push", "yes", "3:2"]
TEXTS = st.lists(st.sampled_from([*PIECES, *"é\u2028\x85٣"]), max_size=20).map("".join)
WORDS = st.lists(st.sampled_from("ab =:#[]\"'\\\n;"), max_size=6).map("".join)
VALUES = st.recursive(
    WORDS | st.integers() | st.booleans() | st.floats(allow_nan=False), st.lists, max_leaves=4
)


@settings(max_examples=25)
@given(TEXTS | st.binary(max_size=40))
def test_any_file_gives_a_table_or_one_line(read, content):
    try:
        read(content)
    except BadTable as error:
        assert len(str(error).splitlines()) == 1


@settings(max_examples=25)
@given(st.dictionaries(WORDS, VALUES, max_size=4), st.booleans(), st.sampled_from(["", "oops"]))
def test_toml_keeps_its_meaning_even_beside_a_bad_line(tmp_path, document, multiline, bad):
    text = tomli_w.dumps(document, multiline_strings=multiline)
    (tmp_path / "any.toml").write_text(text + bad)
    entries = read_document(tmp_path / "any.toml", FILE_KINDS).entries
    assert {each.key: each.value for each in entries if not each.fault} == tomllib.loads(text)


@settings(max_examples=25)
@given(tables)
def test_any_table_can_be_typed_without_quotes(read, table):
    fields = fields_of(table) | {"name": "Mine"}
    typed = "\n".join(f"{key.replace('_', ' ')}: {value}" for key, value in fields.items())
    assert fields_of(read(typed)) == fields


@pytest.mark.parametrize(
    ("key", "value", "spellings"),
    [
        ("penetration", 4 / 6, ["4/6", "4 / 6", "4 of 6 decks", '"2/3"']),
        ("penetration", 0.75, ["4.5/6", "4,5/6", "4.5 of 6"]),
        ("max_bet", 0, ["No limit", "unlimited", "none", "0"]),
        ("double", "none", ["no", "false", "never", "none", "off"]),
        ("double", "any", ["yes", "true", "any two", "Any two cards", "DA2"]),
        ("double", "9-11", ["D9", "hard 9 to 11"]),
        ("double", "10-11", ["D10", "10 or 11"]),
        ("surrender", True, ["late", "allowed"]),
        ("surrender", False, ["none", "never", "False", "no", "off"]),
        ("blackjack_pays", "6:5", ["12:10", "12:10 # a time in TOML 1.1"]),
    ],
)
def test_players_words_for_a_value(read, key, value, spellings):
    for typed in spellings:
        assert fields_of(read(f"base = vegas-strip\n{key} = {typed}"))[key] == value, typed


def test_a_time_from_tomllib_is_a_ratio():
    assert standard(RATIO, time(12, 10)) == (6, 5)


def test_surrender_is_early_only_with_no_hole_card(read):
    assert read("surrender = early\nhole_card = no").surrender
    with pytest.raises(BadTable, match=r"line 2: early surrender .* no hole card"):
        read("decks = 2\nsurrender = early")


@pytest.mark.parametrize(
    ("key", "meant"),
    [("deks", "decks"), ("nmae", "name"), ("cash", "starting_cash"), ("pays", "blackjack_pays")],
)
def test_a_likely_key_is_suggested(read, key, meant):
    with pytest.raises(BadTable, match=f"Did you mean {meant}"):
        read(f"{key} = 1")


@pytest.mark.parametrize("key", ["dsa", "version", "notes", "time", "bet"])
def test_an_unlikely_key_is_not(read, key):
    with pytest.raises(BadTable, match="The keys are base, name"):
        read(f"{key} = 1")


@pytest.mark.parametrize("content", ["", "\n \n", "# decks = 2\n; a\n// b", "\ufeff"])
def test_a_file_with_no_rules_is_refused(read, content):
    with pytest.raises(BadTable, match="has no rules"):
        read(content)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_refusal_names_its_line_whatever_the_endings(read, ending, encoding):
    lines = ["# Zoë", "", 'name = """', 'Café"""', "decks = 9"]
    with pytest.raises(BadTable, match="line 5: decks must be"):
        read(ending.join(lines).encode(encoding))


def test_a_name_may_be_all_accents(read):
    assert read("name = éèêëàâ".encode("cp1252")).name == "éèêëàâ"


def test_comments_do_not_count_towards_the_most_lines(read):
    assert read("# a note\n" * 300 + "decks = 2").decks == 2
    with pytest.raises(BadTable, match="over 200 lines"):
        read("decks = 2\n" * 201)


def test_what_the_game_writes_is_read_with_no_slow_import():
    Catalogue().save(rules(name="Zoë"))
    SettingsFile(pytest.fail).save(name="Zoë", size=(1024, 600))
    program = """if True:
        import sys
        from game.store.settings import SettingsFile
        from game.store.tables import Catalogue
        assert SettingsFile(print).load().size == (1024, 600) and Catalogue().saved
        print(Catalogue().tables[0].name, {"charset_normalizer", "configparser"} & set(sys.modules))
    """
    assert check_output([sys.executable, "-c", program], cwd=ROOT, text=True) == "Classic set()\n"
