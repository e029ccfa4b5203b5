import pygame
import pytest

from game.cards import SUITS, Card
from sprites.table.card import card_picture
from sprites.table.faces import Deck
from tests.support.contrast import faint_text


@pytest.mark.slow
@pytest.mark.parametrize("table", ["no-dice", "vegas-strip"])
def test_all_text_has_a_contrast_of_4_5(launch, table):
    player = launch("--table", table, "--cards", "8 A 8 6 5 3 K 2")
    steps = [
        lambda: None,
        lambda: player.press("return"),
        lambda: player.bet(1),
        lambda: player.bet(20),
        lambda: player.press("i", "p"),
        lambda: player.press("h"),
        lambda: player.press("s"),
        lambda: player.press("f1"),
        lambda: player.press("escape").click("Statistics..."),
        lambda: player.press("escape").click("Table", "Custom..."),
        lambda: player.press("escape").click("View", "Settings..."),
        lambda: player.press("escape").click("Help", "About..."),
    ]
    for step in steps:
        step()
        assert faint_text(player) == {}, player.scene
        assert min(each.style.size for each in player.context.canvas.captions) >= 17


@pytest.mark.parametrize(("four_colour", "inks"), [(False, 2), (True, 4)])
def test_the_four_colour_deck(sit, four_colour, inks):
    player = sit().click("View", "Settings...", "Two colours", "Close") if four_colour else sit()
    cache, chosen = player.context.canvas.cache, player.context.settings.four_colour
    aces = [cache.get(card_picture(Card("A", suit), Deck(chosen), 1, 0)) for suit in SUITS]
    middles = {tuple(ace.get_at(pygame.Vector2(ace.size) // 2)) for ace in aces}
    assert len(middles) == inks
