"""This module works out the right move for a described hand, and puts it into words."""

from typing import NamedTuple

from game.coach.advice import Advice, advise
from game.coach.phrases import DOING
from game.coach.standard import Standard
from game.coach.words import explain
from game.counting.choices import Counting
from game.counting.selection import EVERY_PLAY
from game.counting.strategies import index_plays_of
from game.counting.systems import System
from game.counting.typical import numbers_within, typical_count
from game.counting.words import count_text
from game.errors import BadInput
from game.hand import Hand
from game.lookup.described import DescribedHand
from game.money import DOLLAR, dollars
from game.moves import Move
from game.rules import Rules
from game.view import View

#: A hand can be looked up at true counts this far each side of 0.
_FURTHEST = 10
#: The look-up prices each move on a bet of this many cents.
STAKE = 100 * DOLLAR


class SupposedCount(NamedTuple):
    """This is the count at which a hand was played, and the system that it is in."""

    system: System
    #: The system's number to act on.
    number: int


class Worth(NamedTuple):
    """A worth is what one move makes on average, on a bet of `STAKE`."""

    move: Move
    cents: int
    is_right: bool

    def __str__(self) -> str:
        verb = "wins" if self.cents > 0 else "loses"
        return f"{verb} {dollars(abs(self.cents))}" if self.cents else "breaks even"


class LookedUp(NamedTuple):
    """This is the right move for a hand, with the reason and what each move makes on average."""

    headline: str
    reason: str
    #: This says at what counts the move changes, or is "".
    aside: str = ""
    #: This says whether to take insurance, or is "" if it is not offered.
    insurance: str = ""
    #: Every legal move is here, with the best first. It is empty if there is nothing to decide.
    worths: tuple[Worth, ...] = ()

    @property
    def caption(self) -> str:
        """Return the sentence that introduces the worths."""
        if all(worth.cents < 0 for worth in self.worths):
            return f"On average, every move loses part of a {dollars(STAKE)} bet here."
        return f"This is what each move makes on a {dollars(STAKE)} bet, on average."


def counts_on_offer(rules: Rules, system: System) -> range:
    """Return the counts that a hand can be looked up at."""
    if system.is_balanced:
        return range(-_FURTHEST, _FURTHEST + 1)
    return numbers_within(rules, system, _FURTHEST)


def what_is_missing(hand: DescribedHand) -> str:
    """Return a sentence that asks for the next card, or "" if there are enough for an answer."""
    if len(hand.mine) < 2:
        return "Add your second card." if hand.mine else "Add the cards that you held."
    if Hand.of(hand.mine).total > 21:
        return ""
    if not hand.dealers:
        return "Now add the card that the dealer showed."
    if hand.rules.together and len(hand.dealers) < len(hand.mine) - 1:
        return "At this table, each hit dealt the dealer a card too. Add those."
    return ""


def look_up(hand: DescribedHand, at: SupposedCount | None = None) -> LookedUp:
    """Return the answer for a hand with nothing missing, by basic strategy or `at` a count.

    It can take seconds, so the window calls it off the main thread.
    """
    mine, rules = Hand.of(hand.mine), hand.rules
    if mine.total > 21:
        return LookedUp("Bust", "A hand over 21 has lost. Take a card back to see your move.")
    insurance = _on_insurance(hand, at)
    if mine.natural and not rules.together:
        pays = f"There is nothing to decide. If it wins, it pays {rules.blackjack_pays}."
        return LookedUp("Blackjack", pays, insurance=insurance)
    if mine.total == 21:
        return LookedUp("Stand", "Nothing beats 21, so there is nothing to decide.")
    view = hand.view
    try:
        advice = _advise_at(view, at) if at else advise(view)
    except BadInput as error:
        return LookedUp("No move", str(error))
    if at and advice.advised is not advice.chart_move:
        reason = _why_the_count_changes_it(advice, at)
    else:  # the usual reason quotes the chances in a fresh shoe
        reason = explain(advise(view) if at else advice).reason
    aside = _at_other_counts(view, at) if at else ""
    right = {advice.advised} if at else set(advice.right_moves)
    return LookedUp(advice.advised.title(), reason, aside, insurance, _worths(advice, right))


def _advise_at(view: View, at: SupposedCount) -> Advice:
    typical = typical_count(view.rules, *at)
    return advise(view, Standard(Counting(at.system, EVERY_PLAY)), typical)


def _worths(advice: Advice, right: set[Move]) -> tuple[Worth, ...]:
    """Return each move's worth in whole dollars, or in cents if two would look the same."""
    values = advice.odds.values
    in_dollars = {round(STAKE * value / DOLLAR) for value in values.values()}
    step = DOLLAR if len(in_dollars) == len(values) else 1
    return tuple(
        Worth(move, step * round(STAKE * values[move] / step), move in right)
        for move in sorted(values, key=values.__getitem__, reverse=True)
    )


def _why_the_count_changes_it(advice: Advice, at: SupposedCount) -> str:
    """Return why an index play overrules the chart at this count."""
    tens = "more" if typical_count(advice.view.rules, *at).unrounded >= 0 else "fewer"
    better, worse = DOING[advice.advised], DOING[advice.chart_move]
    return (
        f"At {count_text(at.number)}, {tens} tens are left than usual. "
        f"That makes {better} better than {worse} here."
    )


def _at_other_counts(view: View, at: SupposedCount) -> str:
    """Return the nearest counts, below and above, at which the right move is another."""
    counting = Counting(at.system, EVERY_PLAY)
    moves = {
        count: counting.call(view, count).move for count in counts_on_offer(view.rules, at.system)
    }
    others = [count for count, move in moves.items() if move is not moves[at.number]]
    lower = [count for count in others if count < at.number]
    higher = [count for count in others if count > at.number]
    chart_move = Counting().call(view, 0).move

    def change(when: str, move: Move) -> str:
        return f"{when}{', or if you are not counting' if move is chart_move else ''}, {move}."

    changes = [change(f"Below {count_text(count + 1)}", moves[count]) for count in lower[-1:]]
    changes += [change(f"At {count_text(count)} or more", moves[count]) for count in higher[:1]]
    return " ".join(changes) or f"At any count, {chart_move}."


def _on_insurance(hand: DescribedHand, at: SupposedCount | None) -> str:
    """Return what to say to insurance, or "" if it is not offered with these cards."""
    if not (hand.rules.insurance and len(hand.mine) == 2 and hand.dealers[0].rank == "A"):
        return ""
    offer = "even money" if Hand.of(hand.mine).natural else "insurance"
    plays = index_plays_of(hand.rules, at.system) if at else ()
    index = next((play.at for play in plays if play.row is None), None)
    if at is None or index is None:
        return f"If you are offered {offer}, say no."
    verb = "Take" if at.number >= index else "Say no to"
    return f"{verb} {offer}. It is a good bet only at {count_text(index)} or more."
