"""The marker, going out, play-offs and the standings."""

from collections import Counter
from random import Random

import pytest

from game import Bet, Move, built_in, chart_of
from game.errors import BadInput, IllegalMove
from game.legality import least_bet, most_bet
from game.tournament.entry import Entry
from game.tournament.tournament import HANDS, Tournament, tournament_rules
from tests.support.tournaments import at_the_last_hand, deal, new_tournament, settle


def places(tournament):
    return [standing.place for standing in sorted(tournament.standings())]


def test_a_tournament_has_its_own_chips_and_limits():
    rules = tournament_rules(built_in("single-deck"))
    assert (rules.min_bet, rules.max_bet, rules.starting_cash, rules.decks) == (20, 500, 1000, 1)


@pytest.mark.parametrize(("table", "players"), [("no-dice", 2), ("classic", 1), ("classic", 5)])
def test_a_tournament_needs_two_to_four_players_who_play_in_turn(table, players):
    with pytest.raises(BadInput):
        new_tournament(players, table)


def test_the_marker_moves_on_and_passes_over_a_player_who_is_out():
    tournament, markers = new_tournament(3), []
    for nets in [(0, -500, 0)] * 2 + [(0, 0, 0)] * 4:
        markers.append(tournament.marker)
        assert tournament.table.turn == tournament.marker
        settle(tournament, *nets)
    assert markers == [0, 1, 2, 0, 2, 0]
    assert (tournament.hand, tournament.hands_left, tournament.contenders) == (7, 9, (2, 0))


def test_standings_count_the_stakes_on_the_table_and_share_places():
    tournament = new_tournament(4)
    settle(tournament, 0, 100, 0, -100)
    view = deal(tournament, "", "bet 500, bet 20")
    assert [each[:3] for each in tournament.standings(view)] == [
        (1, 1, 110_000),
        (0, 2, 100_000),
        (2, 2, 100_000),
        (3, 4, 90_000),
    ]


def test_only_those_level_for_first_play_on_and_they_keep_the_top_places():
    tournament = at_the_last_hand((0, 0, 0, -20))
    settle(tournament, 0, 0, 0, 0)
    assert tournament.is_play_off
    assert (tournament.hand, tournament.hands_left, tournament.contenders) == (16, 1, (0, 1, 2))
    settle(tournament, -100, -200, -100, 0)
    assert tournament.contenders == (2, 0)
    settle(tournament, -500, 0, -400, 0)
    assert tournament.is_over
    assert places(tournament) == [2, 3, 1, 4]


def test_those_who_went_out_rank_by_how_long_they_lasted_and_then_by_their_chips():
    tournament = new_tournament(4)
    for nets in [(-500, -500, -500, 0), (-500, -100, -200, 0), (0, -400, -300, 0)]:
        settle(tournament, *nets)
    assert tournament.is_over
    assert places(tournament) == [4, 2, 3, 1]


def test_everyone_going_broke_at_once_ends_it():
    tournament = new_tournament(3)
    for nets in [(-500, -500, -500), (-100, 0, 0), (-400, -500, -500)]:
        settle(tournament, *nets)
    assert tournament.is_over
    assert places(tournament) == [3, 1, 1]


def test_a_result_is_taken_once_and_only_when_the_round_is_paid():
    tournament = new_tournament(2)
    for step in (
        lambda: None,
        lambda: settle(tournament, 0, 0),
        lambda: deal(tournament, "", "bet 20"),
    ):
        step()
        with pytest.raises(IllegalMove):
            tournament.take_result()
    assert len(tournament.history) == 2


def test_it_cannot_be_played_out_for_a_person_who_is_still_in():
    with pytest.raises(BadInput):
        new_tournament(2).play_out({}, chart_of(built_in("vegas-strip")))


def random_player(rng, bet):
    def decide(view, chart):
        if Move.BET in view.legal_moves:
            return Bet(bet(view.rules, view.cash))
        return rng.choice(view.legal_moves)

    return decide


def test_whole_tournaments_end_with_standings_that_agree_with_their_history():
    met = Counter()
    for seed in range(150):
        rng = Random(seed)
        rules = built_in(rng.choice(["classic", "vegas-strip", "single-deck", "european"]))
        count, bet = rng.randint(2, 4), rng.choice([least_bet, most_bet])
        tournament = Tournament(rules, count, rng, quiet=seed % 10 > 0)
        tournament.play_out(dict.fromkeys(range(count), random_player(rng, bet)), chart_of(rules))
        history, standings = tournament.history, tournament.standings()
        end, winners = history[-1], [each.seat for each in standings if each.place == 1]

        assert (tournament.hands_left, tournament.hand) == (0, len(history) - 1)
        assert standings == tournament.standings(tournament.table.view)
        assert [(each.chips, each.is_out) for each in sorted(standings)] == [
            (chips, not chips) for chips in end
        ]
        for each in standings:
            assert each.place == 1 + sum(other.place < each.place for other in standings)
        assert len(winners) == 1 or not any(end[seat] for seat in winners)
        if tournament.is_play_off:
            level = {seat for seat in range(count) if history[HANDS][seat] == max(history[HANDS])}
            assert {each.seat for each in standings[: len(level)]} == level
        else:
            assert tournament.hand == HANDS or sum(map(bool, end)) <= 1
            merits = [(sum(bool(row[s.seat]) for row in history), s.chips) for s in standings]
            assert merits == sorted(merits, reverse=True)
        met.update(play_off=tournament.is_play_off, all_broke=not any(end), tie=len(winners) > 1)
    assert min(met.values()) > 0, met


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_host_has_the_last_bet_of_the_last_hand(players):
    entry = Entry.at_table("Ada", built_in("vegas-strip"), players)
    assert at_the_last_hand([0] * players).contenders[-1] == entry.people[0]
