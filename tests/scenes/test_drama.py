"""Chips, suspense and reward."""

import pytest
from pygame import FRect

from game.occasions import occasion_of
from game.result_words import reason
from tests.support.playing import play


@pytest.mark.parametrize(
    ("table", "cards", "moves", "words"),
    [
        ("vegas-strip", "A 9 K 7", "bet 20", ("Blackjack", "Pays 3 to 2")),
        ("classic", "A 9 K 7", "bet 500", ("Blackjack", "All in")),
        ("no-dice", "A A K Q", "bet 20", ("21 against 21", "Pays 2 to 1")),
        ("classic", "K 7 Q 10", "bet 200, stand", ("Big win", "Cash up 40%")),
        ("classic", "K 7 Q 10", "bet 100, stand", None),
        ("classic", "A A K Q", "bet 500", None),
        ("vegas-strip", "A 9 A 9 K K", "bet 20, split", None),
    ],
)
def test_what_is_celebrated(table, cards, moves, words):
    occasion = occasion_of(play(table, cards, moves).view)
    assert (occasion and occasion[:2]) == words


@pytest.mark.slow
@pytest.mark.parametrize("speed", ["slow", "normal"])
def test_a_celebration_delays_nothing_and_is_over_in_a_second_and_a_half(sit, speed):
    player = sit("A 9 K 7", "vegas-strip", "--speed", speed).type("500")
    player.tap("return")
    player.until("Result")
    assert player.watch(0.5).sees("Pays 3 to 2") and player.after("Cash") == "$0"
    assert player.watch(1).after("Cash") == "$1,250"
    assert player.watch(0.05).loop.still


def test_input_is_taken_in_mid_celebration_and_a_click_skips_it(sit):
    for act in (lambda player: player.tap("y"), lambda player: player.poke((20, 300))):
        player = sit("A 9 K 7", "vegas-strip")
        player.tap("return")
        player.until("Result")
        act(player.watch(0.3))
        assert player.after("Cash") == "$530" and not player.session.stage.flights


def test_instant_speed_has_no_celebration(sit):
    player = sit("A 9 K 7", "vegas-strip", "--speed", "instant").bet(20)
    assert player.sees("You win $30") and not player.has_seen("Pays 3 to 2")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "cards", "bet", "keys", "size"),
    [
        ("vegas-strip", "A 9 K 7", 137, "", "960x540"),
        ("classic", "2 2 2 2 3 3 3 4 3 4 4 4", 137, "hhhhs", "960x540"),
        ("classic", "2 10 3 9 4 2 10", 437, "hhh", "960x540"),
        ("no-dice", "8 2 8 3 2 3 4 5 2 K", 37, "phs", "960x540"),
        ("vegas-strip", "8 10 8 8 8 8 3 9 10 2 5 7 K", 37, "pppdsdh", "1400x540"),
    ],
)
def test_chips_never_cross_a_card(sit, table, cards, bet, keys, size):
    player = sit(cards, table, "--size", size).type(str(bet))
    *earlier, last = "return", *keys
    player.press(*earlier).tap(last)
    player.until("Result")
    stage, seen = player.session.stage, 0
    for _ in range(100):
        stage_cards = stage.seating(stage.view).outlines()
        for flight in stage.flights:
            at, width = flight.place
            seen += 1
            assert FRect(0, 0, width, width * 0.8).move_to(center=at).collidelist(stage_cards) < 0
        player.session.director.advance(0.015)
    assert seen > 30


def test_the_dealer_waits_longer_before_a_card_that_may_bust(sit):
    def seconds(cards):
        player = sit(cards).bet(20)
        player.tap("s")
        return player.until("Result", step=0.02)

    assert seconds("K 6 Q 10 2") - seconds("K 6 Q 5 7") == pytest.approx(0.33, abs=0.05)


@pytest.mark.parametrize(("up", "peeks"), [("A", 1), ("K", 1), ("9", 0)])
def test_the_dealer_peeks_under_a_ten_or_an_ace_and_the_turn_does_not_wait(sit, mocker, up, peeks):
    player = sit(f"5 {up} 6 7")
    peek = mocker.spy(player.session.stage, "peek")
    player.tap("return")
    assert player.until("PlayerTurn") <= 1.5
    assert (peek.call_count, player.session.director.busy) == (peeks, False)


def test_the_dealer_does_not_peek_until_insurance_is_settled(sit, mocker):
    player = sit("5 A 6 7", "vegas-strip")
    peek = mocker.spy(player.session.stage, "peek")
    assert [player.press(key) and peek.call_count for key in ("return", "y", "h")] == [0, 1, 1]


def test_a_streak_is_noted_from_the_third_win(sit):
    player = sit("K 7 Q 10 " * 3 + "10 9 7 9 K 7 Q 10", "vegas-strip").bet(20)
    noted = [player.press("s").sees("3 wins in a row")]
    noted += [player.press("b", "s").sees("wins in a row") for _ in range(4)]
    assert noted == [False, False, True, False, False]


@pytest.mark.parametrize("table", ["classic", "no-dice"])
def test_a_new_table_starts_with_a_shuffle(sit, table):
    player = sit("", table).click("Restart...")
    player.tap("y")
    assert player.watch(0.3).sees("Shuffling")
    assert player.scene == ("Betting" if table == "classic" else "Dealing")


@pytest.mark.parametrize(
    ("cards", "said"),
    [
        ("K 6 K 10 K K A 8 9 10 Q", "The dealer busts with 26. All four hands win."),
        ("K 9 K 10 K K A 8 9 10", "The dealer has 19. Your 21 and 20 win; 18 loses; 19 pushes."),
    ],
)
def test_the_result_of_four_hands_reads_as_a_sentence(cards, said):
    moves = "bet 20, split, split, split, stand, stand, stand"
    assert reason(play("vegas-strip", cards, moves).view) == said


def test_a_lone_ace_is_only_an_ace(sit):
    assert sit("5 A 6 7").bet(20).sees("11 Your move A Showing")
