"""The custom table window's shorthand, starting table, cut and dimmed fields."""

from dataclasses import replace

import pytest

from game.store.tables import Catalogue
from game.tables import from_shorthand
from sprites.paint import theme
from sprites.widgets import ArrowButton
from tests.support.playing import rules

EMPTY_SHORTHAND = "Such as 6D H17 DAS LS 5/6"


@pytest.fixture
def window(sit):
    return lambda table: sit("", table).click("Table", "Custom...")


def dimmed(player):
    captions = player.context.canvas.captions
    return {
        each.text for each in captions if each.style == theme.BODY.sized(21).tinted(theme.FADED)
    }


@pytest.mark.slow
def test_shorthand_fills_in_the_fields(window):
    player = window("classic").click(EMPTY_SHORTHAND).type("8d h17, das 6/8 $25-$5k")
    assert player.sees("$5,000") and player.sees("After 75%")
    wanted = replace(from_shorthand("8D H17 DAS $25-$5000"), name="My Classic")
    assert player.press("return").think().current.rules == wanted


def test_shorthand_without_decks_changes_only_what_it_names(window):
    player = window("classic").click(EMPTY_SHORTHAND).type("2d").press(*["backspace"] * 2)
    player.type("h17").press("return").think()
    assert player.current.rules == rules(name="My Classic", dealer_hits_soft_17=True)


def test_bad_shorthand_is_named_until_a_field_rewrites_it(window):
    player = window("vegas-strip").click("6D S17 DAS LS").type("6D H18").press("return")
    assert player.scene == "CustomTable" and player.sees('"H18" is not a term')
    assert player.click("3:2").sees("6D S17 DAS LS 2:1") and not player.sees("H18")


def test_another_table_to_start_from_keeps_only_a_typed_name(window):
    Catalogue().save(rules("european", name="Mine"))
    player = window("classic").press("up", "left")
    assert player.texts.count("Mine") == 2 and player.sees("Delete table")
    player.press("down").type("Ours").press("up", "left", "return").think()
    assert player.current.rules == rules("vegas-shoe", name="Ours")


def test_penetration_as_decks_cut_off(window):
    player = window("vegas-strip").click("1.5").type("7")
    assert player.sees("Decks cut off must be a number from 0 to 6.")
    player.press("backspace").type("1")
    assert player.sees("After 83.3%") and player.sees("6D S17 DAS LS 5/6")
    player.click_widget(player.widgets(ArrowButton)[1])
    assert player.sees("1.25")
    assert player.press("return").think().current.rules.penetration == 4.75 / 6


def test_fields_that_do_not_apply_are_dimmed_and_inert(window):
    assert dimmed(window("vegas-strip")) == set()
    player = window("classic")
    idle = {"Double after split", "Resplit aces", "Surrender to an ace"}
    assert dimmed(player) == idle
    player.click("You alone")
    fixed = {"Double", "Surrender", "Insurance", "Hole card", "Blackjack pays", "Split aces"}
    assert dimmed(player) == idle | fixed
    assert player.click("Never").sees("Never")


def test_a_field_that_clashes_stays_lit(window):
    assert dimmed(window("vegas-strip").click("You alone")) == {"Hole card"}
