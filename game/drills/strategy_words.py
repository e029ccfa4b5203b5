"""This module holds the text of the strategy drill, and of Progress."""

from collections.abc import Collection, Mapping

from game.coach.advice import cell_of
from game.coach.words import rule
from game.drills.drill_set import Attempt
from game.drills.learning import Learning
from game.drills.mastery import Habit, chart_places, known
from game.drills.strategy_drill import Focus, StrategyDrill
from game.moves import Move
from game.odds.chart import Chart, Place, cell_name
from game.rules import Rules
from game.text import listed
from game.view import View

#: The label of each focus's button.
FOCUS_NAMES = {
    Focus.ALL: "All",
    Focus.HARD: "Hard",
    Focus.SOFT: "Soft",
    Focus.PAIRS: "Pairs",
    Focus.WEAKEST: "My weakest hands",
}
#: The heading that is shown while each focus is drilled.
FOCUS_TITLES = FOCUS_NAMES | {
    Focus.ALL: "The whole chart",
    Focus.HARD: "Hard totals",
    Focus.SOFT: "Soft totals",
}
#: This says what the hands of a focus are, where its name does not.
_ABOUT_FOCUS = {
    Focus.HARD: "A hard hand has no ace that counts as 11.",
    Focus.SOFT: "A soft hand has an ace that counts as 11, and drops to 1 if need be.",
    Focus.PAIRS: "A pair is two cards of the same value, which you may split into two hands.",
}
#: The most items in the list of learned cells, counting a last one such as "4 more".
_MOST_NAMED = 3


def correction(attempt: Attempt) -> str:
    """Return the right move for a hand, as "Stand", or as "Stand, not hit" if it was missed."""
    if attempt.right:
        return attempt.move.title()
    return f"{attempt.advice.advised.title()}, not {attempt.move}"


def to_remember(view: View, move: Move, chart: Chart) -> str:
    """Return the rule for a hand that is out of sight, and why it is not the chart's first move."""
    if Move.INSURE in view.legal_moves:
        return rule(view, move)
    shown, row = cell_of(view)
    first, *_ = chart.columns[shown][row]
    if first in view.legal_moves:
        return rule(view, move)
    return f"{rule(view, move).rstrip('.')}, if it is too late to {first}."


def put_right(cells: Collection[Place]) -> str:
    """Return the sentence that names the `cells` learned in a set, or says how one is learned."""
    if not cells:
        return "A hand that you miss is learned once you get it right twice in a row."
    names = sorted(map(cell_name, cells))
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
    return f"Learned in this set: {listed(names, 'and')}."


def why_dealt(drill: StrategyDrill, focus: Focus, place: Place) -> str:
    """Return a sentence on why the drill's latest hand, which is in the cell `place`, was dealt."""
    if drill.is_return:
        return "You have missed this hand before. Get it right twice in a row to learn it."
    if focus is not Focus.WEAKEST:
        return _ABOUT_FOCUS.get(focus, "This is practice, so no cash is at stake.")
    if place in drill.weakest:
        return "You have made mistakes with this hand before."
    if drill.weakest:
        return "Your weakest hands are mixed with others that are easy to get wrong."
    return "You have no weak hands here yet, so these are the ones that are easy to get wrong."


def knows_words(rules: Rules, habits: Mapping[Place, Habit], learning: Learning) -> str:
    """Return a sentence on how much of a table's chart the player knows."""
    places = chart_places(rules)
    return f"You know {len(known(habits, learning) & places)} of the chart’s {len(places)} hands."


def where_missed(place: Place, habits: Mapping[Place, Habit], learning: Learning) -> str:
    """Return where the player went wrong with the cell `place`: in play, in the drill or both."""
    if not habits.get(place, Habit()).bets:
        return "missed in the drill"
    return "missed in both" if place in learning.shaky else "missed in a game"
