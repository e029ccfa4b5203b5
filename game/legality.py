"""The one place that decides what the player may do. Each check gives its reason, or None."""

from game.errors import BadBet
from game.hand import Hand
from game.money import DOLLAR, dollars
from game.moves import Move
from game.payout import insurance_stake
from game.rules import Rules

_ALWAYS = (Move.HIT, Move.STAND)


def _no_split(rules: Rules, hand: Hand, hands: int, cash: int) -> str | None:
    if rules.max_hands == 1:
        return "This table does not allow a split."
    first, second = hand.cards[0], hand.cards[1]
    if len(hand.cards) > 2 or first.points != second.points:
        return "Only a pair can be split."
    if rules.split_by == "rank" and first.rank != second.rank:
        return "Only two cards of the same rank can be split."
    if hands >= rules.max_hands:
        return f"This table allows at most {rules.max_hands} hands."
    return None if cash >= hand.bet else "A split needs cash for one more bet."


def _no_double(rules: Rules, hand: Hand, hands: int, cash: int) -> str | None:
    if rules.double == "none":
        return "This table does not allow a double."
    if len(hand.cards) > 2:
        return "Only a hand's first two cards can be doubled."
    if hand.split and not rules.double_after_split:
        return "This table does not allow a double after a split."
    if not rules.doubles_on(hand.total, hand.soft):
        return f"This table allows a double only on a hard {rules.double}."
    return None if cash >= hand.bet else "A double needs cash for one more bet."


def _no_surrender(rules: Rules, hand: Hand, hands: int, cash: int) -> str | None:
    if not rules.surrender:
        return "This table does not allow surrender."
    if len(hand.cards) > 2 or hand.split:
        return "Surrender must be the first move on an unsplit hand."
    return None


#: The moves that a live hand cannot always make.
REFUSALS = {Move.SPLIT: _no_split, Move.DOUBLE: _no_double, Move.SURRENDER: _no_surrender}


def hand_moves(rules: Rules, hand: Hand, hands: int, cash: int) -> tuple[Move, ...]:
    """The moves open to a live hand, one of `hands` on the table."""
    moves: tuple[Move, ...] = _ALWAYS
    for move, refusal in REFUSALS.items():
        if refusal(rules, hand, hands, cash) is None:
            moves += (move,)
    return moves


def table_moves(rules: Rules) -> tuple[Move, ...]:
    """The moves that a hand can ever make at this table, in the order that they are shown."""
    offered = {
        Move.HIT: True,
        Move.DOUBLE: rules.double != "none",
        Move.SPLIT: rules.max_hands > 1,
        Move.STAND: True,
        Move.SURRENDER: rules.surrender,
    }
    return tuple(move for move, ever in offered.items() if ever)


def may_insure(rules: Rules, bet: int, cash: int) -> bool:
    return rules.insurance and 0 < insurance_stake(bet) <= cash


def least_bet(rules: Rules, cash: int) -> int:
    return min(rules.min_bet * DOLLAR, cash)


def bet_limits(rules: Rules, cash: int) -> str:
    """What may be bet, as a sentence."""
    least = least_bet(rules, cash)
    if least == cash:
        return f"The only bet left is all your cash, {dollars(cash)}."
    if cash % DOLLAR:
        return f"Bet whole dollars from {dollars(least)} up, or all your {dollars(cash)}."
    return f"Bet whole dollars from {dollars(least)} to {dollars(cash)}."


def check_bet(rules: Rules, cash: int, cents: int) -> None:
    if type(cents) is not int:
        fault = "A bet is a whole number of cents."
    elif cents == cash:
        return
    elif cents > cash:
        fault = f"{dollars(cents)} is more than you have."
    elif cents < rules.min_bet * DOLLAR:
        fault = f"{dollars(cents)} is below the minimum."
    elif cents % DOLLAR:
        fault = f"{dollars(cents)} has cents in it."
    else:
        return
    raise BadBet(f"{fault} {bet_limits(rules, cash)}")
