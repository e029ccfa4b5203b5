import tomllib
from pathlib import Path
from tests.support import ROOT



def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_requirements_hold_every_run_time_dependency():
    needed = tomllib.loads(read("pyproject.toml"))["project"]["dependencies"]
    assert set(needed) <= set(read("requirements.txt").splitlines())


def test_ci_runs_the_readmes_test_command():
    command = next(line for line in read(".ci/run").splitlines() if line.endswith("-m pytest"))
    assert command in read("README.md")
