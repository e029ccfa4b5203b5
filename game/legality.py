"""This module is the one place that decides which bets and moves are legal, and says why not.

Money is in cents. Each `_why_no_...` function returns the reason that a move is refused, or None if
it is allowed. It is given a hand, how many hands the seat has, the cash and the dealer's up card.
"""

from collections.abc import Sequence

from game.cards import ACE, Card
from game.errors import BadBet
from game.hand import Hand, Status
from game.money import DOLLAR, dollars
from game.moves import Move
from game.payout import INSURANCE_COSTS
from game.rules import Double, Rules, SplitAces, SplitBy
from game.seats import SeatState
from game.view import Phase

#: The legal moves of a seat that has to bet.
BET_ONLY = (Move.BET,)
#: The legal moves of a seat that may leave the betting to the others.
_BET_OR_SIT_OUT = (Move.BET, Move.SIT_OUT)
#: The legal moves of a seat that is offered insurance.
INSURANCE_MOVES = (Move.INSURE, Move.DECLINE)


def is_pair(rules: Rules, first: Card, second: Card) -> bool:
    """Return whether two cards are alike enough to be split under these rules."""
    same_rank = first.rank == second.rank
    return same_rank or (first.points == second.points and rules.split_by is SplitBy.VALUE)


def _why_no_hit(rules: Rules, hand: Hand, hands: int, cash: int, up: Card) -> str | None:
    if hand.split and hand.cards[0].points == ACE and rules.split_aces is SplitAces.ONE_CARD:
        return "Split aces get one card each."
    return None


def _why_no_split(rules: Rules, hand: Hand, hands: int, cash: int, up: Card) -> str | None:
    if rules.max_hands == 1:
        return "This table does not allow a split."
    first, second = hand.cards[0], hand.cards[1]
    if len(hand.cards) > 2 or first.points != second.points:
        return "Only a pair can be split."
    if not is_pair(rules, first, second):
        return "Only two cards of the same rank can be split."
    if hands >= rules.max_hands:
        return f"This table allows at most {rules.max_hands} hands."
    if _why_no_hit(rules, hand, hands, cash, up) and not rules.resplit_aces:
        return "Split aces cannot be split again."
    return None if cash >= hand.bet else "A split needs cash for one more bet."


def _why_no_double(rules: Rules, hand: Hand, hands: int, cash: int, up: Card) -> str | None:
    if rules.double is Double.NONE:
        return "This table does not allow a double."
    if len(hand.cards) > 2:
        return "Only a hand's first two cards can be doubled."
    if hand.split and not rules.double_after_split:
        return "This table does not allow a double after a split."
    if not rules.doubles_on(hand.total, hand.soft):
        return f"This table allows a double only on a hard {rules.double}."
    if cash < hand.bet:
        return "A double needs cash for one more bet."
    return _why_no_hit(rules, hand, hands, cash, up)


def _why_no_surrender(rules: Rules, hand: Hand, hands: int, cash: int, up: Card) -> str | None:
    if not rules.surrender:
        return "This table does not allow surrender."
    if len(hand.cards) > 2 or hand.split:
        return "Surrender must be the first move on an unsplit hand."
    if up.points == ACE and not rules.surrender_against_ace:
        return "This table does not allow surrender against an ace."
    return None


#: For each move of a hand, the function that returns why it is refused, or None.
_CHECKS = {
    Move.HIT: _why_no_hit,
    Move.STAND: lambda *_: None,
    Move.SPLIT: _why_no_split,
    Move.DOUBLE: _why_no_double,
    Move.SURRENDER: _why_no_surrender,
}


def hand_moves(rules: Rules, hand: Hand, hands: int, cash: int, up: Card) -> tuple[Move, ...]:
    """Return the legal moves of a live hand, or no moves if it could only stand.

    `hands` is how many hands the seat has, `cash` is in cents, and `up` is the dealer's up card.
    """
    if hand.total >= 21 or hand.doubled:
        return ()
    moves: tuple[Move, ...] = ()
    for move, check in _CHECKS.items():
        if not check(rules, hand, hands, cash, up):
            moves += (move,)
    return moves if len(moves) > 1 else ()


def table_moves(rules: Rules) -> tuple[Move, ...]:
    """Return the moves that a hand can ever make at this table, in the order they are shown."""
    fives = Hand.of([Card("5", "S"), Card("5", "H")])  # no rule singles them out
    order = Move.HIT, Move.DOUBLE, Move.SPLIT, Move.STAND, Move.SURRENDER
    return tuple(move for move in order if move in hand_moves(rules, fives, 1, 0, fives.cards[0]))


def bet_moves(later: Sequence[SeatState], *, anyone_has_bet: bool) -> tuple[Move, ...]:
    """Return the moves of a seat whose turn it is to bet, with the `later` seats still to come.

    At least one seat must bet, so it may sit out only if an earlier one has or a later one can.
    """
    if anyone_has_bet:
        return _BET_OR_SIT_OUT
    for seat in later:
        if seat.purse.cash:
            return _BET_OR_SIT_OUT
    return BET_ONLY


def may_insure(rules: Rules, up: Card, bet: int, cash: int) -> bool:
    """Return whether a bet is offered insurance against `up`, with `cash` left to pay for it."""
    return up.points == ACE and rules.insurance and 0 < INSURANCE_COSTS.of(bet) <= cash


def refusal(
    move: Move,
    rules: Rules,
    phase: Phase,
    legal: Sequence[Move],
    seat: SeatState,
    dealer: Hand,
    seat_count: int,
    all_must_bet: bool,
) -> str:
    """Return the sentence that says why `seat` cannot make `move`, which is not in `legal`."""
    if phase is Phase.GAME_OVER:
        return "The game is over: there is no cash left."
    if move == Move.SIT_OUT:
        if all_must_bet:
            return "Nobody may sit out in this game."
        if seat_count == 1:
            return "Only a table with several seats lets a seat sit out."
        if Move.BET in legal:
            return "At least one seat must bet, and this is the last that can."
        return "This round is not over yet."
    if move == Move.BET and phase not in (Phase.READY, Phase.RESULT):
        return "This round is not over yet."
    if Move.BET in legal:
        return "Place a bet or sit out first." if Move.SIT_OUT in legal else "Place a bet first."
    if legal == INSURANCE_MOVES:
        return "Take insurance or decline it first."
    if move in tuple(_CHECKS):
        live = next(hand for hand in seat.hands if hand.status is Status.LIVE)
        return str(_CHECKS[move](rules, live, len(seat.hands), seat.purse.cash, dealer.cards[0]))
    return "Insurance is not on offer." if move in INSURANCE_MOVES else "There is no such move."


def least_bet(rules: Rules, cash: int) -> int:
    """Return the smallest legal bet in cents: the table's minimum, or all the cash if less."""
    return min(rules.min_bet * DOLLAR, cash)


def most_bet(rules: Rules, cash: int) -> int:
    """Return the largest legal bet in cents: all the cash, or the table's maximum if less."""
    return min(rules.max_bet * DOLLAR or cash, cash)


def nearest_bet(rules: Rules, cash: int, cents: int) -> int:
    """Return `cents` rounded down to whole dollars, then brought within the legal bets."""
    return min(most_bet(rules, cash), max(least_bet(rules, cash), cents // DOLLAR * DOLLAR))


def bet_limits(rules: Rules, cash: int) -> str:
    """Return a sentence that says what may be bet with this much cash."""
    least, most = least_bet(rules, cash), most_bet(rules, cash)
    if least == most < cash:
        return f"The only bet here is {dollars(least)}."
    if least == cash:
        return f"The only bet left is all your cash, {dollars(cash)}."
    if most % DOLLAR:
        return f"Bet whole dollars from {dollars(least)} up, or all your {dollars(cash)}."
    return f"Bet whole dollars from {dollars(least)} to {dollars(most)}."


def too_much(rules: Rules, cash: int, cents: int) -> str | None:
    """Return a sentence that says why `cents` is too large a bet, or None if it is not."""
    if cents <= most_bet(rules, cash):
        return None
    return f"{dollars(cents)} is {'more than you have' if cents > cash else 'above the maximum'}."


def is_bet(rules: Rules, cash: int, cents: int) -> bool:
    """Return whether `cents` is a legal bet for a player who has `cash`."""
    return cents == most_bet(rules, cash) or cents == nearest_bet(rules, cash, cents)


def check_bet(rules: Rules, cash: int, cents: int) -> None:
    """Raise `BadBet`, with the fault and the limits, unless `cents` is a legal bet."""
    if type(cents) is not int:
        fault = "A bet is a whole number of cents."
    elif excess := too_much(rules, cash, cents):
        fault = excess
    elif cents == cash:
        return
    elif cents < rules.min_bet * DOLLAR:
        fault = f"{dollars(cents)} is below the minimum."
    elif cents % DOLLAR:
        fault = f"{dollars(cents)} has cents in it."
    else:
        return
    raise BadBet(f"{fault} {bet_limits(rules, cash)}")
