import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import BadInput
from game.money import dollars, parse_money, plain
from game.text import player_name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ada \t Lovelace\n", "Ada Lovelace"),
        ("A\0d\x1ba\u202e", "Ada"),
        ("Zoe\u0308", "Zoë"),
        ("\u200b\u200d\ufeff", "Player"),
        ("\ud800", "Player"),
        ("", "Player"),
        ("x" * 99, "x" * 24),
        ("علی\u200cرضا", "علی\u200cرضا"),
    ],
)
def test_a_name_is_cleaned(typed, name):
    assert player_name(typed) == name


@given(st.integers(0, 10**15))
def test_money_reads_back_as_written(cents):
    assert parse_money(dollars(cents)) == parse_money(plain(cents)) == cents


@pytest.mark.parametrize(
    "text", ["", "abc", "-5", "1e-3", "1,0000", "0.505", "nan", "$", "9" * 5000]
)
def test_what_is_not_money_is_refused(text):
    with pytest.raises(BadInput, match="not an amount"):
        parse_money(text)
