"""This module puts the coach's advice and verdicts into plain words.

An explanation gives a rule to remember, then the reason, then what an error costs on this bet.
"""

from typing import NamedTuple

from game.coach.advice import Advice, BetAdvice, CountedPlay
from game.coach.phrases import DOING, Remark, is_zero, roughly
from game.coach.reasons import nearest_rival, reason
from game.coach.standard import ErrorKind
from game.counting.bet_words import bet_order
from game.counting.words import both_sides, count_text, departure
from game.legality import INSURANCE_MOVES
from game.money import DOLLAR, dollars
from game.moves import Move
from game.odds.chart import UP_CARDS
from game.result_words import is_even_money
from game.text import signed_number
from game.view import View

#: The most characters of a reason that the coach's panel has room for.
LONGEST_REASON = 150

#: The name of a pair, at the index of one card's points less one.
_PLURALS = (
    *("aces", "twos", "threes", "fours", "fives"),
    *("sixes", "sevens", "eights", "nines", "tens"),
)


class Price(NamedTuple):
    """A price says what an error costs, in three parts so that its figure can be drawn large."""

    lead: str
    figure: str
    rest: str

    def __str__(self) -> str:
        return " ".join(self)


class Explanation(NamedTuple):
    """An explanation is all that the coach says about one decision."""

    #: What to remember, such as "Hit 13 against a 10."
    rule: str
    reason: str
    #: What the player's error costs. It is None for advice, and for a decision that was right.
    price: Price | None = None


def per_dollar(value: float, *, estimated: bool = False, places: int = 2) -> str:
    """Return an expected value per $1 bet with its sign: "+0.21", or "≈ −0.45" if estimated."""
    return ("≈ " if estimated else "") + signed_number(value, places)


def _live_totals(view: View) -> str:
    """Return the total of each hand that is in play, such as "soft 18" or "12 and 15"."""
    return " and ".join(map(str, view.glance.live_hands))


def situation(view: View, ace: str = "an ace") -> str:
    """Return a decision in a few words, such as "16 against 10". A lone ace is called `ace`."""
    shown = view.glance.dealer
    against = ace if shown == UP_CARDS[-1] else str(shown)
    pair = Move.SPLIT in view.legal_moves
    mine = "-".join(card.rank for card in view.live_hands[0].cards) if pair else _live_totals(view)
    return f"{mine} against {against}"


def _dealers(view: View) -> str:
    """Return what the dealer shows, such as "a 10", "an ace" or, for several cards, "soft 17"."""
    dealer = view.dealer
    if len(dealer.face_up) > 1:
        return str(view.glance.dealer)
    return "an ace" if dealer.soft else f"{'an' if dealer.total == 8 else 'a'} {dealer.total}"


def command(view: View, move: Move) -> str:
    """Return a move as an order, such as "Stand on 18" or "Split eights"."""
    offer = "even money" if is_even_money(view) else "insurance"
    return {
        Move.HIT: f"Hit {_live_totals(view)}",
        Move.STAND: f"Stand on {_live_totals(view)}",
        Move.DOUBLE: f"Double on {_live_totals(view)}",
        Move.SPLIT: f"Split {_PLURALS[view.live_hands[0].cards[0].points - 1]}",
        Move.SURRENDER: f"Surrender {_live_totals(view)}",
        Move.INSURE: f"Take {offer}",
        Move.DECLINE: f"Say no to {offer}",
    }[move]


def rule(view: View, move: Move, count: int | None = None) -> str:
    """Return a move as a rule to remember: "Hit 13 against a 10.", or "At +3, take insurance."."""
    order = command(view, move)
    if move not in INSURANCE_MOVES:
        order += f" against {_dealers(view)}"
    if count is None:
        return f"{order}."
    return f"At {count_text(count)}, {order[0].lower()}{order[1:]}."


def explain(advice: Advice, made: Move | None = None, *, hide_count: bool = False) -> Explanation:
    """Return the explanation of the advice, or after the move `made`, the answer to that move.

    With `hide_count`, it gives no count and no index, from which a count could be worked out.
    """
    view, counted = advice.view, advice.counted
    rival = nearest_rival(advice) if made in (None, advice.advised) else made
    assert rival
    is_wrong = made is not None and made not in advice.right_moves
    price = _price(advice, rival) if is_wrong else None
    if counted and rival in (counted.play.at_or_above, counted.play.below):
        shown_count = counted.number if counted.is_chosen and not hide_count else None
        why = _why_hidden(counted) if hide_count else _why_by_the_count(counted)
        return Explanation(rule(view, advice.advised, shown_count), why, price)
    why = reason(advice, rival)
    if rival is advice.chart_move and advice.odds is advice.exact:
        why = f"The chart says {rival}, but the cards that are left favour {DOING[advice.advised]}."
    return Explanation(rule(view, advice.advised), why, price)


def _why_by_the_count(counted: CountedPlay) -> str:
    """Return the reason for a move that an index play bears on."""
    play = counted.play
    if not counted.is_chosen:
        other = f"An index play that is not among yours says to {departure(play)}"
        return f"That is the chart’s move. {other}, so that is right too."
    change = ""
    if counted.departs:
        change = (
            f"{'More' if play.departs_above else 'Fewer'} tens are left than the chart expects. "
        )
    return f"{change}Your index play says to {both_sides(play)}."


def _why_hidden(counted: CountedPlay) -> str:
    """Return the reason for a move that an index play bears on, without naming any count."""
    if counted.is_chosen:
        return "One of your index plays decides this hand, so it goes by the count."
    return "None of your index plays changes this hand, so follow the chart."


def _doing(view: View, move: Move) -> str:
    """Return a move's "-ing" form, calling insurance on a blackjack "taking even money"."""
    return "taking even money" if move is Move.INSURE and is_even_money(view) else DOING[move]


def _price(advice: Advice, move: Move) -> Price:
    view = advice.view
    bet = view.live_hands[0].bet
    # A question in a drill has a nominal bet of $1, on which every error would look trifling.
    stake, bet = (f"your {dollars(bet)}", bet) if bet > DOLLAR else ("a $100", 100 * DOLLAR)
    return Price(
        f"On {stake} bet, {_doing(view, move)} costs",
        roughly(bet * advice.loss(move)),
        f"more than {_doing(view, advice.advised)}, on average.",
    )


def exact_aside(advice: Advice) -> str:
    """Return a note that the cards left favour a move other than the advised one, or ""."""
    values, best = advice.exact.values, advice.exact.best
    if is_zero(values[best] - values[advice.advised]):
        return ""
    return f"The cards left favour {DOING[best]}"


def verdict_words(advice: Advice, move: Move) -> str:
    """Return the judgement of a move in a few words, such as "Standing was right"."""
    doing, verdict = _doing(advice.view, move).capitalize(), advice.judge(move)
    if not verdict.is_right:
        missed = verdict.kind is ErrorKind.INDEX and move not in INSURANCE_MOVES
        return f"{doing} missed an index play" if missed else f"{doing} was a mistake"
    if advice.counted and move is not advice.chart_move:
        return f"{doing} was a right index play"
    return f"{doing} was right" + ("" if move is advice.advised else " too")


def explain_bet(advice: BetAdvice, cents: int, *, hide_count: bool = False) -> Explanation:
    """Return the answer to a counter's bet of `cents`, where 0 is sitting out.

    `hide_count` leaves out every figure.
    """
    wanted, verdict = advice.wanted, advice.judge(cents)
    too_large = cents > wanted.cents
    only_risk = " That costs no money on average, but it adds to your risk of going broke."
    risk = only_risk if too_large and not verdict.is_right and advice.edge > 0 else ""
    if hide_count:
        size = "more" if too_large else "less"
        return Explanation("Bet by your plan.", f"You bet {size} than the count called for.{risk}")
    order = f"At {count_text(wanted.number)}, {bet_order(wanted)}."
    did = f"You bet {dollars(cents)}"
    if not cents:
        did = "You left a hand out" if wanted.hands > 1 else "You sat out"
    elif wanted.hands and not wanted.cents:
        did += " on a second hand"
    if verdict.is_right:
        near = " The count was close to a step of your plan, so either bet is right."
        return Explanation(order, f"{did}.{near if cents != wanted.cents else ''}")
    why = f"{did}, at a count that favours {'you' if advice.edge > 0 else 'the house'}.{risk}"
    if not verdict.cost:
        return Explanation(order, why)
    doing = f"Betting {dollars(cents)}" if cents else "Not betting"
    return Explanation(order, why, Price(f"{doing} costs", roughly(verdict.cost), "on average."))


def verdict_on_count(said: float, running: float) -> Remark:
    """Return the reply to a player who `said` a running count, when `running` is the truth."""
    if said == running:
        return Remark(f"Right: the running count is {count_text(running)}.", "Keep it going.")
    return Remark(
        f"The running count is {count_text(running)}.",
        f"You said {count_text(said)}. Count on from here.",
    )


def worth_words(value: float) -> str:
    """Return what a hand that is dealt before the bet is worth, given its value per unit bet."""
    verb = "wins" if value > 0 else "loses"
    return f"On average, this hand {verb} {roughly(100 * DOLLAR * value)} of every $100 bet on it."
