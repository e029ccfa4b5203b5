"""Rounds for several seats, where `Table` has one. Hands are played in turn, with cash no object.

A test holds one seat here to `Table`, card for card.
"""

from collections.abc import Callable, Sequence

from game.cards import Card
from game.hand import Hand, Status, Total, may_be_natural, waits_for_dealer
from game.legality import INSURANCE_MOVES, hand_moves, may_insure
from game.moves import Move
from game.payout import INSURANCE_COSTS, INSURANCE_PAYS, net_of
from game.rules import Rules
from game.shoe import Shoe
from game.view import Glance

Player = Callable[[Glance], Move]


class FullTable:
    """`watch` is told of each change on the felt, with the hand that got a card if one did."""

    def __init__(
        self,
        rules: Rules,
        shoe: Shoe,
        bet: int,
        watch: Callable[[Hand | None], None] = lambda _: None,
    ) -> None:
        self._rules, self._shoe, self._bet, self._watch = rules, shoe, bet, watch
        #: Each seat's hands.
        self.seats: list[list[Hand]] = []
        self.dealer = Hand()
        self.hole_is_down = False

    @property
    def seen(self) -> tuple[Card, ...]:
        """Since the last shuffle."""
        return self._shoe.dealt(but=self.dealer.cards[1:2] if self.hole_is_down else ())

    def play(self, players: Sequence[Player]) -> list[int]:
        """One round, from the shoe as it is. Returns what each seat made."""
        self._deal_opening(len(players))
        stakes = [self._insurance(*each) for each in zip(players, self.seats, strict=True)]
        if not self.dealer.natural:
            for player, hands in zip(players, self.seats, strict=True):
                self._play_seat(player, hands)
        self._play_dealer(insured=any(stakes))
        self._shoe.discard()
        return [self._net(*each) for each in zip(self.seats, stakes, strict=True)]

    def _deal_opening(self, seats: int) -> None:
        self.seats, self.dealer = [[Hand(self._bet)] for _ in range(seats)], Hand()
        hands = [hand for (hand,) in self.seats]
        for hand in (*hands, self.dealer, *hands):
            self._deal(hand)
        if self._rules.hole_card:
            self.hole_is_down = True
            self._deal(self.dealer)

    def _insurance(self, player: Player, hands: list[Hand]) -> int:
        offered = may_insure(self._rules, self.dealer.cards[0], self._bet, self._bet)
        taken = offered and self._ask(player, hands[0], INSURANCE_MOVES) is Move.INSURE
        return INSURANCE_COSTS.of(self._bet) if taken else 0

    def _play_seat(self, player: Player, hands: list[Hand]) -> None:
        turn = 0
        while turn < len(hands):
            hand = hands[turn]
            if len(hand.cards) == 1:
                self._deal(hand)
            legal = hand_moves(self._rules, hand, len(hands), self._bet, self.dealer.cards[0])
            move = self._ask(player, hand, legal) if legal else Move.STAND
            if move is Move.SPLIT:
                hands[turn : turn + 1] = (Hand.of([card], hand.bet, True) for card in hand.cards)
                self._watch(None)
            elif move in (Move.HIT, Move.DOUBLE):
                if move is Move.DOUBLE:
                    hand.bet, hand.doubled = 2 * hand.bet, True
                self._deal(hand)
            else:
                hand.status = Status.SURRENDERED if move is Move.SURRENDER else Status.STOOD
                turn += 1

    def _play_dealer(self, insured: bool) -> None:
        dealer, hands = self.dealer, [hand for seat in self.seats for hand in seat]
        plays = any(map(waits_for_dealer, hands))
        may_tie = any(hand.natural for hand in hands) and may_be_natural(dealer.cards[0])
        if self.hole_is_down:
            self.hole_is_down = False
            self._watch(None)
        elif plays or may_tie or insured:
            self._deal(dealer)
        while plays and self._rules.dealer_draws(dealer.total, dealer.soft):
            self._deal(dealer)

    def _net(self, hands: list[Hand], stake: int) -> int:
        nets = (net_of(self._rules, hand, self.dealer) for hand in hands)
        return sum(nets) + (INSURANCE_PAYS.of(stake) if self.dealer.natural else -stake)

    def _ask(self, player: Player, hand: Hand, legal: tuple[Move, ...]) -> Move:
        up = Hand.of(self.dealer.cards[:1])
        return player(Glance((Total(hand.total, hand.soft),), Total(up.total, up.soft), legal))

    def _deal(self, hand: Hand) -> None:
        while (card := self._shoe.draw()) is None:
            if self._shoe.discards:
                self._shoe.recycle()
            else:  # every card is on the felt
                self._shoe.renew()
        hand.take(card)
        self._watch(hand)
