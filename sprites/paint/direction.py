"""This module orders text that mixes left-to-right and right-to-left scripts.

It follows Unicode's bidirectional algorithm, for a single line with no control characters.
"""

from itertools import groupby
from unicodedata import bidirectional

#: The direction, "L" or "R", of each Unicode bidirectional class that has one of its own.
_STRONG = {"L": "L", "R": "R", "AL": "R"}
#: The bidirectional classes of European and Arabic digits.
_NUMBERS = ("EN", "AN")


def reads_leftwards(text: str) -> bool:
    """Return whether a line reads from right to left, which its first letter decides."""
    directions = (_STRONG.get(bidirectional(char)) for char in text)
    return next(filter(None, directions), "L") == "R"


def levels(text: str) -> list[int]:
    """Return each character's embedding level: how deeply it is nested in changes of direction.

    Characters at an odd level run from right to left.
    """
    if text.isascii():
        return [0] * len(text)
    base = "R" if reads_leftwards(text) else "L"
    kinds = _kinds(text, base)
    # Spaces and punctuation go with their neighbours if those agree, and else with the line.
    sides = [base, *("R" if kind == "number" else kind for kind in kinds), base]
    for place, kind in enumerate(kinds):
        if not kind:
            before = next(filter(None, sides[place::-1]))
            after = next(filter(None, sides[place + 1 :]))
            kinds[place] = before if before == after else base
    depths = {"L": 2 if base == "R" else 0, "R": 1, "number": 2}
    return [depths[kind] for kind in kinds]


def _kinds(text: str, strong: str) -> list[str]:
    """Classify each character as "L", "R", "number" (in right-to-left text) or "" (neutral).

    `strong` is the direction of the line, "L" or "R".
    """
    classes = [bidirectional(char) for char in text]
    kinds: list[str] = []
    for place, name in enumerate(classes):
        before = classes[place - 1] if place else ""
        after = classes[place + 1] if place + 1 < len(classes) else ""
        is_separator = (
            name in ("CS", "ES") and before in _NUMBERS and after in _NUMBERS
        )  # as in 3:2
        is_sign = name == "ET" and "EN" in (before, after)  # as in $5
        strong = _STRONG.get(name, strong)
        if name in ("NSM", "BN") and kinds:
            kinds.append(kinds[-1])
        elif name in _NUMBERS or is_separator or is_sign:
            kinds.append("number" if strong == "R" or name == "AN" else "L")
        else:
            kinds.append(_STRONG.get(name, ""))
    return kinds


def visual_order(depths: list[int]) -> list[int]:
    """Return the indexes of pieces of text from left to right, given their embedding levels."""
    order = list(range(len(depths)))
    for depth in range(max(depths, default=0), 0, -1):
        is_nested = [each >= depth for each in depths]
        runs = groupby(order, key=is_nested.__getitem__)
        order = []
        for nested, run in runs:
            order += reversed(list(run)) if nested else run
    return order
