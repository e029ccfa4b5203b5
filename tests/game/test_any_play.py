"""What holds over any legal play, at any table."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Bet, IllegalMove, Move, Phase, Table
from game.cards import DECK
from game.events import Happened
from game.legality import least_bet, most_bet
from tests.support.strategies import tables

seeds = st.integers(0, 2**32)


def any_move(view, rng):
    if view.legal_moves != (Move.BET,):
        return Move.SPLIT if Move.SPLIT in view.legal_moves else rng.choice(view.legal_moves)
    least = least_bet(view.rules, view.cash)
    wanted = rng.choice([least] * 20 + [least + 100, least + 700] * 5 + [view.cash])
    return Bet(min(wanted, most_bet(view.rules, view.cash)))


def game(rules, seed, moves=120):
    """Yields the table, with the events of each move."""
    table, rng = Table(rules, rng=Random(seed)), Random(seed + 1)
    yield table, table.start_round()
    while table.legal_moves and (moves := moves - 1):
        yield table, table.apply(any_move(table.view, rng))


def events(rules, seed):
    return [event for _, batch in game(rules, seed) for event in batch]


@given(tables, seeds)
def test_no_cent_appears_or_vanishes(rules, seed):
    banked = rules.starting_cash * 100
    before = None
    for event in events(rules, seed):
        view = event.view
        if event.what is Happened.SWEPT:
            banked += before.net
        assert type(view.cash) is int
        assert view.cash >= 0
        assert view.cash + view.stake == banked + view.net
        assert view.phase is not Phase.GAME_OVER or view.cash + view.stake == 0
        before = view


@pytest.mark.slow
@given(tables, seeds)
def test_no_card_appears_or_vanishes(rules, seed):
    for event in events(rules, seed):
        view = event.view
        seen = Counter(view.face_up + view.discards)
        assert seen <= Counter(DECK * rules.decks)
        hidden = view.dealer.cards.count(None)
        assert seen.total() + hidden + view.shoe_size == 52 * rules.decks


@pytest.mark.slow
@given(tables, seeds)
def test_the_hole_card_is_hidden_until_it_is_turned_and_shown_at_the_end(rules, seed):
    turned = False
    for event in events(rules, seed):
        view = event.view
        if event.what is Happened.HOLE_TURNED:
            turned = True
            assert view.phase is Phase.DEALER_TURN or (rules.together and view.dealer.total == 21)
        elif event.what is Happened.SWEPT:
            turned = False
        if not rules.hole_card:
            assert None not in view.dealer.cards and not turned
            assert len(view.dealer.cards) < 2 or view.phase is not Phase.PLAYER_TURN
            continue
        if len(view.dealer.cards) > 1:
            assert (view.dealer.cards[1] is not None) == turned
        if not turned:
            assert view.phase not in (Phase.RESULT, Phase.GAME_OVER)
            assert all(hand.net is None and hand.outcome is None for hand in view.hands)


@pytest.mark.slow
@given(tables, seeds)
def test_an_illegal_move_changes_nothing(rules, seed):
    pestered = []
    for table, batch in game(rules, seed):
        pestered += batch
        view = table.view
        wrong = [move for move in Move if move not in view.legal_moves]
        for move in (*wrong, Move.BET, Bet(0), Bet(-2000), Bet(view.cash + 100)):
            with pytest.raises(IllegalMove, match=r"\w+.*\.$"):
                table.apply(move)
        assert table.view == view
    assert pestered == events(rules, seed), "not even the cards to come"


@pytest.mark.slow
@given(tables, seeds)
def test_statistics_count_every_hand(rules, seed):
    paid = [event.view for event in events(rules, seed) if event.what is Happened.PAID]
    nets = [hand.net for view in paid for hand in view.hands]
    tally = paid[-1].statistics
    assert (tally.won, tally.lost) == (sum(n > 0 for n in nets), sum(n < 0 for n in nets))
    assert tally.played == len(nets)
    assert (tally.largest_payoff, tally.largest_loss) == (max(0, *nets), -min(0, *nets))


@given(tables, seeds)
def test_a_quiet_table_plays_the_same_game(rules, seed):
    loud, quiet = (Table(rules, rng=Random(seed), quiet=hush) for hush in (False, True))
    rng = Random(seed)
    for _ in range(60):
        if loud.legal_moves:
            move = any_move(loud.view, rng)
            assert loud.apply(move)[-1].view == loud.view
            assert quiet.apply(move) == []
    assert quiet.view == loud.view


@settings(max_examples=20)
@given(tables, seeds)
def test_the_tables_shortcuts_agree_with_its_view(rules, seed):
    for table, _ in game(rules, seed, moves=30):
        view = table.view
        assert (table.glance, table.cash) == (view.glance, view.cash)
