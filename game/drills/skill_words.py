"""This module holds the text of the drills on a whole deck, the tray, the true count and bets."""

from math import ceil

from game.coach.phrases import Remark
from game.counting.bet_words import span_label, wager_order, wager_words
from game.counting.count import Count
from game.counting.ramp import Ramp, Wager
from game.counting.systems import System
from game.counting.words import count_text
from game.drills.deck_drill import SECONDS_FOR_A_DECK, ShortDeck
from game.drills.tray_drill import deck_step, decks_left, leeway
from game.text import capitalised, counted, signed_number

ASK_FOR_THE_COUNT = Remark("What is the count?", "Enter it. Up and Down step to it.")
_FRACTIONS = {0.25: "¼", 0.5: "½", 0.75: "¾"}


def decks_figure(decks: float) -> str:
    """Return a number of decks as "2½" if it is in quarters, and otherwise as "2.4"."""
    whole, part = divmod(decks, 1)
    return f"{int(whole) or ''}{_FRACTIONS[part]}" if part in _FRACTIONS else f"{round(decks, 1):g}"


def decks_words(decks: float) -> str:
    """Return a number of decks with its noun: "½ deck", "1 deck" or "2½ decks"."""
    figure = decks_figure(decks)
    return f"{figure} deck" if figure in ("1", *_FRACTIONS.values()) else f"{figure} decks"


def step_words(decks: int) -> str:
    """Return how finely a shoe of this many decks is judged: "half deck" or "quarter deck"."""
    return "half deck" if deck_step(decks) == 0.5 else "quarter deck"


def leeway_words(decks: int) -> str:
    """Return how far out a judgement of the tray may be, such as "half a deck"."""
    named = {0.5: "half a deck", 0.25: "a quarter of a deck"}
    return named.get(leeway(decks), f"{leeway(decks):g} of a deck")


def deck_task(deck: ShortDeck, start: float, *, is_timed: bool) -> Remark:
    """Return what to do with a deck that is to be counted from `start`."""
    clock = f"You have {SECONDS_FOR_A_DECK} seconds from the first card."
    held = f"{len(deck.held_back)} cards are held back. Turn the rest with the gold button."
    return Remark(f"Count from {count_text(start)}", f"{held} {clock if is_timed else ''}".strip())


def deck_verdict(said: float, running: float, seconds: float, *, is_late: bool) -> Remark:
    """Return the reply to a player who took `seconds` over a deck, and `said` its count."""
    took = f"You took {counted(ceil(seconds), 'second')}"
    took += f", and the limit is {SECONDS_FOR_A_DECK}." if is_late else "."
    if said != running:
        return Remark(f"The count is {count_text(running)}, not {count_text(said)}.", took)
    if is_late:
        return Remark(f"{count_text(running)} is right, but too slow.", took)
    return Remark(f"Right: the count is {count_text(running)}.", took)


def tray_question(decks: int) -> Remark:
    """Return what the tray drill asks."""
    example = decks - deck_step(decks)
    return Remark(
        "How many decks are left to deal?",
        f"A full tray is {counted(decks, 'deck')}. Answer to the nearest {step_words(decks)}: "
        f"enter a number such as {example:g}. Up and Down step to it.",
    )


def tray_verdict(said: float, decks: int, discards: int, *, is_right: bool) -> Remark:
    """Return the reply to a player who `said` how many decks are left."""
    left = round(decks_left(decks, discards), 1 if decks > 2 else 2)
    opening = "Near enough: there" if is_right else "There"
    return Remark(
        f"{opening} were {left:g} decks left, and you said {said:g}.",
        f"The tray holds {decks - left:g} of {counted(decks, 'deck')}. "
        f"Anything within {leeway_words(decks)} is right.",
    )


def division(count: Count) -> str:
    """Return the sum that gives a true count, such as "+7 divided by 2½"."""
    return f"{count_text(count.running)} divided by {decks_figure(count.decks)}"


def worked_division(count: Count) -> str:
    """Return that sum as a sentence, with its answer before and after rounding down."""
    if count.unrounded == count.true:
        return f"{division(count)} is {count_text(count.true)}."
    exact = signed_number(count.unrounded, 1)
    return f"{division(count)} is {exact}, which rounds down to {count_text(count.true)}."


def true_count_verdict(said: float, count: Count, *, is_right: bool) -> Remark:
    """Return the reply to a player who `said` a true count."""
    if not is_right:
        call = f"The true count is {count_text(count.true)}, not {count_text(said)}."
        return Remark(call, worked_division(count))
    aside = (
        "" if said == count.true else f" {count_text(said)} is as good: players round either way."
    )
    return Remark("Right.", worked_division(count) + aside)


def step_rule(ramp: Ramp, number: int) -> str:
    """Return the step of a ramp that covers a count, such as "At +4 or more, bet $240."."""
    span = ramp.spans[sum(start <= number for start in ramp.starts)]
    return f"At {span_label(*span)}, {wager_order(ramp.at(number))}."


def bet_question(system: System) -> Remark:
    """Return what the betting drill asks."""
    return Remark(
        f"What does your plan bet at this {system.count_name}?",
        "Choose one of the bets.",
    )


def bet_verdict(chosen: Wager, ramp: Ramp, number: int) -> Remark:
    """Return the reply to a player who has `chosen` a wager at a count."""
    right = ramp.at(number)
    if chosen == right:
        return Remark("Right.", step_rule(ramp, number))
    why = (
        "Betting more than your plan says adds risk."
        if chosen.total > right.total
        else "Betting less than your plan says gives up the good rounds that pay for the rest."
    )
    call = capitalised(f"{wager_words(chosen)} is not your plan at {count_text(number)}.")
    return Remark(call, f"{step_rule(ramp, number)} {why if chosen.total != right.total else ''}")
