"""The game can be played with a controller alone."""

import sys
from dataclasses import replace

import pygame
import pytest
from pygame.event import Event, post

from game import Move
from scenes.shell.screens import QuizKind, Screen
from sprites.widgets import Chooser, NumberField, TextField
from tests.support.controller import VirtualController

SIXTEEN_V_TEN = "TH TS 6D 9C"


@pytest.fixture
def turn(sit):
    """Ada's first decision with these cards, and her controller."""

    def deal(cards, table="vegas-strip"):
        pad = VirtualController(player := sit(cards, table))
        assert pad.press("A").scene == "PlayerTurn"
        return player, pad

    return deal


def cards_held(player):
    return len(player.session.view.hands[0].cards)


def test_a_newcomers_first_notice_names_the_controllers_buttons(launch):
    player = launch()
    VirtualController(player).press("A")
    assert player.has_seen("L3 shows how to play, and R3 explains")


@pytest.mark.slow
def test_a_whole_game_from_the_first_screen_to_quitting(launch):
    player = launch("--cards", "5H TS 6D 9C 9H")
    pad = VirtualController(player)
    pad.press("Down", "Right", "Left")
    assert pad.press("A").scene == "Betting"
    cash = player.session.view.cash
    pad.choose("Min")
    pad.choose("×2")
    bet = int(player.widgets(TextField)[0].text) * 100
    assert pad.press("A", "X", "Y").scene == "Result"
    assert player.session.view.cash == cash + bet
    assert pad.press("B").context.running
    assert pad.press("A").scene == "Betting"
    assert pad.press("Start", "Down", "A").scene == "Confirm"
    assert pad.press("B").scene == "Betting"
    assert not pad.press("Start", "Up", "A").context.running


def test_an_earlier_name_needs_no_typing(sit, launch):
    sit(SIXTEEN_V_TEN).bet(20).press("s").think()
    pad = VirtualController(launch().type("Bea").think())
    pad.choose("Ada")
    assert pad.press("A").current.name == "Ada"


@pytest.mark.parametrize(
    ("cards", "button", "move"),
    [
        ("2H TS 3D 9C 2C", "X", Move.HIT),
        (SIXTEEN_V_TEN, "Y", Move.STAND),
        ("5H TS 6D 9C", "LB", Move.DOUBLE),
        ("8H TS 8D 9C 2C 3C", "RB", Move.SPLIT),
        (SIXTEEN_V_TEN, "LT", Move.SURRENDER),
        ("TH AS 6D 9C", "RT", Move.INSURE),
        ("TH AS 6D 9C", "Y", Move.DECLINE),
    ],
)
def test_each_move_has_a_button_and_shows_it(turn, cards, button, move):
    player, pad = turn(cards, "atlantic-city")
    assert button in player.texts
    assert pad.press(button).session.last_move is move


def test_a_held_move_is_made_once(turn):
    player, pad = turn("2H TS 2D 9C 2C 2S 3H")
    pad.hold("X")
    assert cards_held(player.watch(3)) == 3


def test_an_a_that_hurries_the_cards_neither_plays_nor_bets(turn):
    player, pad = turn(SIXTEEN_V_TEN)
    assert cards_held(pad.press("A", "A")) == 2
    pad.press("Y")
    pad.tap("A")
    assert player.scene == "Dealing"
    pad.tap("A")
    assert player.wait().scene == "Betting"


def test_hints_follow_what_was_used_last(turn):
    player, pad = turn(SIXTEEN_V_TEN)
    assert player.after("Hit") == "X"
    assert player.press("tab").after("Hit") == "H"
    assert pad.press("Down").after("Hit") == "X"
    assert pad.press("L3").after("Start") == "Menus"
    post(Event(pygame.MOUSEMOTION, pos=(5, 500)))
    assert player.wait().after("H") == "Hit"
    assert "Start" not in player.texts


def test_a_is_shown_only_on_the_button_that_it_would_press(sit):
    pad = VirtualController(sit())
    assert pad.press("B").after("Deal") == "A"
    assert pad.move_to("Clear").player.after("Deal") != "A"


def test_controllers_come_and_go_at_any_time(turn):
    player, first = turn("2H TS 2D 9C 2C 2S 3H 3D")
    second = VirtualController(player)
    assert cards_held(first.press("X")) == 3
    first.pull_out()
    assert cards_held(second.press("X")) == 4
    second.pull_out()
    assert player.wait().after("Hit") == "H"
    assert cards_held(VirtualController(player).press("X")) == 5


def test_the_game_plays_on_without_pygames_private_module(sit, monkeypatch):
    monkeypatch.setitem(sys.modules, "pygame._sdl2", None)
    assert sit(SIXTEEN_V_TEN).bet(20).scene == "PlayerTurn"


def test_a_trembling_stick_does_not_wake_the_game(sit, mocker):
    pad = VirtualController(player := sit().think())
    draw = mocker.spy(player.app, "draw")
    for share in (0.1, -0.2, 0.3, 0.05):
        pad.tilt("left x", share)
        pad.tilt("right y", 3 * share)
    assert draw.call_count == 0


def test_the_stick_moves_the_focus_once_for_each_push(launch):
    pad = VirtualController(player := launch())
    Screen.SETTINGS.open(player.context)
    choosers = player.widgets(Chooser)
    player.context.stack.top.controls.focus(choosers[0])
    for share in (0.7, 0.55, 0.9, 0.1, 0.8, 0):
        pad.tilt("left y", share)
    assert choosers[2].focused


@pytest.mark.parametrize("way", ["Down", "LB", "A"])
def test_a_held_button_steps_a_count_until_it_is_let_go_or_pulled_out(sit, way):
    pad = VirtualController(player := sit("", "vegas-shoe"))
    QuizKind.TRUE_COUNT.open(player.context, player.current)
    (field,) = player.think().widgets(NumberField)
    if way == "A":
        pad.press("Left")  # to the arrow beside the field
    pad.hold(way)
    player.watch(0.3)
    assert field.number == -1
    player.watch(1)
    pad.hold(way, False)
    reached = field.number
    assert -12 < reached < -4
    player.watch(1)
    pad.hold(way)
    pad.pull_out()
    player.watch(1)
    assert field.number == reached - 1


def test_a_planned_bet_steps_within_the_tables_limits(sit):
    pad = VirtualController(player := sit("", "vegas-strip"))
    rules = replace(player.current.rules, name="Capped", max_bet=130)
    Screen.PLANNER.open(player.context, "Ada", rules)
    bet = player.wait().widgets(TextField)[-1]
    pad.press(*pad.routes()[bet])
    for way, limit in (("RB", rules.max_bet), ("LB", rules.min_bet)):
        pad.hold(way)
        player.watch(6, 0.2)
        pad.hold(way, False)
        assert bet.text == f"{limit:,}"
