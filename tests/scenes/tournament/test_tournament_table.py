"""A tournament, played through the real scenes."""

import re

import pytest

from game.store import placings
from game.store.settings import SettingsFile
from game.tournament.cups import Placing
from game.tournament.entry import Entry
from game.tournament.tour import STOPS
from tests.support.contrast import faint_text
from tests.support.tournament_play import (
    OPTIONS,
    PUSH,
    among,
    play_a_hand,
    play_to_the_podium,
    table_of,
)


def test_the_standings_the_hands_left_and_who_has_yet_to_bet_are_in_sight(launch):
    player = launch(*OPTIONS).think()
    for words in ("Vegas Strip tournament", "Chips $1,000", "Hand 1 of 15", "All level"):
        assert player.sees(words)
    assert (
        player.texts.count("Bets after you") == 2
        and player.sees("Bets $20")
        and faint_text(player) == {}
    )
    assert play_a_hand(player).after("Hands left") == "14" and player.sees("1st")
    assert player.press("return").think().sees("Hand 2 of 15")
    assert player.texts.count("Bets after you") == 3


def test_there_is_no_coach_and_the_game_and_the_journal_are_untouched(launch, cli):
    SettingsFile(pytest.fail).save(coach="advise", count=True)
    player = launch(*OPTIONS, "--table", "european", "--cards", "5 5 5 5 9 4 4 4 4").think()
    assert player.bet(100).think().scene == "PlayerTurn"
    assert not (player.sees("Hint") or player.sees("Running") or player.context.stack.allows_help)
    assert player.texts.count("Coach") == 1  # the menu's title
    play_to_the_podium(player).press("escape")
    assert player.scene == "Betting" and player.current.cash == 50000
    assert cli("history")[1].endswith("There are no rounds in the journal.\n")


def test_the_help_and_statistics_offer_no_coaching(sit):
    player = sit("TH TS 6D 9C", "vegas-strip").bet(20).press("s").think()
    among(player, ["Ada", "Fox"], PUSH).click("Statistics...", "Mistakes").think()
    assert player.sees("closed during") and not player.sees("Review my costliest hand")
    assert player.press("escape", "f1").sees("Hurry") and not player.sees("A hint")


def test_esc_at_the_insurance_question_offers_to_leave(sit):
    player = among(sit(), ["Ada", "Fox"], "K Q A 9 9 5").bet(20).think()
    assert player.sees("No thanks") and player.press("escape").scene == "Confirm"
    assert player.press("escape").sees("No thanks")


def test_the_last_hands_look_different_and_the_last_bet_gets_a_line(launch):
    player = launch(*OPTIONS).think()
    for _ in range(12):
        play_a_hand(player)
        assert player.sees("Same bet") == (table_of(player).tournament.hand < 13)
        player.press("return")
    for heading in ("Three hands to go", "Two hands to go"):
        assert player.think().sees(heading) and player.sees("Place your bet, Ada")
        play_a_hand(player).press("return")
    assert player.think().sees("Final hand") and not player.sees("Place your bet, Ada")
    assert player.sees(" has bet $") and faint_text(player) == {}


def test_the_place_is_printed_and_a_seed_repeats_it(launch, capsys):
    player = play_to_the_podium(launch(*OPTIONS, "--seed", 7), bet=100)
    line = capsys.readouterr().out
    assert re.fullmatch(r"Ada finished (1st|2nd|3rd|4th) of 4 with \$[\d,.]+\.\n", line)
    assert player.app.navigator.farewell() == ""
    play_to_the_podium(launch(*OPTIONS, "--table", "vegas-strip", "--seed", 7), bet=100)
    assert capsys.readouterr().out == line


@pytest.mark.parametrize("way", [["Leave"], ["File", "Home"], ["File", "Exit"], ["Restart..."]])
def test_every_way_out_asks_first(launch, way):
    player = launch(*OPTIONS).think()
    assert player.click(*way).sees("Leave the tournament?")
    assert player.press("return").sees("Hand 1 of 15") and player.context.running
    assert not player.click(*way).press("y").sees("Hand 1 of 15")


def test_a_person_who_is_out_may_watch_or_skip_to_the_result(launch, capsys):
    cards = "K 9 K K K K 9 K K 9  9 K K K K 9 K K K 9"
    player = launch(*OPTIONS, "--table", "vegas-strip", "--cards", cards).think()
    play_a_hand(play_a_hand(player, 500).press("return"), 500)
    assert player.sees("Skip to the result") and player.sees("4th A Ada Out")
    assert player.sees("You are out")
    assert player.click("Watch a hand").think().sees("You are out")
    player.poke(player.where("Skip to the result"))
    tournament = table_of(player).tournament
    while player.scene != "Podium":  # one round a frame, so that none is kept waiting
        rounds = len(tournament.history)
        player.frame()
        assert len(tournament.history) == rounds + 1
    assert re.fullmatch(r"Ada finished 4th of 4 with \$0\.\n", capsys.readouterr().out)


def test_everyone_may_go_broke_in_the_same_round(launch, capsys):
    player = among(launch(*OPTIONS), ["Ada", "Sam"], "9 9 KS 8 8 KH  9 9 KD 8 8 KC")
    assert play_to_the_podium(player, bet=500).sees("Sam")
    assert (
        capsys.readouterr().out
        == "Ada finished 1st of 2 with $0.\nSam finished 1st of 2 with $0.\n"
    )


def test_level_players_play_on_until_one_leads(launch):
    player = among(launch(*OPTIONS), ["Ada", "Sam"], PUSH * 16 + "J J J 10 9 9")
    for _ in range(15):
        play_a_hand(player).press("return")
    assert player.think().sees("Play-off") and player.sees("All level")
    assert play_a_hand(player).after("Hands left") == "Play-off" and player.sees(
        "a play-off follows"
    )
    assert play_to_the_podium(player).sees("Ada finishes $20 ahead of Sam, after a play-off.")


def test_a_person_with_chips_may_skip_a_play_off_between_others(launch):
    player = among(
        launch(*OPTIONS),
        ["Ada", "Tortoise", "Heron"],
        "9 10 J Q 9 K 10 J " + "10 J Q K 10 J Q K " * 14,
    )
    for _ in range(14):
        play_a_hand(player).press("return")
    assert play_a_hand(player).sees("Skip to the result")
    assert player.click("Watch a hand").think().sees("The others play off")
    assert play_to_the_podium(player).sees("You finish third")


def test_friends_take_turns_to_bet_first_and_each_place_is_kept(launch):
    player = among(launch(*OPTIONS), ["Ada", "Sam"], "K K K K 9 9  K K K 8 K 9  K K K K 8 9")
    assert player.sees("Place your bet, Ada") and player.bet(20).sees("Place your bet, Sam")
    assert play_a_hand(player).press("return").think().sees("Place your bet, Sam")
    play_to_the_podium(player, bet=500)
    assert [each[:2] for each in placings.kept()] == [("Ada", 1), ("Sam", 2)]


def test_the_same_bet_moves_the_marker_and_brings_back_the_current_bet(launch):
    player = play_a_hand(among(launch(*OPTIONS), ["Ada", "Owl"], PUSH * 2), bet=60)
    marker = table_of(player).stage.first_seat
    assert player.press("b").think().after("Current bet") == "$60"
    assert player.sees("Hand 2 of 15") and table_of(player).stage.first_seat != marker


def test_a_hand_in_progress_waits_under_a_tournament_and_abandoning_keeps_no_place(sit):
    player = sit("10 9 6 8 4", "vegas-strip").bet(40)
    before = player.session.table.view
    play_a_hand(player.click("Table", "Tournament...").think().press("return"))
    player.click("Leave").press("y").think()
    assert player.scene == "PlayerTurn" and player.session.table.view == before
    assert player.press("h", "s").current.cash == 54000 and placings.kept() == []


def test_the_option_plays_the_next_stop_of_the_tour(launch):
    placings.keep(Placing("Ada", 2, STOPS[0]))
    assert table_of(launch(*OPTIONS).think()).entry == Entry.at_stop("Ada", STOPS[1])


def test_insurance_lies_clear_of_the_standings(launch):
    player = launch(*OPTIONS, "--players", 2, "--table", "european", "--cards", "9 9 A 9 9").think()
    assert player.bet(100).think().press("i").think().scene == "PlayerTurn"
    assert player.where("Insurance")[0] < player.where("Stand")[0]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--table", "no-dice"], "only one seat"),
        (["--players", "5"], "2 to 4 players"),
        (["--players", "1"], "2 to 4 players"),
        (["--daily"], "not allowed with"),
    ],
)
def test_a_tournament_that_cannot_be_held_is_refused(cli, options, cause):
    status, _, error = cli("--tournament", *options)
    assert status == 2 and cause in error


def test_the_shortest_form_of_table_still_works(cli):
    assert cli("--t", "european", "edge") == cli("--table", "european", "edge")
