"""Tables in players' shorthand: for --table, in files, and written back."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import BadTable, built_in, read_table
from game.store.tables import Catalogue, find_table, remembered_table
from game.tables import BUILT_IN, from_shorthand, shorthand_of
from tests.support.journals import fill, history, one_round
from tests.support.playing import rules


def plain(name, **changes):
    """The table that shorthand starts from, with changes."""
    start = {"name": name, "surrender": False, "double_after_split": False}
    return rules("vegas-strip", **start | changes)


@pytest.fixture
def file(tmp_path):
    def write(text):
        (tmp_path / "Mine.toml").write_text(text, "utf-8")
        return tmp_path / "Mine.toml"

    return write


@pytest.mark.parametrize(
    ("spellings", "changes"),
    [
        (["H17", "h17"], {"dealer_hits_soft_17": True}),
        (["S17", "NDAS", "no DAS", "NLS", "no LS", "NS", "no surrender", "NRSA", "no RSA"], {}),
        (["DA2", "3:2", "75%", "4.5/6", "peek", "6 decks"], {}),
        (["DAS"], {"double_after_split": True}),
        (["LS", "late surrender"], {"surrender": True}),
        (["RSA"], {"resplit_aces": True}),
        (["D9"], {"double": "9-11"}),
        (["D10"], {"double": "10-11"}),
        (["ENHC", "no peek", "no hole card"], {"hole_card": False}),
        (["ENHC ES", "early surrender, ENHC", "ENHC LS"], {"hole_card": False, "surrender": True}),
        (["6:5", "6:5 blackjack", "blackjack pays 12:10"], {"blackjack_pays": "6:5"}),
        (["5/6"], {"penetration": 5 / 6}),
        (["$15-$1000", "$15 - $1,000", "$15+ table limit $1000"], {"min_bet": 15, "max_bet": 1000}),
        (["$15-$500,100%"], {"min_bet": 15, "max_bet": 500, "penetration": 1}),
    ],
)
def test_each_term_changes_only_its_rule(spellings, changes):
    for typed in spellings:
        assert replace(from_shorthand(f"6D {typed}"), name="x") == plain("x", **changes), typed


def test_the_decks():
    assert [from_shorthand(each).decks for each in ("SD", "dd", "4d", "8 decks")] == [1, 2, 4, 8]


def test_any_case_and_order_give_one_table_with_one_name():
    table = find_table("5/6,rsa, ls das,h17  6 Decks")
    assert table == find_table("6D H17 DAS LS RSA 5/6")
    assert table.name == "6D H17 DAS LS RSA 5/6"


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("H17 DAS", "the decks must be named"),
        ("6D H17 S17", '"S17" contradicts "H17"'),
        ("6D DD", '"DD" contradicts "6D"'),
        ("6D DAS no DAS", '"no DAS" contradicts "DAS"'),
        ("6D ES LS", '"LS" contradicts "ES"'),
        ("6D DSA", '"DSA" is not a term'),
        ("9D", '"9D" cannot be used: decks must be'),
        ("6D 6/5", '"6/5" cannot be used'),
        ("6D 5/0", '"5/0" cannot be used'),
        ("6D $500-$15", "at least min_bet"),
        ("6D $1.000-$5.000", "ambiguous"),
        ("6D ES", "only at a table with no hole card"),
    ],
)
def test_wrong_shorthand_is_refused_in_one_line(cli, typed, said):
    status, out, err = cli("replay", "--table", typed)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert said in err


def test_a_saved_table_or_a_file_comes_before_shorthand(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "SD").write_text("decks = 4")
    Catalogue().save(rules(name="6D H17", decks=3))
    assert (find_table("SD").decks, find_table("6d h17").decks) == (4, 3)


def test_a_table_in_shorthand_is_remembered():
    table = find_table("8D DAS")
    assert remembered_table(Catalogue().key_of(table)) == table


def test_history_finds_the_rounds_of_a_table_in_shorthand(cli):
    played = [find_table("6D H17 DAS"), find_table("6D H17")]
    fill([one_round(table, "A 9 K 7", "bet 20") for table in played], valued=False)
    assert [each["table"] for each in history(cli, "--table", "das,h17,6d")] == ["6D H17 DAS"]


def test_shorthand_for_a_form_keeps_the_name_and_the_cash():
    current = rules(name="Mine", starting_cash=900)
    assert from_shorthand("2D", current) == plain("Mine", decks=2, starting_cash=900)
    assert from_shorthand("H17", current) == replace(current, dealer_hits_soft_17=True)


def test_the_built_in_tables_in_shorthand():
    assert [shorthand_of(built_in(name)) for name in BUILT_IN] == [
        *["1D S17 1:1 100% (and other rules)"] * 2,
        *("6D S17 DAS LS", "1D H17 60%", "6D S17 DAS ENHC", "8D S17 DAS LS"),
        *("2D H17 DAS 65%", "6D H17 DAS LS RSA"),
    ]


@pytest.mark.parametrize("typed", ["6D S17 5/6", "8D S17 5/6", "8D S17 6.5/8", "2D S17 66.7%"])
def test_a_penetration_is_written_as_it_is_usually_said(typed):
    assert from_shorthand(typed).name == typed


def test_incomplete_shorthand_cannot_be_read_as_another_table():
    with pytest.raises(BadTable):
        from_shorthand(shorthand_of(built_in("classic")))


SAYABLE = {
    "decks": st.integers(1, 8),
    "penetration": st.sampled_from([0, 1, 5 / 6, 2 / 3, 6.5 / 8, 0.667, 0.07]) | st.floats(0.01, 1),
    "double": st.sampled_from(["any", "9-11", "10-11"]),
    "blackjack_pays": st.sampled_from(["3:2", "6:5", "1:1"]),
    "min_bet": st.sampled_from([5, 20]),
    "max_bet": st.sampled_from([0, 5000]),
    **dict.fromkeys(("dealer_hits_soft_17", "double_after_split", "surrender"), st.booleans()),
    **dict.fromkeys(("resplit_aces", "hole_card"), st.booleans()),
}


@settings(max_examples=25)
@given(st.fixed_dictionaries(SAYABLE))
def test_shorthand_reads_back_as_the_same_rules(changes):
    table = plain("Mine", **changes)
    assert replace(from_shorthand(shorthand_of(table)), name="Mine") == table


@pytest.mark.parametrize(
    ("line", "change"),
    [
        ("H17", {"dealer_hits_soft_17": True}),
        ("S17", {}),
        ("DAS  # good", {"double_after_split": True}),
        ("6:5 blackjack", {"blackjack_pays": "6:5"}),
        ("No peek", {"hole_card": False}),
        ("Table limit $500", {"max_bet": 500}),
        ("Table limit: $500", {"max_bet": 500}),
        ("== DAS, 6:5 ==", {"double_after_split": True, "blackjack_pays": "6:5"}),
        ("H17/DAS", {"dealer_hits_soft_17": True, "double_after_split": True}),
        ("Das: yes", {"double_after_split": True}),
        ("das = yes", {"double_after_split": True}),
        ("h17 = true", {"dealer_hits_soft_17": True}),
        ("S17: no", {"dealer_hits_soft_17": True}),
        ("no_peek = true", {"hole_card": False}),
        ("d9 = true", {"double": "9-11"}),
    ],
)
def test_a_line_of_shorthand_changes_what_it_names(file, line, change):
    for text in (f"{line}\ndecks = 2", f"decks = 2\n{line}"):
        notes = []
        assert find_table(str(file(text)), notes.append) == rules(name="Mine", decks=2, **change)
        assert notes == []


def test_a_word_as_a_key_can_switch_a_rule_off(file):
    assert read_table(file("base = vegas-strip\ndas = no\nls = false")) == plain("Mine")


def test_shorthand_with_the_decks_is_a_whole_file_unless_there_is_a_base(file):
    assert read_table(file("2D")) == plain("Mine", decks=2)
    assert read_table(file("2D\nbase = classic")) == rules(name="Mine", decks=2)


def test_shorthand_may_repeat_a_key(file):
    assert read_table(file("2D\ndecks = 2")) == plain("Mine", decks=2)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("H17\ns17 = true", "line 2: dealer_hits_soft_17 is given twice, first on line 1"),
        ("6D H17 DSA\nname = A", 'line 1: "DSA" is not a term'),
        ("decks = 2\ndas = maybe", "line 2: das must be true or false"),
        ("DAS allowed\ndecks = 2", 'line 1: "allowed" is not a term'),
        ("d9 = no", "line 1: d9 can only be true"),
        ("6D ES\nsurrender = late", "line 1: early surrender"),
    ],
)
def test_wrong_shorthand_in_a_file_is_refused_with_its_line(file, text, said):
    with pytest.raises(BadTable, match=said):
        read_table(file(text))


@pytest.mark.parametrize("title", ["My table", "Double Deck", "Das Casino", "[6D H17]"])
def test_a_command_quotes_a_title_on_standard_error(cli, file, title):
    status, out, err = cli("replay", "--table", file(f"{title}\nstarting_cash = 70"), "--json")
    assert (status, json.loads(out)["cash_cents"]) == (0, 7000)
    assert f'Mine.toml: line 1: "{title}" was taken for a title' in err


@pytest.mark.parametrize("heading", ["# My table", "[table]"])
def test_a_comment_or_a_plain_section_gets_no_note(cli, file, heading):
    assert cli("replay", "--table", file(f"{heading}\ndecks = 2"))[2] == ""


def test_a_saved_tables_title_is_noted_only_when_it_is_the_one_in_use(cli, home):
    (home / "tables").mkdir(parents=True)
    (home / "tables" / "mine.toml").write_text("My table\ndecks = 2")
    assert '"My table" was taken for a title' in cli("replay", "--table", "mine")[2]
    assert cli("replay", "--table", "european")[2] == ""


def test_the_window_quotes_a_title(launch, file):
    player = launch("--table", str(file("My table\ndecks = 2")))
    assert player.has_seen("was taken for a title")


def test_late_surrender_with_no_hole_card_gets_a_note(cli, file):
    for table in ("6D ENHC LS", file("hole_card = no\nsurrender = late")):
        assert "surrender is early" in cli("replay", "--table", table)[2]


@pytest.mark.parametrize("form", [(), ("--html",)])
def test_a_printed_chart_shows_the_shorthand(cli, form):
    assert "6D H17 DAS LS RSA" in cli("chart", "--table", "vegas-shoe", *form)[1]


def test_the_window_quotes_the_title_of_a_saved_table(launch, home):
    (home / "tables").mkdir(parents=True)
    (home / "tables" / "mine.toml").write_text("My table\ndecks = 2")
    assert launch().has_seen("was taken for a title")
