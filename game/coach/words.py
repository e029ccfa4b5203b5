"""The coach's words. Each is built from the numbers."""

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

#: The characters that the coach's panel has room for.
LONGEST_WHY = 165

_PLURALS = (
    *("aces", "twos", "threes", "fours", "fives"),
    *("sixes", "sevens", "eights", "nines", "tens"),
)
_FEW_CARDS = 12
#: How far the share of tens must be from the usual to be worth a mention.
_UNUSUAL = 0.02


def per_dollar(value: float, estimated: bool = False, places: int = 2) -> str:
    """An expected value, as "+0.21" or "≈ −0.45"."""
    return ("≈ " if estimated else "") + signed_number(value, places)


def hands(view: View) -> str:
    return " and ".join(map(str, view.glance.live_hands))


def situation(view: View) -> str:
    """Such as "16 against 10" or "8-8 against an ace"."""
    against = str(view.glance.dealer).replace("A", "an ace")
    pair = Move.SPLIT in view.legal_moves
    mine = "-".join(card.rank for card in view.live_hands[0].cards) if pair else hands(view)
    return f"{mine} against {against}"


def command(view: View, move: Move) -> str:
    """A move as a coach would call it."""
    offer = "even money" if is_even_money(view) else "insurance"
    return {
        Move.HIT: f"Hit {hands(view)}",
        Move.STAND: f"Stand on {hands(view)}",
        Move.DOUBLE: f"Double on {hands(view)}",
        Move.SPLIT: f"Split the {_PLURALS[view.live_hands[0].cards[0].points - 1]}",
        Move.SURRENDER: "Surrender",
        Move.INSURE: f"Take {offer}",
        Move.DECLINE: f"Decline {offer}",
    }[move]


def call(advice: Advice) -> str:
    """Such as "Hit 12", or where an index decides, "True count +3: stand on 12 against 2."."""
    if advice.counted and advice.counted.play:
        return counted_call(advice.view, advice.advised, advice.counted.true_count)
    return command(advice.view, advice.advised)


def counted_call(view: View, move: Move, true_count: int) -> str:
    verb = f"{move} on" if move in (Move.STAND, Move.DOUBLE) else move
    order = command(view, move).lower() if move in INSURANCE_MOVES else f"{verb} {situation(view)}"
    return at_count(true_count, order)


def why(advice: Advice) -> str:
    """The case for the move advised, and a word on the chart or the cards if they have another."""
    counted = advice.counted
    if counted and (counted.play or {advice.best, counted.by_all.move} != {counted.move}):
        return _by_the_count(advice, counted)
    if advice.best is advice.chart_move:
        return reason(advice)
    both = f"{reason(advice)} The chart says {advice.chart_move}"
    explained = f"{both}, but {_cause(advice)}."
    return explained if len(explained) <= LONGEST_WHY else f"{both}."


def _by_the_count(advice: Advice, counted: CountedMove) -> str:
    rule = "None of your index plays changes this, so the chart holds."
    if counted.play:
        rule = f"An index play: {both_sides(counted.play)}."
    elif counted.by_all.play and counted.by_all.move is not counted.move:
        beyond = departure(counted.by_all.play)
        return f"That is the chart’s move. An index play that you are not held to says: {beyond}."
    if is_zero(loss := advice.loss(counted.move)):
        return rule
    return f"{rule} These exact cards favour {DOING[advice.best]}, by {cents(loss)} per $1."


def _cause(advice: Advice) -> str:
    """What sets this shoe apart from the one that the chart was made for."""
    view = advice.view
    unseen = Counter(DECK * view.rules.decks)
    unseen.subtract((*view.seen, *view.recycled))
    if unseen.total() <= _FEW_CARDS:
        return "few cards are left"
    if not view.discards:
        return "these exact cards tip it"
    surplus = _share_of_tens(list(unseen.elements())) - _share_of_tens(DECK)
    # Tens are named only where they push the way that the advice went.
    if surplus > _UNUSUAL and advice.chart_move in (Move.HIT, Move.DECLINE):
        return "extra tens are left"
    if surplus < -_UNUSUAL and advice.best is Move.HIT:
        return "tens are running low"
    return "the cards left tip it"


def _share_of_tens(cards: Sequence[Card]) -> float:
    return sum(card.points == 10 for card in cards) / len(cards)


def _doing(view: View, move: Move) -> str:
    return "taking even money" if move is Move.INSURE and is_even_money(view) else DOING[move]


def _cost(advice: Advice, move: Move) -> str:
    cost = round(advice.cost(move))
    about = "about " if advice.odds.estimated & {move, advice.best} else ""
    return f"{about}{dollars(cost)} on average" if cost else "under a cent"


def mistake_words(advice: Advice, move: Move) -> str:
    """What a mistake cost."""
    view = advice.view
    return f"With {situation(view)}, {_doing(view, move)} cost you {_cost(advice, move)}."


def remark_on(advice: Advice, move: Move) -> Remark | None:
    """What Check has to say of a move, if anything."""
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
    """On a move that was made for real."""
    doing = _doing(advice.view, move).capitalize()
    if advice.is_mistake(move):
        return f"{doing} cost {_cost(advice, move)}"
    if advice.misses_a_play(move):
        return f"{doing} missed an index play"
    if move in advice.index_moves and move is not advice.chart_move:
        return f"{doing} was an index play{'' if move is advice.advised else ' too'}"
    return f"{doing} {'followed the chart' if _is_overruled(advice, move) else 'was right'}"


def mark(advice: Advice, move: Move) -> str:
    """On an answer in a drill."""
    if advice.is_mistake(move):
        return f"Not quite: {DOING[move]} costs {cents(advice.loss(move))} per $1 bet"
    return f"Right: the chart says {move}" if _is_overruled(advice, move) else "Right"


def _is_overruled(advice: Advice, move: Move) -> bool:
    return move is advice.chart_move is not advice.best


def off_the_ramp(wanted: CountedBet, cents: int) -> Remark:
    true_count = count_text(wanted.true_count)
    said = f"at a true count of {true_count}, your ramp says {dollars(wanted.cents)}"
    return Remark("That bet was off your ramp", f"You bet {dollars(cents)}, and {said}.")


def verdict_on_count(said: float, running: float) -> Remark:
    if said == running:
        return Remark(f"Right: the running count is {count_text(running)}.", "Keep it going.")
    return Remark(
        f"The running count is {count_text(running)}.",
        f"You said {count_text(said)}. Count on from here.",
    )
