"""This module holds the text of the counting drills."""

from collections.abc import Sequence

from game.coach.phrases import DOING, Remark
from game.coach.words import rule, situation
from game.counting.count import Count
from game.counting.systems import System
from game.counting.words import both_sides, count_definition, count_text, play_name
from game.drills.index_drill import IndexHand
from game.drills.options import PACE_SECONDS, ROUNDS_APART
from game.drills.table_drill import DealtRound
from game.moves import Move
from game.rules import Rules
from game.text import capitalised, counted

#: The label of each pace that a player can choose, by its name in the settings.
PACES = {pace: f"{pace.title()}: {seconds:g} s a card" for pace, seconds in PACE_SECONDS.items()}
#: The label of each number of rounds between questions.
ROUNDS_APART_LABELS = {
    rounds: f"Ask every {rounds if rounds > 1 else 'round'}" for rounds in ROUNDS_APART
}


def setting(rules: Rules, system: System, dealt: Sequence[DealtRound] = ()) -> str:
    """Return the full-table drill's note on the shoe, with the count before any rounds `dealt`."""
    shoe = f"{counted(rules.decks, 'deck')}."
    if not dealt and not system.is_balanced:
        return count_definition(system, rules.decks)
    if not dealt:
        return f"{shoe} Judge what is left by the tray."
    rounds = "this round" if len(dealt) == 1 else f"these {len(dealt)} rounds"
    return f"{shoe} The running count was {count_text(dealt[0].before.running)} before {rounds}."


def where_from(count: Count, rules: Rules, is_new_shoe: bool = False) -> str:
    """Return the running count to start from, such as "The same shoe: count on from +3".

    `is_new_shoe` says that the player has seen none of this shoe, though it may be part dealt.
    """
    if count.decks == rules.decks:
        return f"A fresh shoe: count from {count_text(count.running)}"
    shoe = "You join a shoe in play" if is_new_shoe else "The same shoe"
    return f"{shoe}: count on from {count_text(count.running)}"


def miscount(said: float, running: float) -> str:
    """Return the line in a summary on a running count that was missed."""
    return f"The running count was {count_text(running)}, and you said {count_text(said)}."


def marked(count: Count, said: Sequence[float]) -> list[str]:
    """Return a line for the running count and, if they were asked, the decks and true count.

    `count` is the truth. A line adds what the player `said` where that differs.
    """

    def line(label: str, truth: str, said: str) -> str:
        """Return a label and the correct figure, adding what the player said if it differs."""
        return f"{label} {truth}" + ("" if said == truth else f" (you said {said})")

    lines = [line("Running", count_text(count.running), count_text(said[0]))]
    if said[1:]:
        lines.append(line("Decks left", f"{round(count.decks, 1):g}", f"{said[1]:g}"))
        lines.append(line("True", count_text(count.true), count_text(said[2])))
    return lines


def index_question(question: IndexHand) -> str:
    """Return what the index drill asks, such as "What do you do with 12 against 2?"."""
    if question.play.row is None:
        return "Do you take insurance?"
    return f"What do you do with {situation(question.view)}?"


def index_mark(question: IndexHand, move: Move) -> str:
    """Return the index drill's judgement of `move`: "Right", or that it is wrong here."""
    return "Right" if move is question.right else f"Not quite: {DOING[move]} is wrong here"


def index_answer(question: IndexHand) -> Remark:
    """Return the right move at the question's count, and the index play behind it."""
    view, count, play = question
    words = f"{play_name(play)}: {both_sides(play)}."
    return Remark(rule(view, question.right, count), capitalised(words))
