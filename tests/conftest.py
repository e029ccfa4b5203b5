import os
from contextlib import ExitStack
from functools import lru_cache

import pytest
from hypothesis import HealthCheck, settings

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as `main` has it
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


@pytest.fixture(autouse=True)
def data_home(tmp_path, monkeypatch):
    """No test touches the user's real applications menu."""
    folder = tmp_path / "share"
    monkeypatch.setenv("XDG_DATA_HOME", str(folder))
    return folder


@pytest.fixture
def cli(capsys):
    """Runs a command, and gives its exit status, standard output and standard error."""
    from main import main

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def launch(shared_art):
    """Opens the game with these options, and gives someone to play it."""
    from tests.support.player import playing

    with ExitStack() as stack:

        def open_game(*arguments, **options):
            stack.close()  # there is one display, so an earlier game ends first
            return stack.enter_context(playing(*arguments, **options))

        yield open_game


@pytest.fixture
def sit(launch):
    """Ada, already at a table that will deal these cards."""
    return lambda cards="", table="classic", *more, **options: launch(
        "--name", "Ada", "--cards", cards, "--table", table, *more, **options
    )


@pytest.fixture(autouse=True)
def no_background_failure(caplog):
    """The game logs a worker's exception and plays on. A test must not."""
    yield
    assert [record.exc_text for record in caplog.get_records("call") if record.exc_info] == []


@pytest.fixture(scope="session")
def shared_art():
    """Painting and synthesis are most of a scene test's time, so all the tests share them."""
    from scenes.core.context import Context
    from sprites.audio import synthesis
    from sprites.paint import canvas
    from sprites.paint.pictures import PictureCache

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(canvas, "PictureCache", lru_cache(maxsize=3)(PictureCache))
        patch.setattr(Context, "paint_ahead", lambda *_, **__: None)
        patch.setattr(synthesis, "takes", lru_cache(synthesis.takes))
        yield
