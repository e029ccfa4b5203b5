"""This module turns the rules and a strategy into arrays, for the fast engine to look up.

Hands that play alike from here on are one *kind*, and each kind has a number. The arrays are filled
by asking the real engine's functions about one hand of each kind. A rule that depends on something
which `_kind` leaves out, such as the number of cards, has to be added there.
"""

from collections.abc import Hashable
from copy import copy
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.cards import ACE, DECK, RANKS, Card
from game.counting.plays import Strategy
from game.counting.ramp import FURTHEST_COUNT
from game.counting.systems import System
from game.hand import Hand, Status, Total, may_be_natural, waits_for_dealer
from game.legality import INSURANCE_MOVES, hand_moves, may_insure
from game.moves import Move
from game.odds.modelled import check_modelled
from game.payout import INSURANCE_COSTS, INSURANCE_PAYS, net_of
from game.rules import Rules
from game.simulation.setup import Setup
from game.view import Glance

Array = NDArray[Any]

#: The fields of `Rules` that the fast engine is right for at every value. It refuses a table where
#: any other, such as `play`, is not at its default. tests/game/odds/test_fields.py checks each one.
FAST_ENGINE_FIELDS = frozenset(
    {
        "name",
        "decks",
        "penetration",
        "dealer_hits_soft_17",
        "ties",
        "blackjack_pays",
        "double",
        "double_after_split",
        "max_hands",
        "split_by",
        "split_aces",
        "surrender",
        "insurance",
        "min_bet",
        "starting_cash",
        "hole_card",
        "resplit_aces",
        "surrender_against_ace",
        "max_bet",
    }
)

#: One card of each rank. In the arrays, a card is its index here.
CARDS = DECK[: len(RANKS)]
#: In the arrays, a move is its index here. Those from `HIT` on take a card.
MOVES = (Move.STAND, Move.SURRENDER, Move.HIT, Move.DOUBLE, Move.SPLIT)
STAND = MOVES.index(Move.STAND)
HIT = MOVES.index(Move.HIT)
SPLIT = MOVES.index(Move.SPLIT)
#: The number of the hand with no cards.
EMPTY = 0
#: This takes the place of the up card once the dealer has found a blackjack. Every hand stands.
DEALER_BLACKJACK = len(CARDS)


def doubled_tags(system: System) -> Array:
    """Return twice the tag of each of `CARDS`. Doubling makes half tags whole numbers."""
    return np.array([2 * system.tag(card) for card in CARDS], np.int16)


def _kind(hand: Hand) -> Hashable:
    """Return a key that is equal for hands that play and pay alike from here on."""
    open_pair = len(hand.cards) <= 2 and not hand.doubled and hand.status is Status.LIVE
    cards = tuple(card.rank for card in hand.cards) if open_pair else ()
    total = min(hand.total, 22), hand.soft, hand.natural
    split = hand.split, hand.split and hand.cards[0].points == ACE
    return cards, total, split, hand.doubled, hand.status


def _with_card(hand: Hand, card: Card) -> Hand:
    """Return a copy of `hand` after it takes `card`. A bust hand takes no more."""
    after = copy(hand)
    after.cards = hand.cards.copy()
    if hand.total <= 21:
        after.take(card)
    return after


def _after_move(hand: Hand, move: Move) -> Hand:
    """Return `hand` after `move`, but before any card that the move takes.

    A split gives one of the two hands.
    """
    if len(hand.cards) != 2 or hand.doubled:
        return hand
    if move is Move.SPLIT:
        return Hand.of(hand.cards[:1], hand.bet, split=True)
    after = copy(hand)
    if move is Move.DOUBLE:
        after.bet, after.doubled = 2 * hand.bet, True
    elif move is Move.SURRENDER:
        after.status = Status.SURRENDERED
    return after


@cache
def _every_hand(bet: int) -> tuple[list[Hand], Array, Array]:
    """Return one hand of each kind, and two arrays of the kinds that they lead to.

    The arrays are indexed by kind and card, and by kind and move. Callers must not change them.
    """
    hands, numbers = [Hand(bet)], {_kind(Hand(bet)): EMPTY}

    def number(hand: Hand) -> int:
        if (kind := _kind(hand)) not in numbers:
            numbers[kind] = len(hands)
            hands.append(hand)
        return numbers[kind]

    after_card, after_move = [], []
    for hand in hands:  # which grows until no card or move leads to a new kind
        after_card.append([number(_with_card(hand, card)) for card in CARDS])
        after_move.append([number(_after_move(hand, move)) for move in MOVES])
    return hands, np.array(after_card, np.intp), np.array(after_move, np.intp)


class Choices:
    """Choices hold a strategy's every decision as arrays.

    `moves` is indexed by the seat's number of splits, up card, kind of hand and column, and
    `insures` by up card and column. There is a column for each count from `low` up, and then one
    more, `by_chart`, which has the chart's own move.
    """

    def __init__(self, rules: Rules, hands: list[Hand], strategy: Strategy) -> None:
        turns, bet = [play.at for play in strategy.plays], hands[EMPTY].bet
        #: No move changes below the count `low`, or above the last of `counts`.
        self.low = min(turns, default=1) - 1
        counts = range(self.low, max(turns, default=0) + 1)
        #: The column for each count less `low`. A clipped `take` finds the nearest for any count.
        self.columns = np.arange(len(counts))
        self.by_chart = len(counts)

        @cache
        def by_count(glance: Glance) -> list[Move]:
            """Return the strategy's move at each count, and then the chart's."""
            moves, turns = [strategy.call(glance, self.low).move], strategy.turning_points(glance)
            for n in counts[1:]:
                moves.append(strategy.call(glance, n).move if n in turns else moves[-1])
            return [*moves, strategy.chart.move(glance)]

        @cache
        def numbered(glance: Glance) -> Array:
            return np.array([MOVES.index(move) for move in by_count(glance)], np.uint8)

        shape = rules.max_hands, DEALER_BLACKJACK + 1, len(hands), len(counts) + 1
        self.moves = np.full(shape, STAND, np.uint8)
        self.insures = np.zeros((len(CARDS), len(counts) + 1), bool)
        for up, card in enumerate(CARDS):
            shown = _total(Hand.of([card]))
            if may_insure(rules, card, bet, bet):
                moves = by_count(Glance((), shown, INSURANCE_MOVES))
                self.insures[up] = [move is Move.INSURE for move in moves]
            for number, hand in enumerate(hands):
                if len(hand.cards) < 2 or hand.status is not Status.LIVE:
                    continue
                for splits in range(1, rules.max_hands) if hand.split else (0,):
                    if legal := hand_moves(rules, hand, 1 + splits, bet, card):
                        glance = Glance((_total(hand),), shown, legal)
                        self.moves[splits, up, number] = numbered(glance)


class Steps:
    """Steps play a seat's hand at one look-up a card, by making each move along with the card.

    A *position* numbers the seat's splits, the up card and the kind of hand together. A *state* is
    a position with what comes next, and is in one of three ranges:

    - below `finished`, it is the position of a hand that takes a card;
    - from `finished`, it is that much more than the position of a hand that is done;
    - from `undecided`, it is that much more than a row of `by_count`: the move turns on the count.

    `moves` is `Choices.moves`, or some of its columns. The other arrays are those of `_every_hand`.
    """

    def __init__(self, moves: Array, after_card: Array, after_move: Array) -> None:
        shape = moves.shape[:-1]
        splits, up, kind = np.indices(shape).reshape(len(shape), -1)
        moves = moves.reshape(len(kind), -1)
        self.finished, self.undecided = len(kind), 2 * len(kind)
        #: The number of splits, and the kind of hand, at each position.
        self.splits, self.kind = splits.astype(np.uint8), kind

        def after(positions: Array, move: Array) -> Array:
            """Return the state that each move leads to."""
            parts = splits[positions] + (move == SPLIT), up[positions]
            moved = np.ravel_multi_index((*parts, after_move[kind[positions], move]), shape)
            return np.where(move >= HIT, moved, moved + self.finished)

        states = after(np.arange(len(kind)), moves[:, 0])
        turning = np.flatnonzero((moves != moves[:, :1]).any(axis=1))
        states[turning] = self.undecided + np.arange(len(turning))
        #: The state after an undecided one, by its row and the column of `moves`.
        self.by_count = after(turning[:, None], moves[turning])
        states = states.reshape(shape)
        #: The state after a card, by position and card.
        self.after_card = states.take(after_card, axis=-1).reshape(-1, len(CARDS))
        #: The state after the deal, by up card, first card and second card.
        self.opening = states[0].take(after_card[after_card[EMPTY]], axis=-1)


def _total(hand: Hand) -> Total:
    return Total(hand.total, hand.soft)


class Lookups:
    """Lookups hold all that the fast engine needs to know of the rules and the strategies.

    Hands index the arrays by the number of their kind, and money is in the units of `setup.bet`. A
    table with a rule that the fast engine does not model raises BadTable.
    """

    def __init__(self, setup: Setup) -> None:
        rules = setup.rules
        check_modelled(rules, FAST_ENGINE_FIELDS, "The fast engine")
        hands, self.after_card, after_move = _every_hand(setup.bet)
        self.choices = choices = Choices(rules, hands, setup.strategy)
        #: The steps of the `player`, and of the `others`, who play by the chart alone.
        self.player = self.others = Steps(choices.moves, self.after_card, after_move)
        if setup.players > 1 and setup.strategy.plays:
            self.others = Steps(choices.moves[..., choices.by_chart :], self.after_card, after_move)
        #: The hand that two cards make, by the first and the second.
        self.two_cards = self.after_card[self.after_card[EMPTY]]
        #: Either hand of a split before its second card, by its first.
        self.halves = after_move[self.two_cards.diagonal(), SPLIT]
        #: How many hands the player takes, by the count less the lowest that a ramp can name.
        self.hands_taken = np.array(
            [setup.shape.at(count).hands for count in range(-FURTHEST_COUNT, FURTHEST_COUNT + 1)],
            np.uint8,
        )
        self.tags = doubled_tags(setup.system)
        self.may_be_natural = np.array([may_be_natural(card) for card in CARDS])
        self.natural = np.array([hand.natural for hand in hands])
        #: Whether the dealer has to play for this finished hand.
        self.waits = np.array([waits_for_dealer(hand) for hand in hands])
        self.dealer_draws = np.array([rules.dealer_draws(*_total(hand)) for hand in hands])
        stake = INSURANCE_COSTS.of(setup.bet)
        #: What insurance wins or loses, by the dealer's hand.
        self.insurance = np.where(self.natural, float(INSURANCE_PAYS.of(stake)), float(-stake))

        # What a dealer's hand is worth depends only on its total and on whether it is a natural.
        endings = {(min(hand.total, 22), hand.natural): hand for hand in hands}
        places = [list(endings).index((min(hand.total, 22), hand.natural)) for hand in hands]
        #: The column of `net` for each of the dealer's hands.
        self.ending = np.array(places)
        #: What a hand wins or loses, by its kind and the dealer's ending.
        self.net = np.array(
            [[net_of(rules, hand, dealer) for dealer in endings.values()] for hand in hands], float
        )
