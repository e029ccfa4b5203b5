"""This module holds `Table`, the one state machine that plays every table's rounds."""

from collections.abc import Sequence
from copy import deepcopy
from functools import cache
from random import Random
from typing import Self

from game.cards import DECK, Card
from game.errors import BadInput, BadTable, IllegalMove
from game.events import Event, Happened
from game.hand import Hand, Status, Total, may_be_natural
from game.legality import (
    BET_ONLY,
    INSURANCE_MOVES,
    bet_moves,
    check_bet,
    hand_moves,
    may_insure,
    refusal,
)
from game.money import DOLLAR
from game.moves import Bet, Move
from game.payout import INSURANCE_COSTS, INSURANCE_PAYS, judge, pays
from game.rules import Rules
from game.seats import Seat, SeatState, take_seats
from game.shoe import Shoe
from game.text import quoted
from game.view import DealerView, Glance, HandView, Phase, SeatView, View

#: A simulation asks for millions of totals, and finding one is quicker than making it.
_cached_total = cache(Total)


class Table:
    """A table plays one game, with a dealer, a shoe and 1 to 7 seats. Moves go in, events come out.

    `rng` shuffles the shoe. `cash` is each player's starting cash in cents, and is that of `rules`
    if left out. `cards` are dealt first, and `discards` start on the discard pile. A `quiet` table
    reports no events, and is faster for it. `seats` is a number of people, or a `Seat` for each
    place. Each move is made for the seat whose turn it is.

    >>> from game import built_in
    >>> cards = [Card(rank, "S") for rank in ("K", "10", "Q", "9")]
    >>> table = Table(built_in("classic"), cards=cards)
    >>> events = table.apply(Bet(2000))
    >>> events = table.apply(Move.STAND)
    >>> table.cash
    52000

    >>> table = Table(built_in("classic"), seats=2)
    >>> events = table.apply(Move.SIT_OUT)
    >>> table.turn, table.legal_moves
    (1, (<Move.BET: 'bet'>,))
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
        seats: int | Sequence[Seat] = 1,
    ) -> None:
        if not isinstance(rules, Rules):
            raise BadTable(f'A table needs Rules, like built_in("classic"), not {quoted(rules)}.')
        if rng is not None and (isinstance(rng, type) or not hasattr(rng, "random")):
            raise BadInput(f"rng must be a Random, such as Random(1), not {quoted(rng)}.")
        self._rules = rules
        self._seats = take_seats(rules, seats, cash)
        #: The seats that may play, in the order that they do.
        self._order = self._seats
        self._all_must_bet = False
        self._shoe = Shoe(rules.decks, rng or Random(), cards, discards)
        self._reports_events = not quiet
        self._events: list[Event] = []
        self._phase = Phase.READY
        #: The seat that views are about: the one to move, or the one that the table is serving.
        self._seat = self._seats[0]
        #: The seat that was last asked for a move.
        self._asked = self._seat
        #: The index, among that seat's hands, of the one that is being played.
        self._hand_index = 0
        self._clear_round()
        self._legal = bet_moves(self._seats[1:], anyone_has_bet=False)

    def __copy__(self) -> Self:
        """Return a deep copy, because two tables cannot share a shoe."""
        return deepcopy(self)

    @property
    def turn(self) -> int | None:
        """This is the index, from 0, of the seat that is to move, or None if the game is over."""
        return self._seat.index if self._legal else None

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """These are the moves open to the seat whose turn it is. `Move.BET` stands for any bet."""
        return self._legal

    @property
    def cash(self) -> int:
        """This is the cash in cents of the seat whose turn it is, without what it has staked."""
        return self._seat.purse.cash

    def cash_of(self, seat: int) -> int:
        """Return the cash in cents of the seat with this index, without what it has staked."""
        return self._seats[seat].purse.cash

    @property
    def glance(self) -> Glance:
        """This is the same as `view.glance`, without the cost of making a view."""
        hands, cards = self._seat.hands, self._dealer.cards
        live = [
            _cached_total(hand.total, hand.soft) for hand in hands if hand.status is Status.LIVE
        ]
        shown = self._dealer if self._hole_up else Hand.of(cards[:1] + cards[2:])
        return Glance(tuple(live), _cached_total(shown.total, shown.soft), self._legal)

    @property
    def seen(self) -> tuple[Card, ...]:
        """These are the cards of `view.seen`, in some order, without the cost of making a view."""
        hole_is_from_this_shoe = not self._from_earlier_shoe
        hidden = self._dealer.cards[1:2] if hole_is_from_this_shoe and not self._hole_up else ()
        return self._shoe.dealt(but=hidden)

    @property
    def view(self) -> View:
        """This is what the players can see. It is about the seat whose turn it is."""
        seat = self._seat
        others = [SeatView.of(other, self._paid) for other in self._seats if other is not seat]
        return View(
            rules=self._rules,
            phase=self._phase,
            cash=seat.purse.cash,
            hands=tuple([HandView.of(hand, self._paid) for hand in seat.hands]),
            dealer=DealerView.of(self._dealer, self._hole_up),
            legal_moves=self._legal,
            insurance=seat.insurance,
            insurance_net=seat.insurance_net,
            statistics=seat.statistics,
            shoe_size=len(self._shoe),
            discards=self._shoe.discards,
            recycled=self._shoe.undealt if self._shuffled_since_hole_card else (),
            seat=seat.index,
            other_seats=tuple(others),
            from_earlier_shoe=self._face_up_from_earlier_shoe(),
        )

    def set_order(self, seats: Sequence[int]) -> None:
        """From the next round, have exactly these seats play, in this order, and none sit out.

        `seats` are indexes of seats that have cash. The turn passes to the first, with no event.
        """
        if self._phase not in (Phase.READY, Phase.RESULT):
            raise self._refusal(Move.BET)
        with_cash = {seat.index for seat in self._seats if seat.purse.cash}
        if not seats or len(with_cash.intersection(seats)) < len(seats):
            raise BadInput("An order of play names one or more seats that have cash, once each.")
        self._order = [self._seats[index] for index in seats]
        self._all_must_bet = True
        self._seat = self._asked = self._order[0]
        self._legal = BET_ONLY

    def start_round(self) -> list[Event]:
        """Clear the table, run to the first bet, and return what happened.

        Calling it is optional: a bet between rounds starts the next one by itself.
        """
        if self._phase not in (Phase.READY, Phase.RESULT):
            raise self._refusal(Move.BET)
        legal, self._legal = self._legal, ()
        self._open_round()
        self._enter(Phase.BETTING, legal)
        return self._take_events()

    def apply(self, move: Move | Bet) -> list[Event]:
        """Make a move for the seat whose turn it is, run to the next decision, and return events.

        An illegal move raises `IllegalMove` before anything changes.
        """
        is_betting = Move.BET in self._legal
        if isinstance(move, Bet):
            if not is_betting:
                raise self._refusal(Move.BET)
            check_bet(self._rules, self._seat.purse.cash, move.cents)
            self._legal = ()
            self._bet(move.cents)
        else:
            if move not in self._legal or (is_betting and move == Move.BET):
                raise self._refusal(move)
            self._legal = ()
            _ACTIONS[move](self)
        return self._take_events()

    def _refusal(self, move: Move) -> IllegalMove:
        state = self._rules, self._phase, self._legal, self._seat, self._dealer
        return IllegalMove(refusal(move, *state, len(self._seats), self._all_must_bet))

    def _face_up_from_earlier_shoe(self) -> tuple[Card, ...]:
        """Return `View.from_earlier_shoe`, sorted so that its order tells nothing of the hole."""
        if not self._from_earlier_shoe:
            return ()
        cards = sorted(self._from_earlier_shoe, key=DECK.index)
        if not self._hole_up:
            cards.remove(self._dealer.cards[1])
        return tuple(cards)

    # The bets and the deal.

    def _clear_round(self) -> None:
        for seat in self._seats:
            seat.hands = []
            seat.insurance_net = 0
        #: The seats that are in this round, in order.
        self._playing: list[SeatState] = []
        self._dealer = Hand()
        self._paid = False
        self._hole_up = not self._rules.hole_card  # with no hole card, no card is ever face down
        self._shuffled_since_hole_card = False
        #: The cards that were on the table when a fresh shoe had to come in during this round.
        self._from_earlier_shoe: tuple[Card, ...] = ()

    def _open_round(self) -> None:
        """Sweep away the last round and shuffle if it is due. Deal, if the bet follows the deal."""
        self._enter(Phase.DEALING)
        if self._playing:
            self._shoe.discard()
            self._clear_round()
            self._tell(Happened.SWEPT)
        if self._shoe.is_spent(self._rules.penetration):
            self._shoe.renew()
            self._tell(Happened.SHUFFLED)
        if self._rules.together:
            self._join_round()
            self._deal_opening()
            if self._dealer.total == 21:
                self._turn_hole()

    def _join_round(self) -> None:
        """Give the current seat an empty hand, so that it is dealt in."""
        self._seat.hands.append(Hand())
        self._playing.append(self._seat)

    def _bet(self, cents: int) -> None:
        if self._phase is not Phase.BETTING:
            self._open_round()
        self._enter(Phase.BETTING if len(self._seats) > 1 else Phase.DEALING)
        if not self._rules.together:
            self._join_round()
        self._seat.hands[0].bet = cents
        self._stake(cents)
        self._ask_for_next_bet()

    def _sit_out(self) -> None:
        if self._phase is not Phase.BETTING:
            self._open_round()
        self._ask_for_next_bet()

    def _ask_for_next_bet(self) -> None:
        """Pass the turn to the next seat that has cash. After the last one, deal."""
        later = self._order[self._order.index(self._seat) + 1 :]
        while later:
            seat = later.pop(0)
            if seat.purse.cash:
                legal = bet_moves(later, anyone_has_bet=bool(self._playing))
                self._ask(seat, Phase.BETTING, BET_ONLY if self._all_must_bet else legal)
                return
        if not self._rules.together:
            self._deal_opening()
        self._offer_insurance(self._playing)

    def _deal_opening(self) -> None:
        self._enter(Phase.DEALING)
        self._deal_to_each_seat()
        self._deal(self._dealer)
        self._deal_to_each_seat()
        if self._rules.hole_card:
            self._deal(self._dealer)

    def _deal_to_each_seat(self) -> None:
        for seat in self._playing:
            self._seat = seat
            self._deal(seat.hands[0])

    # Insurance, and the dealer's look at the hole card.

    def _offer_insurance(self, seats: Sequence[SeatState]) -> None:
        """Ask the first of `seats` that may insure. If none may, the dealer looks."""
        for seat in seats:
            if may_insure(self._rules, self._dealer.cards[0], seat.hands[0].bet, seat.purse.cash):
                self._ask(seat, Phase.PLAYER_TURN, INSURANCE_MOVES)
                return
        self._peek()

    def _insure(self) -> None:
        seat = self._seat
        seat.insurance = INSURANCE_COSTS.of(seat.hands[0].bet)
        self._stake(seat.insurance)
        self._offer_insurance_to_later_seats()

    def _offer_insurance_to_later_seats(self) -> None:
        self._offer_insurance(self._playing[self._playing.index(self._seat) + 1 :])

    def _peek(self) -> None:
        """Have the dealer look at any hole card, and stand each hand that an opening 21 ends."""
        if self._rules.hole_card:
            self._settle_insurance()
        for seat in self._playing:
            if self._dealer.total == 21 or seat.hands[0].total == 21:
                seat.hands[0].status = Status.STOOD
        self._seat = self._playing[0]
        self._play_on()

    def _settle_insurance(self) -> None:
        """Take the insurance stakes if they lose. Those that win stay until the round is paid."""
        for seat in self._playing:
            if seat.insurance and not self._dealer.natural:
                seat.insurance_net = -seat.insurance
                seat.insurance = 0
                self._seat = seat
                self._tell(Happened.INSURANCE_LOST)

    # The players' turns.

    def _hit(self) -> None:
        if self._rules.together:
            self._deal_live_hands()
            self._deal(self._dealer)
            self._judge_live_hands()
        else:
            self._deal(self._seat.hands[self._hand_index])
        self._play_on()

    def _stand(self) -> None:
        for hand in self._seat.hands:
            if hand.status is Status.LIVE:
                hand.status = Status.STOOD
        self._play_on()

    def _double(self) -> None:
        hand = self._seat.hands[self._hand_index]
        extra = hand.bet
        hand.bet += extra
        hand.doubled = True
        self._stake(extra)
        self._deal(hand)
        self._play_on()

    def _surrender(self) -> None:
        self._seat.hands[self._hand_index].status = Status.SURRENDERED
        self._play_on()

    def _split(self) -> None:
        seat, index = self._seat, self._hand_index
        pair = seat.hands[index]
        first, second = (Hand.of([card], pair.bet, split=True) for card in pair.cards)
        if not self._rules.together:
            second.status = Status.WAITING
        seat.hands[index : index + 1] = first, second
        seat.purse.cash -= pair.bet
        self._tell(Happened.SPLIT, first)
        if self._rules.together:
            self._deal_live_hands()
            self._judge_live_hands()
        else:
            self._deal(first)
        self._play_on()

    def _play_on(self) -> None:
        """Go from hand to hand and seat to seat, until one has a decision or the dealer is next."""
        for seat in self._playing[self._playing.index(self._seat) :]:
            hands = seat.hands
            for index, hand in enumerate(hands):
                if hand.status is Status.WAITING:
                    hand.status = Status.LIVE
                    self._tell(Happened.DECIDED)
                    self._deal(hand)
                if hand.status is Status.LIVE:
                    up = self._dealer.cards[0]
                    if legal := hand_moves(self._rules, hand, len(hands), seat.purse.cash, up):
                        self._hand_index = index
                        self._ask(seat, Phase.PLAYER_TURN, legal)
                        return
                    hand.status = Status.BUST if hand.total > 21 else Status.STOOD
        self._play_dealer()
        self._pay()
        self._end_round()

    def _deal_live_hands(self) -> None:
        for hand in self._seat.hands:
            if hand.status is Status.LIVE:
                self._deal(hand)

    def _judge_live_hands(self) -> None:
        """Decide each hand that has reached 21 or seen the dealer bust, when playing together."""
        for hand in self._seat.hands:
            if hand.status is Status.LIVE and (hand.total >= 21 or self._dealer.total > 21):
                hand.status = Status.BUST if hand.total > 21 else Status.WON
                hand.outcome = judge(self._rules, hand, self._dealer)

    # The dealer's turn, and the payment.

    def _play_dealer(self) -> None:
        rules, dealer = self._rules, self._dealer
        self._enter(Phase.DEALER_TURN)
        draws_on = self._has_hand_to_beat()
        if not self._hole_up:
            self._turn_hole()
        elif not rules.hole_card and (draws_on or self._waits_for_second_card()):
            self._deal(dealer)
            self._settle_insurance()
        while draws_on and rules.dealer_draws(dealer.total, dealer.soft):
            self._deal(dealer)

    def _has_hand_to_beat(self) -> bool:
        """Return whether any seat has a standing hand that the dealer must draw against.

        A blackjack is not one, except at a table that plays together.
        """
        for seat in self._playing:
            for hand in seat.hands:
                if hand.status is Status.STOOD and (self._rules.together or not hand.natural):
                    return True
        return False

    def _waits_for_second_card(self) -> bool:
        """Return whether insurance, or a blackjack that can be tied, awaits the dealer's card."""
        may_tie = may_be_natural(self._dealer.cards[0])
        return any(seat.insurance or (may_tie and seat.hands[0].natural) for seat in self._playing)

    def _turn_hole(self) -> None:
        self._hole_up = True
        self._tell(Happened.HOLE_TURNED)

    def _pay(self) -> None:
        for seat in self._playing:
            for hand in seat.hands:
                hand.outcome = hand.outcome or judge(self._rules, hand, self._dealer)
                hand.net = pays(self._rules, hand.outcome).of(hand.bet)
                seat.purse.cash += hand.bet + hand.net
                seat.statistics = seat.statistics.after(hand.outcome, hand.net)
            if seat.insurance:  # a losing stake has been taken already
                seat.insurance_net = INSURANCE_PAYS.of(seat.insurance)
                seat.purse.cash += seat.insurance + seat.insurance_net
                seat.insurance = 0
        self._paid = True
        self._tell(Happened.PAID)

    def _end_round(self) -> None:
        """Ask the first seat with cash for the next bet, or end the game if no person has any."""
        for seat in self._seats:
            if seat.buys_in_again and seat.purse.cash < self._rules.min_bet * DOLLAR:
                seat.purse.cash += self._rules.starting_cash * DOLLAR
        with_cash = [seat for seat in self._order if seat.purse.cash]
        for seat in with_cash:
            if not seat.is_computer:
                legal = bet_moves(with_cash[1:], anyone_has_bet=False)
                self._ask(with_cash[0], Phase.RESULT, BET_ONLY if self._all_must_bet else legal)
                return
        self._enter(Phase.GAME_OVER)

    # Small steps that every part takes.

    def _stake(self, cents: int) -> None:
        self._seat.purse.cash -= cents
        self._tell(Happened.STAKED)

    def _deal(self, hand: Hand) -> None:
        """Deal one card to `hand`, which is the dealer's or one of the current seat's."""
        while (card := self._shoe.draw()) is None:
            self._refill_shoe()
        hand.take(card)
        if self._reports_events:  # this is the commonest step, so a quiet table skips the call
            self._tell(Happened.DEALT, hand)

    def _refill_shoe(self) -> None:
        """Shuffle the discards into the empty shoe, or bring in a fresh shoe if there are none."""
        if self._shoe.discards:
            self._shoe.recycle()
        else:
            self._from_earlier_shoe += self._shoe.in_play
            self._shoe.renew()
        self._shuffled_since_hole_card = self._rules.hole_card and len(self._dealer.cards) > 1
        self._tell(Happened.SHUFFLED)

    def _ask(self, seat: SeatState, phase: Phase, legal: tuple[Move, ...]) -> None:
        """Wait for `seat` to make one of the `legal` moves, and report it with one event."""
        is_same_seat = seat is self._asked
        self._seat = self._asked = seat
        if phase is self._phase:
            self._legal = legal
            self._tell(Happened.DECIDED if is_same_seat else Happened.TURN_PASSED)
        else:
            self._enter(phase, legal)

    def _enter(self, phase: Phase, legal: tuple[Move, ...] = ()) -> None:
        self._legal = legal
        if phase is not self._phase:
            self._phase = phase
            if self._reports_events:
                self._tell(Happened.PHASE)

    def _tell(self, what: Happened, hand: Hand | None = None) -> None:
        """Record an event with the view as it is now. `hand` is the hand concerned, if any."""
        if self._reports_events:
            index = self._seat.hands.index(hand) if hand and hand is not self._dealer else None
            self._events.append(Event(what, self.view, index))

    def _take_events(self) -> list[Event]:
        """Return the events recorded since the last call, and forget them."""
        events, self._events = self._events, []
        return events


#: The method that carries out each move other than a bet.
_ACTIONS = {
    Move.HIT: Table._hit,
    Move.STAND: Table._stand,
    Move.SPLIT: Table._split,
    Move.DOUBLE: Table._double,
    Move.SURRENDER: Table._surrender,
    Move.INSURE: Table._insure,
    Move.DECLINE: Table._offer_insurance_to_later_seats,
    Move.SIT_OUT: Table._sit_out,
}
