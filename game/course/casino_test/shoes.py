"""This module picks the casino test's shoes, so that big bets and index plays come up.

The count along a shoe does not depend on anyone's moves, but who gets which card does. So a shoe
is first chosen for its counts, and then rehearsed with and without the index plays.
"""

from collections import Counter
from random import Random
from typing import NamedTuple

from game.cards import DECK
from game.counting.count import Count
from game.course.casino_test.conditions import (
    LEAST_ROUNDS,
    LEAST_SHOES,
    LONGEST,
    Conditions,
    Departures,
)
from game.course.casino_test.picked_table import PickedTable, ShoeOrder
from game.moves import Bet, Move

#: Each shoe is the best of this many shuffles, of which the most varied few are rehearsed.
_SHUFFLES = 30
_REHEARSED = 4
#: One shoe in this many is left to chance, so that nobody can count on a high count.
_ORDINARY_EVERY = 4
#: A seat or the dealer takes about this many cards in a round.
_CARDS_A_HAND = 2.7


class PickedShoes(NamedTuple):
    """These are the shoes for one test, with spares in case it has to go on."""

    orders: tuple[ShoeOrder, ...]
    #: How many rounds the test takes a perfect player, if it needs no spare shoe.
    rounds: int


class _Rehearsal(NamedTuple):
    """A rehearsal counts one shoe's rounds, and the hands that an index play must change."""

    rounds: int
    departures: int


def pick_shoes(conditions: Conditions, rng: Random) -> PickedShoes:
    """Return the shoes for a test. It takes a moment, so keep it off the main thread."""
    orders: list[ShoeOrder] = []
    plays = Departures(conditions.rules, conditions.counting)
    rounds = planned = 0
    while rounds < LONGEST or len(orders) < LEAST_SHOES:
        is_ordinary = len(orders) >= LEAST_SHOES and not rng.randrange(_ORDINARY_EVERY)
        orders.append(_shuffled(conditions, rng) if is_ordinary else _rich(conditions, plays, rng))
        rounds += _rehearse(conditions, plays, orders[-1], departs=True).rounds
        if not planned and rounds >= LEAST_ROUNDS and len(orders) >= LEAST_SHOES:
            planned = rounds
    return PickedShoes(tuple(orders), planned)


def _shuffled(conditions: Conditions, rng: Random) -> ShoeOrder:
    cards = DECK * conditions.rules.decks
    return tuple(rng.sample(cards, len(cards)))


def _rich(conditions: Conditions, plays: Departures, rng: Random) -> ShoeOrder:
    """Return a shoe with varied bets, in which index plays come up even for one who skips them."""

    def departures(order: ShoeOrder) -> tuple[int, int]:
        met = [
            _rehearse(conditions, plays, order, departs=each).departures for each in (True, False)
        ]
        return min(met), sum(met)

    shuffles = [_shuffled(conditions, rng) for _ in range(_SHUFFLES)]
    shuffles.sort(key=lambda order: _variety(conditions, order), reverse=True)
    return max(shuffles[:_REHEARSED], key=departures)


def _variety(conditions: Conditions, order: ShoeOrder) -> float:
    """Return a score that is high if no one bet suits most of a shoe, and some bets are big."""
    system, _, ramp = conditions.counting
    per_round = round(_CARDS_A_HAND * (len(conditions.party.seats) + 1))
    running: float = system.starting_count(conditions.rules.decks)
    wagers = []
    for dealt in range(0, round(len(order) * conditions.rules.penetration), per_round):
        wagers.append(ramp.at(Count(running, len(order) - dealt, system.imbalance).to_act_on))
        running += system.total(order[dealt : dealt + per_round])
    commonest = max(Counter(wagers).values()) / len(wagers)
    big = sum(2 * wager.total > conditions.top_wager for wager in wagers) / len(wagers)
    return min(1 - commonest, 0.6) + min(big, 0.3)


def _rehearse(
    conditions: Conditions, plays: Departures, order: ShoeOrder, *, departs: bool
) -> _Rehearsal:
    """Play one shoe by the student's ramp, and by their index plays too if they `departs`."""
    rules, plan, party = conditions
    counting, own = plan.counting, party.people
    table = PickedTable(rules, party.seats, [order], Random(0), cash=conditions.cash, quiet=True)
    rounds = departures = 0
    while not table.is_shuffle_due:
        rounds += 1
        table.start_round()
        number = counting.system.count_after(table.seen, rules.decks).to_act_on
        left_out = own[counting.ramp.at(number).hands :]
        for seat in range(len(party.seats)):
            table.apply(Move.SIT_OUT if seat in left_out else Bet(counting.ramp.smallest))
        while Move.BET not in table.legal_moves:
            move = plays.strategy.chart.move(glance := table.glance)
            if table.turn in own and plays.strategy.turning_points(glance):
                now = counting.system.count_after(table.seen, rules.decks)
                departures += plays.is_forced(glance, now)
                move = plays.strategy.call(glance, now.to_act_on).move if departs else move
            table.apply(move)
    return _Rehearsal(rounds, departures)
