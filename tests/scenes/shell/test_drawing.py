"""`draw` only draws."""

from collections import deque

import pytest
from pygame import FRect

from scenes.core.context import Context
from tests.support.journals import fill, one_round
from tests.support.playing import rules


def state(thing, seen):
    """All that can be reached from a scene, short of the shared services."""
    if isinstance(thing, dict):
        return [(repr(key), state(value, seen)) for key, value in thing.items()]
    if isinstance(thing, list | tuple | set | deque | FRect):
        return [state(each, seen) for each in thing]
    ours = type(thing).__module__.startswith(("scenes", "sprites")) and hasattr(thing, "__dict__")
    if not ours or isinstance(thing, Context) or id(thing) in seen:
        return thing if isinstance(thing, int | float | str | None) else id(thing)
    seen.add(id(thing))
    return state(vars(thing), seen)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("clicks", "keys"),
    [
        ([], []),
        ([], ["return"]),
        ([], ["return", "h"]),
        (["Table"], []),
        (["Statistics..."], []),
        (["File", "Home"], []),
        (["Learn", "Progress..."], []),
        (["Coach", "Review past rounds..."], []),
        (["Coach", "Review past rounds..."], ["return"]),
        (["Learn", "Strategy drill"], ["h"]),
        (["Learn", "Count single cards"], ["return"]),
        (["Coach", "Count cards", "Learn", "Count a full table"], ["return"]),
        (["Coach", "Count cards", "Learn", "Index drill"], ["h"]),
        (["Coach", "Count cards", "Coach", "Strategy chart..."], []),
        (["Coach", "Count cards", "Learn", "Plan a trip..."], []),
    ],
)
def test_drawing_changes_nothing_even_when_answers_have_just_come(sit, mocker, clicks, keys):
    fill([one_round(rules(), "10 6 8 10 K", "bet 100, hit")])
    player = sit("10 6 8 10 K").press("c").think().click(*clicks)
    context = player.context
    for key in keys:
        player.think().tap(key)
        player.frame(10)
    player.finish_jobs()
    calls = [
        mocker.spy(context.playback.speaker, "play"),
        mocker.spy(context.jobs, "submit"),
    ]
    shown = [context.stack.visible, player.app.menu_bar]
    before = state(shown, set())
    player.app.draw()
    assert state(shown, set()) == before
    assert [spy.call_count for spy in calls] == [0] * len(calls)
