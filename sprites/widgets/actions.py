"""This module names everything that a key can do, and holds the one map from keys to actions.

Screens and widgets ask only which action an event means. The key caps on buttons and the list of
keys in the help are made from the same map, so they cannot disagree with it. A controller's
buttons are keys like any other.
"""

from enum import Enum, auto
from typing import NamedTuple

import pygame
from pygame import Event

from sprites.widgets.pad import Pad, last_used

#: The type of an event that stands for a key press. Its `actions` are all that the key can mean.
ACTION_EVENT = pygame.event.custom_type()
#: Ctrl, or Command on a Mac.
COMMAND_KEYS = pygame.KMOD_CTRL | pygame.KMOD_META


class Action(Enum):
    """An action is what a key means. One key may mean several, each on a different screen."""

    # At the table.
    HIT = auto()
    DOUBLE = auto()
    SPLIT = auto()
    STAND = auto()
    SURRENDER = auto()
    INSURE = auto()
    DECLINE = auto()
    PLACE_BET = auto()
    SAME_BET = auto()
    SIT_OUT = auto()
    HINT = auto()
    CYCLE_COACH = auto()
    HURRY = auto()
    # In a window or a quiz.
    YES = auto()
    NO = auto()
    CONFIRM = auto()
    BACK = auto()
    CONTINUE = auto()
    TRY_AGAIN = auto()
    COPY_RESULT = auto()
    PREVIOUS_PAGE = auto()
    NEXT_PAGE = auto()
    ANSWER_1 = auto()
    ANSWER_2 = auto()
    ANSWER_3 = auto()
    ANSWER_4 = auto()
    # Among the controls.
    PRESS_FOCUSED = auto()
    NEXT_CHOICE = auto()
    NEXT_CONTROL = auto()
    PREVIOUS_CONTROL = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    # On a controller alone. Its D-pad is not the arrows, so that no screen takes it from the focus.
    PICK = auto()
    PICK_AGAIN = auto()
    LESS = auto()
    MORE = auto()
    PAD_LEFT = auto()
    PAD_RIGHT = auto()
    PAD_UP = auto()
    PAD_DOWN = auto()
    # In a text field.
    CARET_LEFT = auto()
    CARET_RIGHT = auto()
    CARET_TO_START = auto()
    CARET_TO_END = auto()
    ERASE_BACKWARD = auto()
    ERASE_FORWARD = auto()
    ERASE_TO_START = auto()
    SELECT_ALL = auto()
    PASTE = auto()
    # Anywhere.
    HELP = auto()
    GLOSSARY = auto()
    READ_ALOUD = auto()
    MENUS = auto()
    FULLSCREEN = auto()


class Held(Enum):
    """This says which modifier keys must be down for a key to count."""

    #: Neither Ctrl, Command nor the left Alt. Shift makes no difference.
    NOTHING = auto()
    SHIFT = auto()
    COMMAND = auto()
    ALT = auto()
    ANYTHING = auto()


#: A key's code, and the modifiers that go with it.
Key = tuple[int, Held]


class Binding(NamedTuple):
    """A binding holds the keys of one action, and the words that the screen uses for them."""

    keys: tuple[Key, ...]
    #: The name of the main key, as a button and the help show it.
    cap: str = ""
    #: What the help says that the action does.
    meaning: str = ""


def _keys(*codes: int, held: Held = Held.NOTHING) -> tuple[Key, ...]:
    return tuple((code, held) for code in codes)


_ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)

BINDINGS: dict[Action, Binding] = {
    Action.HIT: Binding(_keys(pygame.K_h), "H", "Hit"),
    Action.DOUBLE: Binding(_keys(pygame.K_d), "D", "Double"),
    Action.SPLIT: Binding(_keys(pygame.K_p), "P", "Split"),
    Action.STAND: Binding(_keys(pygame.K_s), "S", "Stand"),
    Action.SURRENDER: Binding(_keys(pygame.K_r), "R", "Surrender"),
    Action.INSURE: Binding(_keys(pygame.K_y, pygame.K_i), "Y", "Take insurance"),
    Action.DECLINE: Binding(_keys(pygame.K_n, pygame.K_ESCAPE), "N", "Decline it"),
    Action.PLACE_BET: Binding(_keys(*_ENTER), "Enter", "Place the bet you typed"),
    Action.SAME_BET: Binding(_keys(pygame.K_b), "B", "The same bet again"),
    Action.SIT_OUT: Binding(_keys(pygame.K_x), "X", "Sit out, with company"),
    Action.HINT: Binding(_keys(pygame.K_QUESTION), "?", "A hint for this move"),
    Action.CYCLE_COACH: Binding(_keys(pygame.K_c), "C", "Switch the coach"),
    Action.HURRY: Binding(_keys(pygame.K_SPACE), "Space", "Hurry the cards"),
    Action.YES: Binding(_keys(pygame.K_y), "Y", "Play again"),
    Action.NO: Binding(_keys(pygame.K_n), "N", "Exit"),
    Action.CONFIRM: Binding(_keys(*_ENTER), "Enter"),
    Action.BACK: Binding(_keys(pygame.K_ESCAPE), "Esc", "Close a menu or window"),
    Action.CONTINUE: Binding(_keys(*_ENTER, pygame.K_SPACE), "Enter"),
    Action.TRY_AGAIN: Binding(_keys(pygame.K_t), "T"),
    Action.COPY_RESULT: Binding(_keys(pygame.K_c), "C"),
    Action.PREVIOUS_PAGE: Binding(_keys(pygame.K_PAGEUP)),
    Action.NEXT_PAGE: Binding(_keys(pygame.K_PAGEDOWN)),
    Action.ANSWER_1: Binding(_keys(pygame.K_1, pygame.K_KP1), "1"),
    Action.ANSWER_2: Binding(_keys(pygame.K_2, pygame.K_KP2), "2"),
    Action.ANSWER_3: Binding(_keys(pygame.K_3, pygame.K_KP3), "3"),
    Action.ANSWER_4: Binding(_keys(pygame.K_4, pygame.K_KP4), "4"),
    Action.PRESS_FOCUSED: Binding(_keys(*_ENTER, pygame.K_SPACE)),
    Action.NEXT_CHOICE: Binding(_keys(pygame.K_SPACE)),
    Action.NEXT_CONTROL: Binding(_keys(pygame.K_TAB), "Tab, arrows", "Move the focus"),
    Action.PREVIOUS_CONTROL: Binding(_keys(pygame.K_TAB, held=Held.SHIFT)),
    Action.LEFT: Binding(_keys(pygame.K_LEFT), "←"),
    Action.RIGHT: Binding(_keys(pygame.K_RIGHT), "→"),
    Action.UP: Binding(_keys(pygame.K_UP)),
    Action.DOWN: Binding(_keys(pygame.K_DOWN)),
    Action.PICK: Binding((), meaning="Press what has the ring"),
    Action.LESS: Binding((), meaning="Less"),
    Action.MORE: Binding((), meaning="More"),
    Action.CARET_LEFT: Binding(_keys(pygame.K_LEFT, held=Held.ANYTHING)),
    Action.CARET_RIGHT: Binding(_keys(pygame.K_RIGHT, held=Held.ANYTHING)),
    Action.CARET_TO_START: Binding(_keys(pygame.K_HOME, held=Held.ANYTHING)),
    Action.CARET_TO_END: Binding(_keys(pygame.K_END, held=Held.ANYTHING)),
    Action.ERASE_BACKWARD: Binding(_keys(pygame.K_BACKSPACE, held=Held.ANYTHING)),
    Action.ERASE_FORWARD: Binding(_keys(pygame.K_DELETE, held=Held.ANYTHING)),
    Action.ERASE_TO_START: Binding(_keys(pygame.K_BACKSPACE, held=Held.COMMAND)),
    Action.SELECT_ALL: Binding(_keys(pygame.K_a, held=Held.COMMAND)),
    Action.PASTE: Binding(((pygame.K_v, Held.COMMAND), (pygame.K_INSERT, Held.SHIFT))),
    Action.HELP: Binding(_keys(pygame.K_F1), "F1", "Help"),
    Action.GLOSSARY: Binding(_keys(pygame.K_F2), "F2", "Glossary"),
    Action.READ_ALOUD: Binding(_keys(pygame.K_F3), "F3", "Repeat, in a screen reader"),
    Action.MENUS: Binding(_keys(pygame.K_F10), "F10", "Menus"),
    Action.FULLSCREEN: Binding(
        _keys(pygame.K_F11) + _keys(*_ENTER, held=Held.ALT), "F11", "Full-screen"
    ),
}

#: The actions that choose a question's answers, in order.
CHOICES = Action.ANSWER_1, Action.ANSWER_2, Action.ANSWER_3, Action.ANSWER_4

#: What each button of a controller can mean. Insure is not X, so a hasty hit never insures.
PAD_BINDINGS: dict[Pad, tuple[Action, ...]] = {
    Pad.A: (Action.PICK, Action.PRESS_FOCUSED, Action.HURRY),
    Pad.B: (Action.BACK,),
    Pad.X: (Action.HIT, Action.TRY_AGAIN, Action.COPY_RESULT),
    Pad.Y: (Action.STAND, Action.DECLINE),
    Pad.LEFT_BUMPER: (Action.DOUBLE, Action.LESS, Action.PREVIOUS_PAGE),
    Pad.RIGHT_BUMPER: (Action.SPLIT, Action.MORE, Action.NEXT_PAGE, Action.SAME_BET),
    Pad.LEFT_TRIGGER: (Action.SURRENDER, Action.SIT_OUT),
    Pad.RIGHT_TRIGGER: (Action.INSURE,),
    Pad.LEFT_STICK: (Action.HELP,),
    Pad.RIGHT_STICK: (Action.GLOSSARY,),
    Pad.SELECT: (Action.HINT,),
    Pad.START: (Action.MENUS,),
    Pad.LEFT: (Action.PAD_LEFT,),
    Pad.RIGHT: (Action.PAD_RIGHT,),
    Pad.UP: (Action.PAD_UP,),
    Pad.DOWN: (Action.PAD_DOWN,),
}
#: A presses the button with one of these shortcuts, unless the focus is on another. It does not
#: mean them itself, or an A that hurries the cards would be kept as a bet typed ahead.
PICKED_BY_DEFAULT = Action.CONFIRM, Action.CONTINUE, Action.PLACE_BET
_PAD_CAPS = dict.fromkeys(PICKED_BY_DEFAULT, Pad.A.value) | {
    action: button.value for button, actions in PAD_BINDINGS.items() for action in actions
}


def is_command_held(modifiers: int) -> bool:
    """Return whether Ctrl or Command is among pygame's `modifiers`.

    Windows reports AltGr as Ctrl and Alt together. It types a letter, so it does not count.
    """
    return bool(modifiers & COMMAND_KEYS and not modifiers & pygame.KMOD_ALT)


def actions_of(key: int, modifiers: int) -> frozenset[Action]:
    """Return every action that a key can mean while these modifier keys are down."""
    conditions = {
        Held.NOTHING: not modifiers & (COMMAND_KEYS | pygame.KMOD_LALT),
        Held.SHIFT: modifiers & pygame.KMOD_SHIFT,
        Held.COMMAND: is_command_held(modifiers),
        Held.ALT: modifiers & pygame.KMOD_ALT,
        Held.ANYTHING: True,
    }
    pressed = {(key, held) for held, is_met in conditions.items() if is_met}
    return frozenset(
        action for action, binding in BINDINGS.items() if pressed.intersection(binding.keys)
    )


def means(event: Event, *actions: Action) -> bool:
    """Return whether `event` is a key press that means any of `actions`."""
    if event.type == pygame.TEXTINPUT:  # a digit's key arrives as text, in case it is for a field
        return any(action in CHOICES and BINDINGS[action].cap == event.text for action in actions)
    return event.type == ACTION_EVENT and not event.actions.isdisjoint(actions)


def cap_of(action: Action) -> str:
    """Return the name of an action's main key, such as "Esc", or "" if none is ever shown.

    While a controller is the last thing used, it is the name of its button.
    """
    return _PAD_CAPS.get(action, "") if last_used.is_controller else BINDINGS[action].cap
