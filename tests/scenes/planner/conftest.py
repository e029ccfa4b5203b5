import pytest

from game.planner import estimate
from game.store.settings import SettingsFile


@pytest.fixture
def plan(sit, monkeypatch):
    """Opens Ada's planner, on so few rounds that each simulation is a batch or two."""
    monkeypatch.setattr(estimate, "_FAST_ROUNDS", 300_000)
    monkeypatch.setattr(estimate, "_REAL_ROUNDS", 2000)

    def open_planner(table="double-deck", **settings):
        SettingsFile(pytest.fail).save(**settings)
        return sit("", table, "--speed", "instant").click("Learn", "Plan a trip...").think().think()

    return open_planner
