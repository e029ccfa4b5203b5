"""The odds and the fast engine follow every field of `Rules`, just as real play does.

Each field is changed in turn, and the same rounds are played on a real `Table` before and after.
No field needs a test of its own here: a new one is picked up from `Rules`.
"""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np
import pytest

from game import BadTable, Bet, Move, Ratio, Rules, Table, chart_of, odds_of, simulate
from game.cards import DECK, RANKS
from game.counting.plays import IndexPlay, Strategy
from game.counting.strategies import index_plays_of
from game.counting.systems import HI_LO
from game.kinds import DOLLARS, LIMIT, RATIO, SHARE, TEXT
from game.odds import modelled
from game.odds.analysis import IRRELEVANT
from game.odds.basic_strategy import chart, survey
from game.odds.cache import analysis_of
from game.odds.chart import LATER_COLUMNS, ROWS, UP_CARDS, Chart
from game.odds.decision import opening_21
from game.rules import KINDS
from game.simulation import lookups
from game.simulation.fast import FastEngine, shuffled, with_suits
from game.simulation.lockstep import RoundInStep, Shoes
from game.simulation.setup import Setup
from tests.support.engine_odds import BET, EngineOdds, round_after
from tests.support.playing import play, rules

#: The fields that change no round, given the same bet and plenty of cash.
NO_EFFECT_ON_A_ROUND = {"name", "penetration", "min_bet", "max_bet", "starting_cash"}
#: These change only a move that is never best from a fresh shoe: splitting unlike tens.
NO_EFFECT_ON_BEST_PLAY = {"split_by"}
#: A field is changed at the first of these where that makes a difference.
BASES = (
    rules("vegas-strip", decks=2, max_hands=2),
    rules("vegas-strip", decks=2, max_hands=3),
    rules(decks=2),
)
#: Other values to try, for the kinds of field that do not list theirs.
OTHER_VALUES = {TEXT: ["Other"], SHARE: [0.3], RATIO: [Ratio(6, 5)], DOLLARS: [40], LIMIT: [900]}
ROUNDS = 200
#: A field takes about a second, so these are left to the slow tests. A new one is not.
CHECKED_SLOWLY = {
    "name", "decks", "penetration", "dealer_hits_soft_17", "ties", "blackjack_pays", "double",
    "double_after_split", "max_hands", "split_by", "split_aces", "insurance", "starting_cash",
    "play", "resplit_aces", "surrender_against_ace", "min_bet", "max_bet",
}  # fmt: skip


def for_each(fields):
    """Return the mark that runs a test once for each of these fields."""
    cases = [
        pytest.param(field, marks=[pytest.mark.slow] if field in CHECKED_SLOWLY else [])
        for field in fields
    ]
    return pytest.mark.parametrize("field", cases)


def eager_strategy():
    """Return a strategy that takes every kind of move often, and needs no odds."""
    rng = Random(1)
    liking = {Move.SPLIT: 9, Move.HIT: 2, Move.STAND: 1, Move.DOUBLE: 1.2, Move.SURRENDER: 1}

    def cell():
        return {move: rng.random() * weight for move, weight in liking.items()}

    columns = {shown: {row: cell() for row in ROWS} for shown in UP_CARDS + LATER_COLUMNS}
    return Strategy(Chart(columns), [IndexPlay.insurance(-99)])


STRATEGY = eager_strategy()
surveyed = cache(survey)


class PlayedRound(NamedTuple):
    #: The cards that were dealt, in order.
    cards: tuple
    #: What the hands made in cents, and what the round made with insurance.
    hands_net: int
    net: int


@cache
def stacked_cards(seed):
    """Return the top of a shoe. It has few ranks, so that rare hands are common."""
    rng = Random(seed)
    ranks = [*rng.sample(RANKS, rng.randint(1, 4)), "A"][seed % 3 == 0 :]
    return rng.sample([card for card in DECK * 2 if card.rank in ranks], rng.randint(3, 8))


def play_to_the_end(table):
    while Move.BET not in table.legal_moves:
        table.apply(STRATEGY.call(table.glance, 0).move)
    return table.view


@cache
def real_rounds(table):
    """Return the first round from each of many shoes, as the real engine plays it."""
    rounds = []
    for seed in range(ROUNDS):
        game = round_after(table, stacked_cards(seed), (), Random(seed))
        view = play_to_the_end(game)
        rounds.append(PlayedRound(game._shoe.in_play, view.net - view.insurance_net, view.net))
    return rounds


def rounds_that_differ(base, changed):
    """Return the rounds at `changed` that make another amount than at `base`, shortest first."""
    pairs = zip(real_rounds(base), real_rounds(changed), strict=True)
    differing = [new for old, new in pairs if old.net != new.net]
    return sorted(differing, key=lambda played: len(played.cards))


@cache
def change_of(field):
    """Return two tables that differ only in `field`. If any such change shows, theirs does."""
    kind, changes = KINDS[field], []
    for base, value in product(BASES, kind.values[::-1] or OTHER_VALUES[kind]):
        with suppress(BadTable):
            if (changed := replace(base, **{field: value})) != base:
                changes.append((base, changed))
    return next((change for change in changes if rounds_that_differ(*change)), changes[0])


def fast_nets(table):
    """Return what the fast engine makes in cents from the cards of each of the real rounds."""
    setup = Setup(table, STRATEGY)
    arrays = lookups.Lookups(setup)
    ranks = np.zeros((setup.size, ROUNDS), np.uint8)
    for shoe, played in enumerate(real_rounds(table)):
        ranks[: len(played.cards), shoe] = [RANKS.index(card.rank) for card in played.cards]
    shoes, places = Shoes(ranks, setup.system, table.decks), np.arange(ROUNDS)
    nets = RoundInStep(setup, arrays, shoes, places, shoes.counts(places)).play()
    return (nets * BET / setup.bet).tolist()


@for_each(KINDS)
def test_a_field_changes_real_rounds_unless_it_is_known_not_to(field):
    """If this fails for a new rule, the rounds here never meet it, and the rest prove nothing."""
    assert bool(rounds_that_differ(*change_of(field))) == (field not in NO_EFFECT_ON_A_ROUND)


@for_each(KINDS)
def test_a_field_changes_the_chart_or_edge_exactly_when_it_changes_what_hands_make(field):
    base, changed = change_of(field)
    pairs = zip(real_rounds(base), real_rounds(changed), strict=True)
    up_cards = [new.cards[1].points for old, new in pairs if old.hands_net != new.hands_net]
    assert (field in IRRELEVANT) == (not up_cards)
    if field not in NO_EFFECT_ON_BEST_PLAY:
        tried = sorted(set(up_cards) or {10}, reverse=True)  # a high up card is quickest
        assert any(surveyed(base, up) != surveyed(changed, up) for up in tried) == bool(up_cards)


@for_each(field for field in KINDS if field not in NO_EFFECT_ON_A_ROUND)
def test_the_odds_are_those_of_real_play_on_the_cards_where_a_field_matters(field):
    base, changed = change_of(field)
    kings = Counter(card for card in DECK * 2 if card.rank == "K")
    checked = 0
    for played in rounds_that_differ(base, changed):
        opening, following = played.cards[:3], played.cards[3:8]
        # Kings keep the few unseen cards from running out, and add few orders to search.
        spare_kings = kings - Counter(opening + following)
        search = EngineOdds(changed, opening, (*following, *spare_kings.elements()))
        for view, values in search.decisions:
            odds = odds_of(view).values
            assert {move: odds[move] for move in values} == pytest.approx(values, abs=1e-9)
        if (checked := checked + len(search.decisions)) >= 5:
            break
    assert checked or field == "blackjack_pays", "only a blackjack leaves nothing to decide"


@for_each(KINDS)
def test_the_fast_engine_makes_what_real_play_makes_from_the_same_cards(field):
    _, changed = change_of(field)
    if changed.together:
        with pytest.raises(BadTable, match="fast engine cannot take account of this table’s play"):
            fast_nets(changed)
    else:
        assert fast_nets(changed) == [played.net for played in real_rounds(changed)]


@pytest.mark.slow
@pytest.mark.parametrize("penetration", [0.3, 0.6])
def test_both_engines_shuffle_at_the_same_penetration(penetration):
    table = replace(BASES[0], penetration=penetration)
    setup = Setup(table, STRATEGY)
    ranks = shuffled(setup.size, 1, setup.size, Random(1))
    game = Table(table, cash=100 * BET, cards=with_suits(ranks[:, 0]))
    nets = []
    while game.start_round() and (game.view.discards or not nets):
        game.apply(Bet(BET))
        nets.append(play_to_the_end(game).net)
    fast = FastEngine(setup).rounds_of(ranks, Random(1))
    assert (fast.net * BET / setup.bet).tolist() == nets


@pytest.mark.slow
def test_the_penetration_changes_the_order_of_the_index_plays():
    shallow, deep = (index_plays_of(rules(penetration=each), HI_LO) for each in (0.3, 1.0))
    assert shallow != deep and set(shallow) == set(deep)


@pytest.mark.parametrize(
    "ask",
    [
        analysis_of,
        chart_of,
        lambda table: chart(table, UP_CARDS[:1]),
        lambda table: odds_of(play(table, "10 9 6 8", "bet 20").view),
        lambda table: odds_of(play(table, "10 A 6 8", "bet 20").view),
        lambda table: opening_21(play(table, "10 9 A 8", "bet 20").view),
        lambda table: index_plays_of(table, HI_LO),
    ],
)
def test_the_odds_refuse_a_rule_that_they_do_not_model(ask, mocker):
    mocker.patch.object(modelled, "ODDS_FIELDS", modelled.ODDS_FIELDS - {"surrender"})
    with pytest.raises(BadTable, match="The odds cannot take account of this table’s surrender"):
        ask(rules("vegas-strip"))


def test_a_rule_that_is_not_modelled_is_no_matter_at_its_default(mocker):
    mocker.patch.object(modelled, "ODDS_FIELDS", modelled.ODDS_FIELDS - {"surrender"})
    assert chart_of(Rules()).columns


def test_the_edge_command_refuses_in_one_line(cli, mocker):
    mocker.patch.object(modelled, "ODDS_FIELDS", modelled.ODDS_FIELDS - {"surrender", "ties"})
    said = "blackjack: The odds cannot take account of this table’s surrender and ties.\n"
    assert cli("edge", "--table", "vegas-strip") == (2, "", said)


def test_the_fast_engine_refuses_a_rule_that_it_does_not_model(mocker):
    mocker.patch.object(lookups, "FAST_ENGINE_FIELDS", lookups.FAST_ENGINE_FIELDS - {"surrender"})
    with pytest.raises(BadTable, match="fast engine cannot take account of this table’s surrender"):
        simulate(rules("vegas-strip"), 10)
