"""The order of text that mixes directions: Unicode's algorithm, for a line with no controls."""

from itertools import groupby
from unicodedata import bidirectional

_STRONG = {"L": "L", "R": "R", "AL": "R"}
_NUMBERS = ("EN", "AN")


def reads_leftwards(text: str) -> bool:
    """The first letter decides."""
    return next(filter(None, (_STRONG.get(bidirectional(char)) for char in text)), "L") == "R"


def levels(text: str) -> list[int]:
    """For each character, how deep it is nested in changes of direction. Odd runs leftwards."""
    if text.isascii():
        return [0] * len(text)
    base = "R" if reads_leftwards(text) else "L"
    kinds = _kinds(text, base)
    # Spaces and punctuation go with their neighbours if those agree, and else with the line.
    sides = [base, *("R" if kind == "number" else kind for kind in kinds), base]
    for place, kind in enumerate(kinds):
        if not kind:
            before, after = (
                next(filter(None, sides[place::-1])),
                next(filter(None, sides[place + 1 :])),
            )
            kinds[place] = before if before == after else base
    depths = {"L": 2 if base == "R" else 0, "R": 1, "number": 2}
    return [depths[kind] for kind in kinds]


def _kinds(text: str, strong: str) -> list[str]:
    """Each character as "L", "R", a "number" within leftward text, or "" if it is neutral."""
    classes, kinds = [bidirectional(char) for char in text], list[str]()
    for place, name in enumerate(classes):
        before, after = classes[place - 1] if place else "", "".join(classes[place + 1 : place + 2])
        joins = name in ("CS", "ES") and before in _NUMBERS and after in _NUMBERS  # as in 3:2
        signs = name == "ET" and "EN" in (before, after)  # as in $5
        strong = _STRONG.get(name, strong)
        if name in ("NSM", "BN") and kinds:
            kinds.append(kinds[-1])
        elif name in _NUMBERS or joins or signs:
            kinds.append("number" if strong == "R" or name == "AN" else "L")
        else:
            kinds.append(_STRONG.get(name, ""))
    return kinds


def visual_order(depths: list[int]) -> list[int]:
    """The places of pieces with these levels, from left to right."""
    order = list(range(len(depths)))
    for depth in range(max(depths, default=0), 0, -1):
        runs = groupby(order, key=[each >= depth for each in depths].__getitem__)
        order = [place for deep, run in runs for place in list(run)[:: -1 if deep else 1]]
    return order
