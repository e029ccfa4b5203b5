import os

import pytest
from hypothesis import HealthCheck, settings

os.environ.update(
    SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SDL_FRAMEBUFFER_ACCELERATION="0"
)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's real folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("BLACKJACK_HOME", str(folder))
    return folder


@pytest.fixture
def cli(capsys):
    """Runs a command, and gives its exit status, standard output and standard error."""
    from main import main

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run
