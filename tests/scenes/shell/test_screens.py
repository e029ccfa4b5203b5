"""Screens are imported when they are opened, and keys are named in one place."""

import re
import subprocess
import sys
from pkgutil import resolve_name

import pytest

from scenes.core.stack import Scene
from scenes.quiz.quiz import Quiz
from scenes.shell.screens import QuizKind, Screen
from sprites.widgets.actions import BINDINGS, Action, Binding
from tests.support import ROOT


@pytest.mark.parametrize("entry", [*Screen, *QuizKind])
def test_every_registered_screen_exists(entry):
    assert issubclass(resolve_name(entry.value), Scene if isinstance(entry, Screen) else Quiz)


def test_launching_imports_no_window_no_game_and_no_journal():
    code = "import main, scenes.shell.launch, sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert not re.findall(r"scenes\.windows|scenes\.game_scene|scenes\.quiz|sqlite3", loaded)


def test_only_the_key_map_and_the_input_name_keys():
    sources = [path for name in ("scenes", "sprites") for path in (ROOT / name).rglob("*.py")]
    naming = {path.name for path in sources if re.search(r"\bK_\w", path.read_text("utf-8"))}
    assert naming == {"actions.py", "input.py"}


def test_the_keys_and_the_help_both_follow_the_map(sit, monkeypatch):
    keys = BINDINGS[Action.TRY_AGAIN].keys
    monkeypatch.setitem(BINDINGS, Action.HIT, Binding(keys, "T", "Hit"))
    player = sit("2 6 3 10 4").bet(20).press("t")
    assert player.session.view.hands[0].total == 9
    assert player.press("f1").sees("T Hit P Split")
