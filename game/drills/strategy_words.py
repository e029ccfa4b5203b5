"""What the strategy drill says."""

from collections.abc import Collection

from game.drills.drill_set import Attempt
from game.drills.strategy_drill import Focus
from game.odds.chart import Place, cell_name
from game.text import listed

FOCUS_NAMES = {
    Focus.ALL: "All",
    Focus.HARD: "Hard",
    Focus.SOFT: "Soft",
    Focus.PAIRS: "Pairs",
    Focus.COSTLIEST: "My costliest cells",
}
FOCUS_TITLES = FOCUS_NAMES | {
    Focus.ALL: "The whole chart",
    Focus.HARD: "Hard totals",
    Focus.SOFT: "Soft totals",
}
_MOST_NAMED = 3


def correction(attempt: Attempt) -> str:
    """Such as "Stand", or "Stand, not hit"."""
    if attempt.right:
        return attempt.move.title()
    return f"{attempt.advice.best.title()}, not {attempt.move}"


def put_right(cells: Collection[Place]) -> str:
    if not cells:
        return "A missed cell is learned once it is right twice running."
    names = sorted(map(cell_name, cells))
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
    return f"Learned in this set: {listed(names, 'and')}."
