"""What can be tried without building a bundle. `.ci/bundle/play` does the rest."""

import os
import re
import runpy
import sys
import tomllib
from importlib import import_module
from types import SimpleNamespace

import pytest

from tests.support import ROOT

BUNDLE = ROOT / ".ci" / "bundle"


@pytest.fixture
def frozen(mocker):
    mocker.patch.object(sys, "path", [str(BUNDLE), *sys.path])
    module = import_module("frozen")
    mocker.patch.object(module, "show_error")
    return module


def test_every_run_time_dependency_is_pinned():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needed = {re.match(r"[\w-]+", line)[0] for line in project["dependencies"]}
    pins = (BUNDLE / "requirements.txt").read_text("utf-8")
    assert needed <= set(re.findall(r"^([\w-]+)==", pins, flags=re.MULTILINE))


def test_a_refusal_is_shown_in_a_box(frozen, mocker):
    mocker.patch.object(sys, "argv", ["Blackjack", "--size", "huge"])
    assert frozen.play_with_no_console() == 2
    assert frozen.show_error.call_args.args[0].startswith("argument --size")


def test_a_crash_is_shown_in_a_box_though_there_is_no_stderr(frozen, mocker):
    mocker.patch.object(frozen, "play", side_effect=ImportError("no SDL"))
    mocker.patch.object(sys, "stderr", None)
    assert frozen.play_with_no_console() == 1
    assert frozen.show_error.call_args.args[0].endswith("ImportError: no SDL")


@pytest.mark.parametrize("status", [0, 130])
def test_leaving_or_being_stopped_shows_no_box(frozen, mocker, status):
    mocker.patch.object(frozen, "play", return_value=status)
    assert frozen.play_with_no_console() == status
    frozen.show_error.assert_not_called()


@pytest.mark.parametrize("usual", [None, "mine"])
def test_other_programs_get_the_players_library_path(frozen, mocker, usual):
    kept = {"LD_LIBRARY_PATH_ORIG": usual} if usual else {}
    mocker.patch.dict(os.environ, {"LD_LIBRARY_PATH": "bundle", **kept}, clear=True)
    frozen.restore_library_path()
    assert os.environ.get("LD_LIBRARY_PATH") == usual


@pytest.fixture
def audit(mocker):
    mocker.patch.dict(sys.modules, pefile=mocker.Mock())
    return runpy.run_path(str(BUNDLE / "windows" / "audit.py"))


def test_the_audit_excuses_only_what_an_optional_module_is_known_to_lack(audit):
    imports = [("kernel32.dll", {"WaitOnAddress", "CreateFile2"}), ("python3.dll", set())]
    binaries = [audit["Binary"](name, set(), imports) for name in ("accesskit.pyd", "other.pyd")]
    assert list(audit["faults"](binaries)) == [
        "accesskit.pyd needs CreateFile2 from kernel32.dll",
        "accesskit.pyd needs python3.dll",
        "other.pyd needs CreateFile2 from kernel32.dll",
        "other.pyd needs WaitOnAddress from kernel32.dll",
        "other.pyd needs python3.dll",
    ]


def test_what_an_optional_module_is_excused_would_otherwise_fail_the_audit(audit):
    assert set().union(*audit["OPTIONAL"].values()) <= audit["TOO_NEW"]


def test_a_dll_does_not_supply_a_new_function_by_forwarding_it_to_windows(audit):
    symbols = [
        SimpleNamespace(name=b"Sleep", forwarder=b"kernel32.Sleep"),
        SimpleNamespace(name=b"WaitOnAddress", forwarder=b"kernel32.WaitOnAddress"),
        SimpleNamespace(name=b"PathCchSkipRoot", forwarder=None),
    ]
    assert audit["working_exports"](symbols) == {"Sleep", "PathCchSkipRoot"}


@pytest.mark.parametrize("system", ["linux", "windows"])
def test_a_read_me_suits_any_plain_editor(system):
    text = (BUNDLE / f"read-me-{system}.txt").read_text("ascii")
    assert max(map(len, text.splitlines())) <= 76


def test_the_audit_names_what_windows_7_lacks(audit):
    imports = [
        ("api-ms-carried.dll", {"Present", "Absent"}),
        ("api-ms-other.dll", set()),
        ("kernel32.dll", {"CreateFileW", "CreateFile2"}),
    ]
    binaries = [
        audit["Binary"]("game.exe", set(), imports),
        audit["Binary"]("api-ms-carried.dll", {"Present"}, []),
    ]
    assert list(audit["faults"](binaries)) == [
        "game.exe needs Absent from api-ms-carried.dll",
        "game.exe needs api-ms-other.dll",
        "game.exe needs CreateFile2 from kernel32.dll",
    ]
