"""The rules and the strategy as arrays, made by asking the engine about every kind of hand."""

from collections.abc import Hashable
from copy import copy
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.cards import ACE, DECK, RANKS, Card
from game.counting.plays import Strategy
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

#: One card of each rank. A card is its place here.
CARDS = DECK[: len(RANKS)]
#: A move is its place here. Those from HIT on take a card.
MOVES = (Move.STAND, Move.SURRENDER, Move.HIT, Move.DOUBLE, Move.SPLIT)
HIT = MOVES.index(Move.HIT)
SPLIT = MOVES.index(Move.SPLIT)
#: The hand with no cards.
EMPTY = 0


def doubled_tags(system: System) -> Array:
    """By card. Doubled, even halves are whole."""
    return np.array([2 * system.tag(card) for card in CARDS], np.int16)


def _kind(hand: Hand) -> Hashable:
    """Hands of one kind play alike from here on."""
    open_pair = len(hand.cards) <= 2 and not hand.doubled and hand.status is Status.LIVE
    cards = tuple(card.rank for card in hand.cards) if open_pair else ()
    total = min(hand.total, 22), hand.soft, hand.natural
    split = hand.split, hand.split and hand.cards[0].points == ACE
    return cards, total, split, hand.doubled, hand.status


def _with_card(hand: Hand, card: Card) -> Hand:
    after = copy(hand)
    after.cards = hand.cards.copy()
    if hand.total <= 21:
        after.take(card)
    return after


def _after_move(hand: Hand, move: Move) -> Hand:
    """Before any card that the move takes."""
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
    """One hand of each kind, and the kind that each card and each move leads to."""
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
    """A strategy's move, by up card, the seat's number of hands less 1, hand and true count."""

    def __init__(self, rules: Rules, hands: list[Hand], strategy: Strategy) -> None:
        turns, bet = [play.at for play in strategy.plays], hands[EMPTY].bet
        #: Beyond these true counts, nothing changes.
        self.low, self.high = min(turns, default=1) - 1, max(turns, default=0)
        counts = range(self.low, self.high + 1)

        @cache
        def by_count(glance: Glance) -> list[Move]:
            moves, turns = [strategy.call(glance, self.low).move], strategy.turning_points(glance)
            for n in counts[1:]:
                moves.append(strategy.call(glance, n).move if n in turns else moves[-1])
            return moves

        @cache
        def numbered(glance: Glance) -> Array:
            return np.array([MOVES.index(move) for move in by_count(glance)], np.uint8)

        self.moves = np.zeros((len(CARDS), rules.max_hands, len(hands), len(counts)), np.uint8)
        self.insures = np.zeros((len(CARDS), len(counts)), bool)
        for up, card in enumerate(CARDS):
            shown = _total(Hand.of([card]))
            if may_insure(rules, card, bet, bet):
                moves = by_count(Glance((), shown, INSURANCE_MOVES))
                self.insures[up] = [move is Move.INSURE for move in moves]
            for number, hand in enumerate(hands):
                if len(hand.cards) < 2 or hand.status is not Status.LIVE:
                    continue
                for others in range(1, rules.max_hands) if hand.split else (0,):
                    if legal := hand_moves(rules, hand, 1 + others, bet, card):
                        glance = Glance((_total(hand),), shown, legal)
                        self.moves[up, others, number] = numbered(glance)


def _total(hand: Hand) -> Total:
    return Total(hand.total, hand.soft)


class Lookups:
    """A hand is a number, by which all of these are indexed."""

    def __init__(self, setup: Setup) -> None:
        rules = setup.rules
        check_modelled(rules, FAST_ENGINE_FIELDS, "The fast engine")
        hands, self.after_card, self.after_move = _every_hand(setup.bet)
        self.player = Choices(rules, hands, setup.strategy)
        self.others = self.player
        if setup.players > 1 and setup.strategy.plays:
            self.others = Choices(rules, hands, Strategy(setup.strategy.chart))
        self.tags = doubled_tags(setup.system)
        self.may_be_natural = np.array([may_be_natural(card) for card in CARDS])
        self.natural = np.array([hand.natural for hand in hands])
        self.waits = np.array([waits_for_dealer(hand) for hand in hands])
        self.dealer_draws = np.array([rules.dealer_draws(*_total(hand)) for hand in hands])
        stake = INSURANCE_COSTS.of(setup.bet)
        self.insurance = np.where(self.natural, float(INSURANCE_PAYS.of(stake)), float(-stake))

        # What a dealer's hand is worth depends only on its total and on whether it is a natural.
        endings = {(min(hand.total, 22), hand.natural): hand for hand in hands}
        places = [list(endings).index((min(hand.total, 22), hand.natural)) for hand in hands]
        self.ending = np.array(places)
        #: By the player's hand and the dealer's ending.
        self.net = np.array(
            [[net_of(rules, hand, dealer) for dealer in endings.values()] for hand in hands], float
        )
