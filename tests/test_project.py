import re
import subprocess
import sys
import tomllib
from collections import Counter

import pytest

from tests.support import ROOT

PAGES = "".join(page.read_text("utf-8") for page in sorted(ROOT.glob("docs/*.md")))
EXAMPLES = re.findall(r"```python\n(.*?)```", PAGES, flags=re.DOTALL)


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_requirements_hold_every_run_time_dependency():
    needed = tomllib.loads(read("pyproject.toml"))["project"]["dependencies"]
    assert set(needed) <= set(read("requirements.txt").splitlines())


def test_ci_runs_the_readmes_test_command():
    command = next(line for line in read(".ci/run").splitlines() if "requirements.txt" in line)
    assert command in read("README.md")


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_in_the_docs_prints_what_it_says(example, capsys):
    exec(example, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*\)  # (.*)", example) != []


def test_the_benchmarks_still_load():
    names = [f"tests.benchmarks.{path.stem}" for path in ROOT.glob("tests/benchmarks/*.py")]
    # In a process of its own, because a benchmark may set environment variables as it loads.
    command = [sys.executable, "-c", f"import {', '.join(names)}"]
    loaded = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert loaded.returncode == 0, loaded.stderr


def test_no_import_is_hidden_from_view():
    sources = [
        path for name in ("game", "scenes", "sprites") for path in (ROOT / name).rglob("*.py")
    ]
    assert [path for path in sources if "TYPE_CHECKING" in path.read_text("utf-8")] == []


def test_every_link_in_the_manual_leads_somewhere():
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / name if name else page
            assert target.exists(), (page.name, name)
            headings = re.findall("^#+ (.*)", target.read_text("utf-8"), re.M) if anchor else []
            slugs = [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
            assert not anchor or anchor in slugs, (page.name, anchor)


def test_no_two_classes_share_a_name():
    sources = (
        path for name in ("game", "scenes", "sprites") for path in (ROOT / name).rglob("*.py")
    )
    text = "".join(path.read_text("utf-8") for path in sources)
    names = Counter(re.findall(r"^class (\w+)", text, re.MULTILINE))
    assert [name for name, times in names.items() if times > 1] == []
