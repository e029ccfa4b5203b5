import pytest

from game import Count, count_of
from game.cards import DECK, spell
from game.counting.at_table import count_for_bet
from game.counting.systems import HI_LO, SYSTEMS, find_system
from game.counting.words import tags_words
from tests.support.counting import REFERENCE, pile
from tests.support.playing import play, rules


def test_the_six_balanced_systems_have_their_published_tags():
    balanced = [each for each in SYSTEMS.values() if each.is_balanced]
    ours = [(each.name, list(each.tags)) for each in balanced]
    theirs = [(each["name"], list(each["tags"].values())) for each in REFERENCE["counting_systems"]]
    assert ours == theirs
    assert [system.total(DECK) for system in balanced] == [0] * 6


@pytest.mark.parametrize("name", ["hi-opt-2", "HiOpt2", "Hi-Opt II", " hi opt 2 "])
def test_a_system_is_found_as_people_write_it(name):
    assert find_system(name) is SYSTEMS["hi-opt-2"]


def test_the_tags_in_words():
    assert tags_words(HI_LO) == "2 to 6 count +1; 7 to 9 count 0; tens and aces count −1."
    assert tags_words(SYSTEMS["halves"]).startswith("5 counts +1.5; 3, 4 and 6 count +1; 2 and 7")


def test_the_count_is_of_seen_cards_only():
    table = play("classic", "5 K 4 2", "bet 20", discards="A 7 3")
    assert count_of(table.view) == Count(1, 46)
    assert count_of(table.view, "halves") == Count(2, 46)
    assert sorted(map(str, table.seen)) == sorted(map(str, table.view.seen))


@pytest.mark.parametrize(
    ("running", "unseen", "true"),
    [(2, 52, 2), (-3, 26, -6), (0, 0, 0), (-1, 260, -1), (5, 261, 0), (5, 260, 1), (1.5, 26, 3)],
)
def test_the_true_count_is_rounded_down(running, unseen, true):
    assert Count(running, unseen).true == true


def test_the_hole_card_is_the_last_unseen_card():
    rest = spell(card for card in DECK if str(card) not in ("10S", "10H", "5S", "5H"))
    last = count_of(play(rules(), "10S 10H 5S 5H", "bet 20", discards=rest).view)
    assert (last.unseen, last.true) == (1, -52)


@pytest.mark.parametrize(("penetration", "true"), [(0.75, 8), (0.2, 0)])
def test_a_bet_after_the_cut_card_goes_by_a_fresh_shoe(penetration, true):
    table = play(rules(penetration=penetration), "10 10 9 8", "bet 20, stand", discards=pile(8))
    assert count_for_bet(table.view, HI_LO).true == (true and 6 * 52 // 40)
