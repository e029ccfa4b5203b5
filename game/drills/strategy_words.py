"""This module holds the text of the strategy drill."""

from collections.abc import Collection

from game.drills.drill_set import Attempt
from game.drills.strategy_drill import Focus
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
    return f"{attempt.advice.best.title()}, not {attempt.move}"


def put_right(cells: Collection[Place]) -> str:
    """Return the sentence that names the `cells` learned in a set, or says how one is learned."""
    if not cells:
        return "A missed cell is learned once it is right twice running."
    names = sorted(map(cell_name, cells))
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
    return f"Learned in this set: {listed(names, 'and')}."
