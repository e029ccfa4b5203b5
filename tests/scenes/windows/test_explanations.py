"""The look-up, the chart's reasons and the glossary, through the real scenes."""

import pygame
import pytest

from game.glossary import GLOSSARY
from game.hand import Total
from game.lookup.described import RANKS
from game.odds.chart import Row
from sprites.widgets import Button
from tests.support.contrast import faint_text


def lay_out(player, mine, dealers):
    buttons = player.widgets(Button)
    for first, ranks in ((0, mine), (len(RANKS), dealers)):
        for rank in ranks.split():
            player.click_widget(buttons[first + RANKS.index(rank)])
    return player.think()


def point_at(player, pixel):
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=pixel))
    return player.wait()


def test_a_hand_is_looked_up_at_another_table_and_the_game_goes_on(sit):
    player = sit("5 9 4 9").bet(30)
    before = player.texts
    player.click("Learn", "Look up a hand...")
    assert player.sees("Add the cards that you held.") and player.sees("No casino has these")
    assert lay_out(player, "6 5", "6").after("The right move") == "Hit"
    assert player.click("Classic", "No Dice").think().after("The right move") == "Double"
    assert not player.sees("No casino") and faint_text(player) == {}
    assert player.click("Take a card back").sees("Now add the card that the dealer showed.")
    assert player.press("escape").texts == before


def test_a_hand_is_looked_up_by_keyboard(sit):
    player = sit("", "vegas-strip").click("Learn", "Look up a hand...")
    player.press("tab", "return", "return", *["right"] * 5, "return").think()
    assert player.after("The right move") == "Split"


def test_the_look_up_is_closed_during_todays_ten(launch):
    player = launch("--name", "Ada", "--daily", "2026-03-14").think()
    assert player.click("Learn", "Look up a hand...").scene != "LookUp"


@pytest.mark.slow
def test_a_cell_says_why_when_it_is_focused_or_clicked(sit):
    player = sit("10 10 3 7", "vegas-strip").bet(20).click("Coach", "Strategy chart...").think()
    assert player.press("tab").think().sees("Hit 13 against a 10.")
    assert player.press("left", "down", "down", "down").think().sees("Surrender 16 against a 9.")
    cell = player.context.stack.top.cells()[Total(6), Row("pairs", 8)]
    player.poke(player.context.canvas.pixel(cell.center))
    assert player.think().sees("Split eights against a 6.") and faint_text(player) == {}


@pytest.mark.parametrize("table", ["classic", "no-dice", "vegas-strip"])
def test_only_a_house_games_chart_warns_against_the_casino(sit, cli, table):
    player = sit("", table).click("Coach", "Strategy chart...").think()
    printed = [cli("chart", "--table", table, *form)[1] for form in ((), ("--html",))]
    for text in (" ".join(player.texts), *printed):
        assert ("Do not use this chart at a casino" in text) == (table != "vegas-strip")


def test_a_term_is_explained_under_the_mouse_and_the_focus(sit):
    player = sit("", "vegas-strip").click("Coach", "Strategy chart...").think()
    assert point_at(player, player.where("Soft totals")).sees("An ace and a 6 are soft 17")
    assert not point_at(player, (5, 300)).sees("An ace and a 6")
    player.press("escape").click("Learn", "Look up a hand...")
    for _ in range(2 * len(RANKS) + 1):
        player.tap("tab")
    assert player.sees("divided by the decks")
    assert not player.press("space").sees("divided by the decks")


def test_the_glossary_opens_on_the_terms_in_sight_and_shows_them_all(sit):
    player = sit("", "vegas-strip").click("Coach", "Strategy chart...").think().press("f2")
    assert player.sees("On this screen") and player.sees("Soft hand") and not player.sees("Ramp")
    for topic, terms in GLOSSARY.items():
        player.click(topic)
        assert all(player.sees(f"{term.name} {term.meaning}") for term in terms)
        *_, last = (
            each for each in player.context.canvas.captions if each.text in terms[-1].meaning
        )
        assert last.mark.box[1] < player.where("Close")[1] - 30
