"""Random keys, clicks, resizes and long frames, thrown at the real scenes.

python -m tests.support.monkey EVENTS [SEED [SEATING]]
"""

import logging
import os
import sys
from collections import Counter
from dataclasses import replace
from random import Random
from tempfile import TemporaryDirectory

import pygame
from pygame.event import Event, post

from game.money import dollars
from scenes.play.phase import PhaseScene
from scenes.play.round_dialog import RoundDialog
from scenes.tournament.table.phases import TournamentResult
from tests.support.listener import Listener
from tests.support.player import playing

KEYS = [
    *"hhhssspppddriyybbcntx?0125 ",
    *["return"] * 8,
    *["escape", "tab", "space"] * 3,
    *("left", "right", "up", "down", "backspace", "delete", "home", "end", "f1", "f2", "f10"),
]
TEXTS = ["é", "李", "\0", "\u200b", "\u200d", "-", ".", "$", ",", "9" * 30, "\ud800", "ش"]
SIZES = [(960, 540), (1024, 768), (1260, 540), (961, 541), (300, 200)]
#: Each kind of company, as the settings spell it.
SEATINGS = {
    "alone": (),
    "second-hand": ("you", "second hand"),
    "friends": ("friend Sam", "you", "friend Wolfeschlegelsteinhausen"),
    "computers": ("Tortoise", "Bull", "Magpie", "Heron", "Fox", "Owl", "you"),
    "everyone": ("second hand", "Bull", "friend Sam", "you", "Magpie", "friend Bo", "Owl"),
}


def poke(player, rng):
    app, roll = player.app, rng.random()
    width, height = app.context.display.window.size
    anywhere = rng.randrange(-5, width + 5), rng.randrange(-5, height + 5)
    if roll < 0.06:  # left to chance alone, a good bet would be rare
        player.tap("a", pygame.KMOD_LCTRL)
        post(Event(pygame.TEXTINPUT, text=rng.choice(["20", "25", "100"])))
        player.tap("return")
    elif roll < 0.55:
        mod = rng.choice([0] * 20 + [pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL])
        player.tap(rng.choice(KEYS).replace(" ", "space"), mod)
    elif roll < 0.57:
        player.poke(
            app.context.canvas.pixel(
                rng.choice(app.menu_bar.title_boxes(app.context.canvas)).center
            )
        )
        if app.menu_bar.row_boxes(app.context.canvas):
            player.poke(
                app.context.canvas.pixel(
                    rng.choice(app.menu_bar.row_boxes(app.context.canvas)).center
                )
            )
    elif roll < 0.65 and (widgets := app.context.stack.top.controls.widgets):
        player.poke(app.context.canvas.pixel(rng.choice(widgets).box.center))
    elif roll < 0.72:
        player.poke(pygame.Rect(rng.choice(app.context.canvas.captions).mark.box).center)
    elif roll < 0.77:
        player.poke(anywhere, rng.choice([1, 1, 1, 2, 3, 4]))
    elif roll < 0.8:
        kind = rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION])
        post(Event(kind, pos=anywhere, button=1))
    elif roll < 0.82:
        post(Event(rng.choice([pygame.TEXTINPUT, pygame.TEXTEDITING]), text=rng.choice(TEXTS)))
        post(Event(pygame.TEXTEDITING, text=""))
    elif roll < 0.823:
        post(Event(pygame.MOUSEWHEEL, x=0, y=rng.choice([-1, 1])))
    elif roll < 0.825:
        app.context.display.window.size = rng.choice(SIZES)
    elif roll < 0.826:
        post(Event(pygame.WINDOWMINIMIZED))
        player.frame(1)
        post(Event(pygame.WINDOWRESTORED))
    player.frame(rng.choice([0.001, 0.016, 0.1, 0.3, 0.5, 5]))


def with_no_turn(view):
    others = tuple(replace(seat, legal_moves=()) for seat in view.other_seats)
    return replace(view, legal_moves=(), other_seats=others)


def check(player):
    """Whenever the table is still, the screen agrees with the engine and something can be done."""
    app, scene = player.app, player.context.stack.top
    if not isinstance(scene, PhaseScene | RoundDialog) or not player.loop.still:
        return
    session, engines = scene.session, scene.session.table.view
    if session.table.turn in session.party.stand_ins and player.context.jobs.busy:
        return  # a computer player is waiting for a new table's chart
    view = engines.for_seat(session.view.seat)
    if isinstance(scene, TournamentResult):  # the marker has moved on, but not yet on the screen
        assert with_no_turn(session.view) == with_no_turn(view)
    else:
        assert session.view == view
    assert any(widget.enabled for widget in scene.controls.widgets)
    if session is app.navigator.session:
        stake = sum(engines.for_seat(seat).stake for seat in session.person.seats)
        assert player.sees(f"Cash {dollars(view.cash)} Current bet {dollars(stake)}")


def assert_not_stuck(player):
    """Esc and a little time always lead back to the game. A tournament or a test asks first."""
    for _ in range(10):
        if player.press("escape").scene == "Confirm":
            player.press("y")
    if player.scene == "Dealing":  # a computer player may be waiting for a new table's chart
        player.think()
    assert player.scene in ("NameEntry", "Betting", "PlayerTurn", "Result", "GameOver")
    assert player.loop.still


def rampage(events, seed, seating="alone", *, threads=False, is_heard=False):
    """Returns how many events each scene took. If it `is_heard`, a screen reader is running."""
    rng, visits = Random(seed), Counter()
    with playing("--seed", seed, "--mute", threads=threads) as player:
        player.context.change(players=SEATINGS[seating])
        if SEATINGS[seating]:
            player.click("Vegas Strip")
        if is_heard:
            Listener(player)
        if seed % 2:  # left to chance, it would seldom count in earnest
            player.context.change(count=True, hide_count=True, index_plays=18, ramp=(1, 2, 4))
        for count in range(1, events + 1):
            visits[player.scene] += 1
            poke(player, rng)
            player.context.running = True  # the monkey may not leave
            check(player)
            if count % 250 == 0:
                assert_not_stuck(player)
    return visits


def through_a_tournament(player, seed):
    """Throw random input at the open tournament until its podium, and then at that. Return it."""
    rng, stack = Random(seed), player.context.stack
    table = stack.visible[0]
    for _ in range(20_000):
        if player.scene == "Podium" or table not in stack:
            break
        if player.scene == "Confirm":  # the monkey may not abandon it
            player.press("escape")
        elif player.loop.still and rng.random() < 0.3:
            player.press(rng.choice(["return", "return", "s", "h", "n", "b", "escape"]))
        else:
            poke(player, rng)
        check(player)
    assert table.tournament.is_over
    for _ in range(30):
        poke(player, rng)
        check(player)
    assert_not_stuck(player)
    return table.tournament


def stop_at_failed_job(status, exc_info):
    raise AssertionError(status) from exc_info


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", BLACKJACK_HOME=home)
        os.environ["XDG_DATA_HOME"] = home  # Settings can write to the applications menu there
        logging.error = stop_at_failed_job
        seed = int(sys.argv[2]) if sys.argv[2:] else 0
        print(dict(rampage(int(sys.argv[1]), seed, *sys.argv[3:], threads=True, is_heard=True)))
