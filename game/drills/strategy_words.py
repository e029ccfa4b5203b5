"""This module holds the text of the strategy drill."""

from collections.abc import Collection

from game.drills.drill_set import Attempt
from game.drills.strategy_drill import Focus, StrategyDrill
from game.odds.chart import Place, cell_name
from game.text import listed

#: The label of each focus's button.
FOCUS_NAMES = {
    Focus.ALL: "All",
    Focus.HARD: "Hard",
    Focus.SOFT: "Soft",
    Focus.PAIRS: "Pairs",
    Focus.COSTLIEST: "My costliest cells",
}
#: The heading that is shown while each focus is drilled.
FOCUS_TITLES = FOCUS_NAMES | {
    Focus.ALL: "The whole chart",
    Focus.HARD: "Hard totals",
    Focus.SOFT: "Soft totals",
}
#: The most items in the list of learned cells, counting a last one such as "4 more".
_MOST_NAMED = 3


def correction(attempt: Attempt) -> str:
    """Return the right move for a hand, as "Stand", or as "Stand, not hit" if it was missed."""
    if attempt.right:
        return attempt.move.title()
    return f"{attempt.advice.advised.title()}, not {attempt.move}"


def put_right(cells: Collection[Place]) -> str:
    """Return the sentence that names the `cells` learned in a set, or says how one is learned."""
    if not cells:
        return "A missed cell is learned once it is right twice running."
    names = sorted(map(cell_name, cells))
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
    return f"Learned in this set: {listed(names, 'and')}."


def why_dealt(drill: StrategyDrill, focus: Focus, place: Place) -> str:
    """Return a sentence on why the drill's latest hand, which is in the cell `place`, was dealt."""
    if drill.is_return:
        return "You have missed this cell before. Right twice running, and it is learned."
    if focus is not Focus.COSTLIEST:
        return "The shoe is fresh, and no cash is at stake."
    if place in drill.costliest:
        return "Mistakes on this cell have cost you money at this table."
    if drill.costliest:
        return "Between your own costly cells come others that are likely to cost you."
    return "No cell has cost you money at this table yet, so these are the likeliest to."
