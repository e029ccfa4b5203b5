import shutil
from pathlib import Path

import pytest

from game import built_in
from game.seats import Seat
from game.store import placings
from game.store.settings import Settings, SettingsFile
from game.tournament import tour_words
from game.tournament.cups import Cabinet, Cup, Placing, cabinets_of
from game.tournament.entry import Entry
from game.tournament.tour import STOPS
from tests.support.finishes import finish_at, finish_with

SAMPLE = Path(__file__).parents[2] / "data" / "tournaments" / "practice-tournaments.jsonl"


def cabinet(*places):
    return Cabinet(tuple(map(Placing, ["Ada"] * len(places), places, STOPS)))


@pytest.mark.parametrize(
    ("places", "next_stop", "open_stops"),
    [
        ((), 1, 1),
        ((3,), 1, 1),
        ((2,), 2, 2),
        ((1, 2, 4), 3, 3),
        ((2, 1, 1, 1, 1), 6, 6),
        ((1, 1, 2, 1, 2, 1), 3, 6),
        ((1, 1, 1, 1, 1, 1), 6, 6),
    ],
)
def test_first_or_second_place_opens_the_next_stop(places, next_stop, open_stops):
    cups = cabinet(*places)
    assert cups.next_stop.number == next_stop
    assert [stop for stop in STOPS if cups.is_open(stop)] == list(STOPS[:open_stops])


def test_a_stop_keeps_its_best_cup_and_only_gold_earns_its_back():
    tries = [Placing("Ada", place, STOPS[0]) for place in (2, 1, 4)]
    cups = Cabinet((*tries, Placing("Ada", 2, STOPS[1]), Placing("Ada", 1)))
    assert cups.cups[:3] == [Cup.GOLD, Cup.SILVER, Cup.NONE]
    assert (cups.backs, cups.won) == (["vegas-strip"], 2)


def test_the_sample_file_is_read_and_names_match_in_any_letter_case(home):
    home.mkdir()
    shutil.copy(SAMPLE, home)
    cabinets = cabinets_of(placings.kept())
    assert [(len(each.placings), each.won) for each in cabinets.values()] == [(1, 1), (4, 1)]
    assert cabinets["ada"].next_stop == STOPS[2]


@pytest.mark.parametrize(
    "damage",
    [
        b'{"player": "Ada", "pla',
        b"\xff\x00",
        b"[1]",
        b'{"player": "Ada"}',
        b'{"player": "Ada", "place": true, "stop": "european"}',
        b'{"player": "Ada", "place": 0, "stop": "european"}',
        b'{"player": 7, "place": 1, "stop": "european"}',
    ],
)
def test_a_damaged_line_costs_only_itself(home, damage):
    before, after = Placing("Ada", 1, STOPS[0]), Placing("Sam", 2)
    placings.keep(before)
    with (home / SAMPLE.name).open("ab") as file:
        file.write(b"\n" + damage)
    placings.keep(after)
    assert placings.kept() == [before, after]


@pytest.mark.parametrize(
    ("line", "back", "notices"),
    [("", "own", 0), ('card_back = "Vegas Strip"', "vegas-strip", 0), ("card_back = 3", "own", 1)],
)
def test_the_card_back_in_the_settings_file(home, line, back, notices):
    home.mkdir()
    (home / "settings.toml").write_text(f"volume = 30\n{line}\n")
    told = []
    assert SettingsFile(told.append).load() == Settings(volume=30, card_back=back)
    assert len(told) == notices


def friends(*dollars, hands=15):
    seats = Seat("Ada"), Seat("Sam"), Seat("Fox", is_computer=True)
    return finish_with(Entry("Ada", built_in("classic"), seats[: len(dollars)]), dollars, hands)


@pytest.mark.parametrize(
    ("finish", "headline", "line"),
    [
        (finish_at(1, 1), "Ada wins the gold cup", "You finish $200 ahead of Tortoise."),
        (finish_at(1, 2), "Ada wins the silver cup", "You finish second, $200 behind Tortoise."),
        (finish_at(1, 3), "Tortoise wins the tournament", "You finish third, $200 behind Bull."),
        (
            finish_at(1, 5),
            "Tortoise wins the tournament",
            "You finish fourth, after running out of chips in hand 15.",
        ),
        (friends(900, 900, 990), "Fox wins the tournament", "Ada shares second place with Sam."),
        (friends(0, 0), "Ada and Sam share first place", "Ada shares first place with Sam."),
        (
            friends(0, 800, hands=6),
            "Sam wins the tournament",
            "Sam finishes first, as the only player with chips left.",
        ),
        (
            friends(700, 800, hands=17),
            "Sam wins the tournament",
            "Sam finishes $100 ahead of Ada, after a play-off.",
        ),
    ],
)
def test_the_podium_says_how_it_ended(finish, headline, line):
    assert (tour_words.podium_headline(finish), tour_words.podium_line(finish)) == (headline, line)
