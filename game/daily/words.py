"""This module holds the text that Today's Ten shows and prints."""

from datetime import date

from game.coach.phrases import DOING, how_often, roughly, times
from game.coach.words import situation
from game.daily.last_cards import outlook_of
from game.daily.outlook import Outlook
from game.daily.puzzle import Puzzle
from game.daily.scores import Scores, streak_words
from game.money import DOLLAR
from game.moves import Move
from game.text import counted

_NUMBERS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_GREEN_SQUARE = "\N{LARGE GREEN SQUARE}"
_RED_SQUARE = "\N{LARGE RED SQUARE}"

PERFECT = "A perfect ten!"
#: This is the headline over the first of the hands that are dealt at the Classic table.
NEW_RULES = "The rules change for the last three hands!"


def long_date(day: date) -> str:
    """Return a date such as "Saturday 14 March 2026"."""
    return f"{day:%A} {day.day} {day:%B} {day.year}"


def streak(days: int) -> str:
    """Return the score card's line on the streak, such as "3-day streak"."""
    return streak_words(days) or "No streak yet"


def longest_streak(days: int) -> str:
    """Return the line on a player's longest streak, or how to start one if there has been none."""
    return f"Your longest is {counted(days, 'day')}" if days else "Play each day to build one"


def shared_result(day: date, scores: Scores) -> str:
    """Return a finished day's result for sending to a friend: the score, squares and streak.

    The streak is the one that the day made, so a day that counted for none has no such line.
    """
    marks = scores.marks(day)
    lines = (
        f"Today's Ten, {day.day} {day:%B} {day.year}: {marks.count(True)}/{len(marks)}",
        "".join(_GREEN_SQUARE if right else _RED_SQUARE for right in marks),
        streak_words(scores.streak(day)) if scores.is_on_time(day) else "",
    )
    return "\n".join(filter(None, lines))


def caveat(day: date, today: date, kept: bool, *, on_time: bool = False) -> str:
    """Return why playing `day` will not count for a streak, or "" if it will.

    `kept` says whether answers are being saved, which they are while the journal is on. `on_time`
    says whether the set was begun on its own day.
    """
    if not kept:
        return "The journal is off, so this is not kept."
    if day > today:
        return "Playing ahead does not add to your streak."
    return "Playing late does not add to your streak." if day < today and not on_time else ""


def question(puzzle: Puzzle) -> str:
    """Return the question over a hand, such as "What do you do with 16 against 10?"."""
    if puzzle.unseen:
        return f"Only {_NUMBERS[len(puzzle.unseen)]} cards are left. What is your move?"
    return f"What do you do with {situation(puzzle.view)}?"


def setting(puzzle: Puzzle) -> str:
    """Return the line under the question, which says what the player has to go on."""
    if puzzle.unseen:
        return "You can only hit or stand, and the dealer wins a tie. You get one try."
    return "The cards have just been shuffled. You get one try."


def hole_card_note(unseen: int) -> str:
    """Return the reminder that the `unseen` cards on show include the dealer's face-down card."""
    return f"One of these {_NUMBERS[unseen]} is the dealer’s face-down card."


def last_cards_verdict(puzzle: Puzzle, move: Move) -> str:
    """Return the verdict on one of the last three hands, where only the best move is right."""
    if move is puzzle.best:
        return f"{DOING[move].capitalize()} was right"
    odds = outlook_of(puzzle)
    cost = roughly(100 * DOLLAR * 2 * float(abs(odds.hit_wins - odds.stand_wins)))
    return f"{DOING[move].capitalize()} does {cost} worse on a $100 bet"


def last_cards_reason(puzzle: Puzzle) -> str:
    """Return why one of the last three hands has its answer: the cards, chances and chart."""
    odds = outlook_of(puzzle)
    chances = {Move.HIT: float(odds.hit_wins), Move.STAND: float(odds.stand_wins)}
    wins = how_often("wins", chances.pop(puzzle.best))
    rival, chance = chances.popitem()
    rival_wins = times(chance) if chance else "never"
    usual = f"The usual move is to {puzzle.chart_move}."
    if puzzle.chart_move is puzzle.best:
        usual = "That is the usual move too."
    return (
        f"{_what_the_cards_show(odds)} {DOING[puzzle.best].capitalize()} {wins}, "
        f"{DOING[rival]} {rival_wins}. {usual}"
    )


def _what_the_cards_show(odds: Outlook) -> str:
    """Return a sentence that counts the cards behind the best move."""

    def these(cards: int) -> str:
        """Return a share of the unseen cards in words, such as "Six of these nine cards"."""
        share = "All" if cards == odds.unseen else _NUMBERS[cards].capitalize()
        return f"{share} of these {_NUMBERS[odds.unseen]} cards"

    if odds.best is Move.STAND:
        if odds.is_most(odds.busting):
            return f"{these(odds.busting)} would take you over 21."
        return f"{these(odds.unseen - odds.making)}, if face down, make the dealer draw."
    if not odds.busting:
        return f"None of these {_NUMBERS[odds.unseen]} cards can take you over 21."
    if odds.is_most(odds.unseen - odds.busting):
        return f"{these(odds.unseen - odds.busting)} are safe to draw."
    return f"{these(odds.making)}, if face down, already beat you."
