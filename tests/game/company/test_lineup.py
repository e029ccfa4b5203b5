"""Who sits where."""

import pytest

from game import BadInput
from game.company.lineup import (
    ALONE,
    FULL_TABLE,
    Role,
    Sitter,
    check_names,
    parse_lineup,
    seats_of,
    with_computers,
    with_sitter,
)
from game.store.settings import SettingsFile

YOU, FOX = Sitter(Role.YOU), Sitter(Role.COMPUTER, "Fox")


def names(lineup):
    return [seat.player for seat in seats_of(lineup, "Ada")]


def test_a_lineup_is_read_in_any_case_and_reads_back_as_it_is_written():
    lineup = parse_lineup(("BULL", "", "Second  Hand", "friend Owl", "You", "friend friend"))
    assert names(lineup) == ["Bull", "Ada", "Owl", "Ada", "friend"]
    assert parse_lineup(tuple(map(str, lineup))) == lineup


@pytest.mark.parametrize(
    ("places", "cause"),
    [
        (("Fox",), "must be yours"),
        (("you", "Fox", "fox"), "two seats"),
        (("you", "Wolf"), "Wolf"),
        (("you", *[""] * 7), "at most 7"),
    ],
)
def test_a_bad_lineup_is_refused_with_the_cause(places, cause):
    with pytest.raises(BadInput, match=cause):
        parse_lineup(places)


@pytest.mark.parametrize("line", ['["Bull", "you"]', "Bull, you"])
def test_the_settings_hold_it_however_it_is_typed(home, line):
    home.mkdir()
    (home / "settings.toml").write_text(f"players = {line}\n")
    assert SettingsFile(pytest.fail).load().players == ("Bull", "you")


def test_an_animal_that_is_seated_moves():
    assert names(with_sitter(FULL_TABLE, 0, FOX)) == [
        "Fox",
        "Bull",
        "Magpie",
        "Ada",
        "Heron",
        "Owl",
    ]


def test_you_always_have_exactly_one_seat():
    for lineup in (ALONE, FULL_TABLE):
        for place in range(7):
            for sitter in (YOU, FOX, Sitter(), Sitter(Role.FRIEND, "Sam")):
                assert with_sitter(lineup, place, sitter).count(YOU) == 1


@pytest.mark.parametrize("seats", range(1, 8))
def test_a_number_of_players_includes_you(seats):
    assert (len(names(with_computers(seats))), names(with_computers(seats)).count("Ada")) == (
        seats,
        1,
    )


@pytest.mark.parametrize(
    ("name", "cause"), [("", "Type a name"), ("ADA", "Two players"), ("owl", "Two players")]
)
def test_a_friend_needs_a_name_of_their_own(name, cause):
    with pytest.raises(BadInput, match=cause):
        check_names(with_sitter(FULL_TABLE, 0, Sitter(Role.FRIEND, name)), "Ada")
