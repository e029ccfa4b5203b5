"""The one state machine that plays every table."""

from collections.abc import Sequence
from copy import deepcopy
from functools import cache
from random import Random
from typing import Self

from game.cards import Card
from game.errors import BadInput, BadTable, IllegalMove
from game.events import Event, Happened
from game.hand import Hand, Status, Total, may_be_natural
from game.legality import BET_MOVES, INSURANCE_MOVES, check_bet, hand_moves, may_insure, refusal
from game.money import DOLLAR
from game.moves import Bet, Move
from game.payout import INSURANCE_COSTS, INSURANCE_PAYS, judge, pays
from game.rules import Rules
from game.shoe import Shoe
from game.statistics import Statistics
from game.text import quoted
from game.view import DealerView, Glance, HandView, Phase, View

_total = cache(Total)  # a simulation asks for millions


class Table:
    """One game: a player, a dealer and a shoe.

    `cash` is in cents, and is the table's starting cash if left out. `cards` are dealt first,
    and `discards` start on the discard pile. A `quiet` table reports no events.
    """

    def __init__(
        self,
        rules: Rules,
        *,
        rng: Random | None = None,
        cash: int | None = None,
        cards: Sequence[Card] = (),
        discards: Sequence[Card] = (),
        quiet: bool = False,
    ) -> None:
        if not isinstance(rules, Rules):
            raise BadTable(f'A table needs Rules, like built_in("classic"), not {quoted(rules)}.')
        if rng is not None and (isinstance(rng, type) or not hasattr(rng, "random")):
            raise BadInput(f"rng must be a Random, such as Random(1), not {quoted(rng)}.")
        if cash is not None and (type(cash) is not int or cash <= 0):
            raise BadInput("A game needs some cash to start with.")
        self._rules = rules
        self._cash = cash or rules.starting_cash * DOLLAR
        self._shoe = Shoe(rules.decks, rng or Random(), cards, discards)
        self._watched = not quiet
        self._events: list[Event] = []
        self._statistics = Statistics()
        self._phase = Phase.READY
        self._legal: tuple[Move, ...] = BET_MOVES
        self._clear()

    def __copy__(self) -> Self:
        """Two tables cannot share a shoe, so every copy is a deep one."""
        return deepcopy(self)

    @property
    def cash(self) -> int:
        return self._cash

    @property
    def glance(self) -> Glance:
        """The same as `view.glance`, without the cost of making a view."""
        live = [_total(hand.total, hand.soft) for hand in self._hands if hand.status is Status.LIVE]
        cards = self._dealer.cards
        shown = self._dealer if self._hole_up else Hand.of(cards[:1] + cards[2:])
        return Glance(tuple(live), _total(shown.total, shown.soft), self._legal)

    @property
    def seen(self) -> tuple[Card, ...]:
        """The cards of `view.seen`, in some order, without the cost of making a view."""
        return self._shoe.dealt(but=() if self._hole_up else self._dealer.cards[1:2])

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return self._legal

    @property
    def view(self) -> View:
        return View(
            rules=self._rules,
            phase=self._phase,
            cash=self._cash,
            hands=tuple(HandView.of(hand, self._paid) for hand in self._hands),
            dealer=DealerView.of(self._dealer, self._hole_up),
            legal_moves=self._legal,
            insurance=self._insurance,
            insurance_net=self._insurance_net,
            statistics=self._statistics,
            shoe_size=len(self._shoe),
            discards=self._shoe.discards,
            recycled=self._shoe.undealt if self._recycled else (),
        )

    def start_round(self) -> list[Event]:
        """Clear the table and run to the bet. A bet between rounds does this by itself."""
        if self._phase not in (Phase.READY, Phase.RESULT):
            raise self._refuse(Move.BET)
        self._legal = ()
        self._open_round()
        self._enter(Phase.BETTING, BET_MOVES)
        return self._report()

    def apply(self, move: Move | Bet) -> list[Event]:
        """Make a move, run to the player's next decision, and return what happened.

        An illegal move raises `IllegalMove` before anything changes.
        """
        if isinstance(move, Bet):
            if self._legal != BET_MOVES:
                raise self._refuse(Move.BET)
            check_bet(self._rules, self._cash, move.cents)
            self._legal = ()
            self._bet(move.cents)
        else:
            if self._legal == BET_MOVES or move not in self._legal:
                raise self._refuse(move)
            self._legal = ()
            _ACTIONS[move](self)
        return self._report()

    def _refuse(self, move: Move) -> IllegalMove:
        state = self._rules, self._phase, self._legal, self._hands, self._dealer, self._cash
        return IllegalMove(refusal(move, *state))

    # The opening.

    def _clear(self) -> None:
        self._hands: list[Hand] = []
        self._dealer = Hand()
        self._turn = 0
        self._insurance = self._insurance_net = 0
        self._paid = self._recycled = False
        self._hole_up = not self._rules.hole_card  # then no card is ever face down

    def _open_round(self) -> None:
        self._enter(Phase.DEALING)
        if self._hands:
            self._shoe.discard()
            self._clear()
            self._tell(Happened.SWEPT)
        if self._shoe.is_spent(self._rules.penetration):
            self._shoe.renew()
            self._tell(Happened.SHUFFLED)
        if self._rules.together:
            self._hands.append(Hand())
            self._deal_opening()
            if self._dealer.total == 21:
                self._turn_hole()

    def _bet(self, cents: int) -> None:
        if self._phase is not Phase.BETTING:
            self._open_round()
        self._enter(Phase.DEALING)
        if not self._hands:
            self._hands.append(Hand())
        self._hands[0].bet = cents
        self._stake(cents)
        if not self._rules.together:
            self._deal_opening()
        if may_insure(self._rules, self._dealer.cards[0], cents, self._cash):
            self._enter(Phase.PLAYER_TURN, INSURANCE_MOVES)
        else:
            self._peek()

    def _deal_opening(self) -> None:
        hand, dealer = self._hands[0], self._dealer
        self._deal(hand)
        self._deal(dealer)
        self._deal(hand)
        if self._rules.hole_card:
            self._deal(dealer)

    def _insure(self) -> None:
        self._insurance = INSURANCE_COSTS.of(self._hands[0].bet)
        self._stake(self._insurance)
        self._peek()

    def _peek(self) -> None:
        """The dealer looks at any hole card. An opening 21 may end the round here."""
        if self._rules.hole_card:
            self._settle_insurance()
        if self._dealer.total == 21 or self._hands[0].total == 21:
            self._hands[0].status = Status.STOOD
            self._finish(dealer_plays=self._rules.together)
        else:
            self._play_on()

    def _settle_insurance(self) -> None:
        """A stake that wins stays where it is until the round is paid."""
        if self._insurance and not self._dealer.natural:
            self._insurance_net, self._insurance = -self._insurance, 0
            self._tell(Happened.INSURANCE_LOST)

    # The player's turn.

    def _hit(self) -> None:
        if self._rules.together:
            self._deal_live_hands()
            self._deal(self._dealer)
            self._judge_live_hands()
        else:
            self._deal(self._hands[self._turn])
            self._play_on()

    def _stand(self) -> None:
        for hand in self._hands:
            if hand.status is Status.LIVE:
                hand.status = Status.STOOD
        self._play_on()

    def _double(self) -> None:
        hand = self._hands[self._turn]
        extra = hand.bet
        hand.bet += extra
        hand.doubled = True
        self._stake(extra)
        self._deal(hand)
        self._play_on()

    def _surrender(self) -> None:
        self._hands[self._turn].status = Status.SURRENDERED
        self._play_on()

    def _split(self) -> None:
        pair = self._hands[self._turn]
        first, second = (Hand.of([card], pair.bet, split=True) for card in pair.cards)
        if not self._rules.together:
            second.status = Status.WAITING
        self._hands[self._turn : self._turn + 1] = first, second
        self._cash -= pair.bet
        self._tell(Happened.SPLIT, first)
        if self._rules.together:
            self._deal_live_hands()
            self._judge_live_hands()
        else:
            self._deal(first)
            self._play_on()

    def _play_on(self) -> None:
        """Go from hand to hand until one has a decision to make, or none is left."""
        hands, up = self._hands, self._dealer.cards[0]
        for turn in range(self._turn, len(hands)):
            hand = hands[turn]
            if hand.status is Status.WAITING:
                hand.status = Status.LIVE
                self._tell(Happened.DECIDED)
                self._deal(hand)
            if hand.status is Status.LIVE:
                if legal := hand_moves(self._rules, hand, len(hands), self._cash, up):
                    self._turn = turn
                    self._ask(legal)
                    return
                hand.status = Status.BUST if hand.total > 21 else Status.STOOD
        self._finish(dealer_plays=any(hand.status is Status.STOOD for hand in hands))

    def _deal_live_hands(self) -> None:
        for hand in self._hands:
            if hand.status is Status.LIVE:
                self._deal(hand)

    def _judge_live_hands(self) -> None:
        """Decide hands on the spot, as a table that plays together does."""
        for hand in self._hands:
            if hand.status is Status.LIVE and (hand.total >= 21 or self._dealer.total > 21):
                hand.status = Status.BUST if hand.total > 21 else Status.WON
                hand.outcome = judge(self._rules, hand, self._dealer)
        self._play_on()

    def _ask(self, legal: tuple[Move, ...]) -> None:
        if self._phase is Phase.PLAYER_TURN:
            self._legal = legal
            self._tell(Happened.DECIDED)
        else:
            self._enter(Phase.PLAYER_TURN, legal)

    # The dealer's turn, and the reckoning.

    def _finish(self, dealer_plays: bool) -> None:
        rules, dealer = self._rules, self._dealer
        self._enter(Phase.DEALER_TURN)
        if not self._hole_up:
            self._turn_hole()
        elif not rules.hole_card and self._needs_second_card(dealer_plays):
            self._deal(dealer)
            self._settle_insurance()
        while dealer_plays and rules.dealer_draws(dealer.total, dealer.soft):
            self._deal(dealer)
        self._pay()
        if self._cash:
            self._enter(Phase.RESULT, BET_MOVES)
        else:
            self._enter(Phase.GAME_OVER)

    def _needs_second_card(self, dealer_plays: bool) -> bool:
        """With no hole card, a blackjack waits only if the dealer can still match it."""
        may_tie = self._hands[0].natural and may_be_natural(self._dealer.cards[0])
        return dealer_plays or may_tie or bool(self._insurance)

    def _turn_hole(self) -> None:
        self._hole_up = True
        self._tell(Happened.HOLE_TURNED)

    def _pay(self) -> None:
        for hand in self._hands:
            hand.outcome = hand.outcome or judge(self._rules, hand, self._dealer)
            hand.net = pays(self._rules, hand.outcome).of(hand.bet)
            self._cash += hand.bet + hand.net
            self._statistics = self._statistics.after(hand.outcome, hand.net)
        if self._insurance:  # a losing stake has been taken already
            self._insurance_net = INSURANCE_PAYS.of(self._insurance)
            self._cash += self._insurance + self._insurance_net
            self._insurance = 0
        self._paid = True
        self._tell(Happened.PAID)

    # Small steps that every part takes.

    def _stake(self, cents: int) -> None:
        self._cash -= cents
        self._tell(Happened.STAKED)

    def _deal(self, hand: Hand) -> None:
        while (card := self._shoe.draw()) is None:
            self._shoe.recycle()
            self._recycled = self._rules.hole_card and len(self._dealer.cards) > 1
            self._tell(Happened.SHUFFLED)
        hand.take(card)
        self._tell(Happened.DEALT, hand)

    def _enter(self, phase: Phase, legal: tuple[Move, ...] = ()) -> None:
        self._legal = legal
        if phase is not self._phase:
            self._phase = phase
            self._tell(Happened.PHASE)

    def _tell(self, what: Happened, hand: Hand | None = None) -> None:
        if self._watched:
            index = self._hands.index(hand) if hand and hand is not self._dealer else None
            self._events.append(Event(what, self.view, index))

    def _report(self) -> list[Event]:
        events, self._events = self._events, []
        return events


_ACTIONS = {
    Move.HIT: Table._hit,
    Move.STAND: Table._stand,
    Move.SPLIT: Table._split,
    Move.DOUBLE: Table._double,
    Move.SURRENDER: Table._surrender,
    Move.INSURE: Table._insure,
    Move.DECLINE: Table._peek,
}
