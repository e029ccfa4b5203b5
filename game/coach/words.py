"""This module builds the coach's sentences from the figures in an `Advice`."""

from collections import Counter
from collections.abc import Sequence

from game.cards import DECK, Card
from game.coach.advice import Advice
from game.coach.phrases import DOING, Remark, cents, is_zero
from game.coach.reasons import reason
from game.counting.choices import CountedBet, CountedMove
from game.counting.words import at_count, both_sides, count_text, departure
from game.legality import INSURANCE_MOVES
from game.money import dollars
from game.moves import Move
from game.result_words import is_even_money
from game.text import signed_number
from game.view import View

#: The most characters of explanation that the coach's panel has room for.
LONGEST_WHY = 165

#: The name of a pair, at the index of one card's points less one.
_PLURALS = (
    *("aces", "twos", "threes", "fours", "fives"),
    *("sixes", "sevens", "eights", "nines", "tens"),
)
#: With no more cards than this unseen, the coach says that few are left.
_FEW_CARDS = 12
#: How far the share of tens must be from a full deck's to be worth a mention.
_NOTABLE_SURPLUS = 0.02


def per_dollar(value: float, estimated: bool = False, places: int = 2) -> str:
    """Return an expected value per $1 bet with its sign: "+0.21", or "≈ −0.45" if estimated."""
    return ("≈ " if estimated else "") + signed_number(value, places)


def _live_totals(view: View) -> str:
    """Return the total of each hand that is in play, such as "soft 18" or "12 and 15"."""
    return " and ".join(map(str, view.glance.live_hands))


def situation(view: View) -> str:
    """Return a decision in a few words, such as "16 against 10" or "8-8 against an ace"."""
    against = str(view.glance.dealer).replace("A", "an ace")
    pair = Move.SPLIT in view.legal_moves
    mine = "-".join(card.rank for card in view.live_hands[0].cards) if pair else _live_totals(view)
    return f"{mine} against {against}"


def command(view: View, move: Move) -> str:
    """Return a move as an order, such as "Stand on 18" or "Split the eights"."""
    offer = "even money" if is_even_money(view) else "insurance"
    return {
        Move.HIT: f"Hit {_live_totals(view)}",
        Move.STAND: f"Stand on {_live_totals(view)}",
        Move.DOUBLE: f"Double on {_live_totals(view)}",
        Move.SPLIT: f"Split the {_PLURALS[view.live_hands[0].cards[0].points - 1]}",
        Move.SURRENDER: "Surrender",
        Move.INSURE: f"Take {offer}",
        Move.DECLINE: f"Decline {offer}",
    }[move]


def call(advice: Advice) -> str:
    """Return the headline of the advice, such as "Hit 12".

    Where an index play decides, it names the count: "True count +3: stand on 12 against 2."
    """
    if advice.counted and advice.counted.play:
        return counted_call(advice.view, advice.advised, advice.counted.true_count)
    return command(advice.view, advice.advised)


def counted_call(view: View, move: Move, true_count: int) -> str:
    """Return an order with the count behind it: "True count +3: stand on 12 against 2."."""
    verb = f"{move} on" if move in (Move.STAND, Move.DOUBLE) else move
    order = command(view, move).lower() if move in INSURANCE_MOVES else f"{verb} {situation(view)}"
    return at_count(true_count, order)


def why(advice: Advice) -> str:
    """Return the explanation of the advised move, in a few sentences.

    It adds a word on the chart, or on the exact cards, where they favour another move.
    """
    counted = advice.counted
    if counted and (counted.play or {advice.best, counted.by_all.move} != {counted.move}):
        return _why_by_the_count(advice, counted)
    if advice.best is advice.chart_move:
        return reason(advice)
    both = f"{reason(advice)} The chart says {advice.chart_move}"
    explained = f"{both}, but {_why_the_cards_overrule(advice)}."
    return explained if len(explained) <= LONGEST_WHY else f"{both}."


def _why_by_the_count(advice: Advice, counted: CountedMove) -> str:
    """Return the explanation for a player whose advice comes from their index plays."""
    rule = "None of your index plays changes this, so the chart holds."
    if counted.play:
        rule = f"An index play: {both_sides(counted.play)}."
    elif counted.by_all.play and counted.by_all.move is not counted.move:
        beyond = departure(counted.by_all.play)
        return f"That is the chart’s move. An index play that you are not held to says: {beyond}."
    if is_zero(loss := advice.loss(counted.move)):
        return rule
    return f"{rule} These exact cards favour {DOING[advice.best]}, by {cents(loss)} per $1."


def _why_the_cards_overrule(advice: Advice) -> str:
    """Return a clause on why the best move is not the chart's: "extra tens are left"."""
    view = advice.view
    unseen = Counter(DECK * view.rules.decks)
    unseen.subtract((*view.seen, *view.recycled))
    if unseen.total() <= _FEW_CARDS:
        return "few cards are left"
    if not view.discards:
        return "these exact cards tip it"
    surplus = _share_of_tens(list(unseen.elements())) - _share_of_tens(DECK)
    # Tens are named only where they push the way that the advice went.
    if surplus > _NOTABLE_SURPLUS and advice.chart_move in (Move.HIT, Move.DECLINE):
        return "extra tens are left"
    if surplus < -_NOTABLE_SURPLUS and advice.best is Move.HIT:
        return "tens are running low"
    return "the cards left tip it"


def _share_of_tens(cards: Sequence[Card]) -> float:
    """Return the fraction of `cards` that are worth ten points."""
    return sum(card.points == 10 for card in cards) / len(cards)


def _doing(view: View, move: Move) -> str:
    """Return a move's "-ing" form, calling insurance on a blackjack "taking even money"."""
    return "taking even money" if move is Move.INSURE and is_even_money(view) else DOING[move]


def _cost_text(advice: Advice, move: Move) -> str:
    """Return a mistake's expected cost in words, such as "$1.55 on average"."""
    cost = round(advice.cost(move))
    about = "about " if advice.odds.estimated & {move, advice.best} else ""
    return f"{about}{dollars(cost)} on average" if cost else "under a cent"


def mistake_words(advice: Advice, move: Move) -> str:
    """Return a sentence that names the hand, the mistaken move and its expected cost."""
    view = advice.view
    return f"With {situation(view)}, {_doing(view, move)} cost you {_cost_text(advice, move)}."


def remark_on(advice: Advice, move: Move) -> Remark | None:
    """Return what Check mode says of a mistake or a missed index play, or None if neither."""
    counted = advice.counted
    if counted and counted.play and advice.misses_a_play(move):
        luckily = " These exact cards were on your side." if move is advice.best else ""
        return Remark(
            call(advice), f"You missed an index play: {departure(counted.play)}.{luckily}"
        )
    if not advice.is_mistake(move):
        return None
    better = call(advice) if counted and counted.play else f"Better: {call(advice).lower()}"
    return Remark(better, mistake_words(advice, move))


def verdict(advice: Advice, move: Move) -> str:
    """Return Review's judgement of a move in a real round, such as "Standing was right"."""
    doing = _doing(advice.view, move).capitalize()
    if advice.is_mistake(move):
        return f"{doing} cost {_cost_text(advice, move)}"
    if advice.misses_a_play(move):
        return f"{doing} missed an index play"
    if move in advice.index_moves and move is not advice.chart_move:
        return f"{doing} was an index play{'' if move is advice.advised else ' too'}"
    return (
        f"{doing} {'followed the chart' if _is_overruled_chart_move(advice, move) else 'was right'}"
    )


def mark(advice: Advice, move: Move) -> str:
    """Return the strategy drill's judgement of an answer: "Right", or what it costs per $1."""
    if advice.is_mistake(move):
        return f"Not quite: {DOING[move]} costs {cents(advice.loss(move))} per $1 bet"
    return f"Right: the chart says {move}" if _is_overruled_chart_move(advice, move) else "Right"


def _is_overruled_chart_move(advice: Advice, move: Move) -> bool:
    """Return whether `move` is the chart's, though the exact cards favour another."""
    return move is advice.chart_move is not advice.best


def off_the_ramp(wanted: CountedBet, cents: int) -> Remark:
    """Return what Check mode says of a bet of `cents` where the ramp called for `wanted`."""
    true_count = count_text(wanted.true_count)
    said = f"at a true count of {true_count}, your ramp says {dollars(wanted.cents)}"
    return Remark("That bet was off your ramp", f"You bet {dollars(cents)}, and {said}.")


def verdict_on_count(said: float, running: float) -> Remark:
    """Return the reply to a player who `said` a running count, when `running` is the truth."""
    if said == running:
        return Remark(f"Right: the running count is {count_text(running)}.", "Keep it going.")
    return Remark(
        f"The running count is {count_text(running)}.",
        f"You said {count_text(said)}. Count on from here.",
    )
