"""This module holds the text that Today's Ten shows and prints."""

from datetime import date

from game.coach.phrases import DOING, how_often, roughly, times
from game.coach.words import situation
from game.daily.last_cards import outlook_of
from game.daily.outlook import Outlook
from game.daily.puzzle import Puzzle
from game.money import DOLLAR
from game.moves import Move
from game.text import counted

_NUMBERS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def long_date(day: date) -> str:
    """Return a date such as "Saturday 14 March 2026"."""
    return f"{day:%A} {day.day} {day:%B} {day.year}"


def streak(days: int) -> str:
    """Return a streak's length in words, such as "A streak of 3 days"."""
    return f"A streak of {counted(days, 'day')}" if days else "No streak yet"


def caveat(day: date, today: date, kept: bool, *, on_time: bool = False) -> str:
    """Return why playing `day` will not count for a streak, or "" if it will.

    `kept` says whether answers are being saved, which they are while the journal is on. `on_time`
    says whether the set was begun on its own day.
    """
    if not kept:
        return "The journal is off, so this is not kept."
    if day > today:
        return "Finished early, it adds nothing to a streak."
    return "A past day does not mend a streak." if day < today and not on_time else ""


def question(puzzle: Puzzle) -> str:
    """Return the question over a hand, such as "What do you do with 16 against 10?"."""
    if puzzle.unseen:
        return f"Only {_NUMBERS[len(puzzle.unseen)]} cards are unseen. What is your move?"
    return f"What do you do with {situation(puzzle.view)}?"


def setting(puzzle: Puzzle) -> str:
    """Return the line under the question, which says whether the shoe is fresh or nearly out."""
    shoe = "The rest of the deck has been played." if puzzle.unseen else "The shoe is fresh."
    return f"{shoe} You get one try."


def hole_card_note(unseen: int) -> str:
    """Return the reminder that the `unseen` cards on show include the dealer's hole card."""
    return f"One of these {_NUMBERS[unseen]} is the dealer’s hole card."


def last_cards_verdict(puzzle: Puzzle, move: Move) -> str:
    """Return the verdict on one of the last three hands, where only the best move is right."""
    if move is puzzle.best:
        return f"{DOING[move].capitalize()} was right"
    odds = outlook_of(puzzle)
    cost = roughly(100 * DOLLAR * 2 * float(abs(odds.hit_wins - odds.stand_wins)))
    return f"{DOING[move].capitalize()} costs {cost} on a $100 bet"


def last_cards_reason(puzzle: Puzzle) -> str:
    """Return why one of the last three hands has its answer: the cards, chances and chart."""
    odds = outlook_of(puzzle)
    chances = {Move.HIT: float(odds.hit_wins), Move.STAND: float(odds.stand_wins)}
    wins = how_often("wins", chances.pop(puzzle.best))
    rival, chance = chances.popitem()
    rival_wins = times(chance) if chance else "never"
    chart = "agrees" if puzzle.chart_move is puzzle.best else f"says {puzzle.chart_move}"
    return (
        f"{_what_the_cards_show(odds)} {DOING[puzzle.best].capitalize()} {wins}, "
        f"{DOING[rival]} {rival_wins}. The chart {chart}."
    )


def _what_the_cards_show(odds: Outlook) -> str:
    """Return the count that explains the best move: "Six of these nine cards would bust you."."""

    def these(cards: int) -> str:
        """Return a share of the unseen cards in words, such as "Six of these nine cards"."""
        share = "All" if cards == odds.unseen else _NUMBERS[cards].capitalize()
        return f"{share} of these {_NUMBERS[odds.unseen]} cards"

    if odds.best is Move.STAND:
        if odds.is_most(odds.busting):
            return f"{these(odds.busting)} would bust you."
        return f"{these(odds.unseen - odds.making)}, as the hole card, make the dealer draw."
    if not odds.busting:
        return f"None of these {_NUMBERS[odds.unseen]} cards can bust you."
    if odds.is_most(odds.unseen - odds.busting):
        return f"{these(odds.unseen - odds.busting)} cannot bust you."
    return f"{these(odds.making)}, as the hole card, already beat you."
