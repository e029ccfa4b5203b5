"""This module lists the keys, or a controller's buttons, for the help."""

from collections.abc import Set

from sprites.widgets.actions import BINDINGS, Action, cap_of
from sprites.widgets.pad import last_used

#: The rows of the help, in order. Actions that belong together share a row.
_KEY_ROWS: tuple[tuple[Action, ...], ...] = (
    (Action.PLACE_BET,),
    (Action.HIT,),
    (Action.DOUBLE,),
    (Action.SPLIT,),
    (Action.STAND,),
    (Action.SURRENDER,),
    (Action.INSURE, Action.DECLINE),
    (Action.YES, Action.NO),
    (Action.SAME_BET,),
    (Action.SIT_OUT,),
    (Action.HINT,),
    (Action.CYCLE_COACH,),
    (Action.HURRY,),
    (Action.NEXT_CONTROL,),
    (Action.BACK,),
    (Action.HELP, Action.GLOSSARY),
    (Action.READ_ALOUD,),
    (Action.MENUS, Action.FULLSCREEN),
)
_CONTROLLER_ROWS: tuple[tuple[Action, ...], ...] = (
    (Action.PICK,),
    (Action.LESS, Action.MORE),
    (Action.HIT,),
    (Action.DOUBLE,),
    (Action.SPLIT,),
    (Action.STAND,),
    (Action.SURRENDER,),
    (Action.INSURE, Action.DECLINE),
    (Action.SAME_BET,),
    (Action.SIT_OUT,),
    (Action.HINT,),
    (Action.HURRY,),
    (Action.BACK,),
    (Action.HELP, Action.GLOSSARY),
    (Action.MENUS,),
)


def help_rows(unused: Set[Action]) -> list[tuple[str, str]]:
    """Return the caps and the meaning in each row of the help, leaving out `unused` actions."""
    if not last_used.is_controller:
        return [_help_row(row) for row in _KEY_ROWS if unused.isdisjoint(row)]
    rows = [_help_row(row) for row in _CONTROLLER_ROWS if unused.isdisjoint(row)]
    return [("D-pad", BINDINGS[Action.NEXT_CONTROL].meaning), *rows]


def _help_row(actions: tuple[Action, ...]) -> tuple[str, str]:
    """Return the caps and the meanings of the actions that share one row of the help."""
    meanings = ", ".join(BINDINGS[action].meaning for action in actions)
    return ", ".join(map(cap_of, actions)), meanings.capitalize()
