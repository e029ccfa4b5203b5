"""This module puts ramps, and the bets that they call for, into words."""

from game.counting.choices import CountedBet
from game.counting.ramp import Ramp, Wager
from game.counting.words import count_text
from game.money import dollars
from game.text import capitalised


def span_label(low: int | None, high: int | None) -> str:
    """Return the counts from `low` to `high` in a few words. None is an open end.

    >>> [span_label(*span) for span in [(None, -2), (-1, 0), (1, 1), (2, 4), (5, None)]]
    ['−2 or less', '−1 or 0', '+1', '+2 to +4', '+5 or more']
    """
    if low is None:
        return "Every round" if high is None else f"{count_text(high)} or less"
    if high is None:
        return f"{count_text(low)} or more"
    joint = " or " if high == low + 1 else " to "
    return joint.join(dict.fromkeys((count_text(low), count_text(high))))


def wager_words(wager: Wager) -> str:
    """Return a wager in cents as "sit out", "$20" or "two hands of $60"."""
    return ("sit out", "{}", "two hands of {}")[wager.hands].format(dollars(wager.bet))


def wager_order(wager: Wager) -> str:
    """Return a wager in cents as an order: "sit out", "bet $20" or "play two hands of $60"."""
    return ("", "bet ", "play ")[wager.hands] + wager_words(wager)


def ramp_words(ramp: Ramp) -> str:
    """Return a ramp in cents as a list, such as "$20 at 0 or less, $60 at +1 or more"."""
    ramp = ramp.merged()
    if ramp.is_flat:
        return f"{wager_words(ramp.wagers[0])} in every round"
    steps = zip(ramp.wagers, ramp.spans, strict=True)
    return ", ".join(f"{wager_words(wager)} at {span_label(*span)}" for wager, span in steps)


def bet_order(bet: CountedBet) -> str:
    """Return what a seat is to do, such as "bet $80", "sit out" or "play two hands of $60"."""
    if bet.hands and not bet.cents:
        return "play only one hand"
    return wager_order(Wager(bet.cents, bet.hands))


def bet_call(bet: CountedBet) -> str:
    """Return the advice to make a ramp's bet, such as "True count +3: bet $80."."""
    return capitalised(f"{bet.system.count_name} {count_text(bet.number)}: {bet_order(bet)}.")


def why_not_as_planned(bet: CountedBet) -> str:
    """Return a sentence on why the advice is not just what the ramp asks for, or "" if it is."""
    if bet.hands > bet.asked.hands:
        return "Your plan sits out, but with no company you must bet."
    if bet.hands < bet.asked.hands:
        return "Your plan plays two hands, but you have one seat."
    if 0 < bet.cents < bet.asked.bet:
        return f"Your plan asks for {dollars(bet.asked.bet)}, which is more than you can bet."
    return ""
