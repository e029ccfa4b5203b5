"""Blackjack, by No Dice! Reads the arguments, then opens the window or runs a command."""

import codecs
import io
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Iterable, Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from game.cli.arguments import parser
from game.errors import BadInput, Failed
from game.store.charts import use_charts_folder

FAILED = 1
BAD_INPUT = 2
#: Plus the number of the signal, as shells have it.
STOPPED = 128
_PLAINER = dict(zip("−–’“”≈·¢", '--\'""~-c', strict=True))


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Our matrices are small: more threads would only spin and take memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _ensure_std_streams()
    try:
        options = parser().parse_args(arguments)
        use_charts_folder()
        if options.command:
            _run_command(options)
        else:
            from scenes.shell.launch import play  # the commands do without pygame

            _print([f"{play(options)}\n"])
    except (BadInput, Failed) as error:
        _complain(str(error))
        return FAILED if isinstance(error, Failed) else BAD_INPUT
    except KeyboardInterrupt as stop:
        _complain("stopped.")
        return STOPPED + (signal.SIGTERM if stop.args else signal.SIGINT)
    return 0


def _ensure_std_streams() -> None:
    """A program that is started with no console has none."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        codecs.register_error("plainer", _plainer)
        sys.stdout.reconfigure(errors="plainer")


def _plainer(error: UnicodeError) -> tuple[str, int]:
    """Not every console can show every character, and a lost minus sign would mislead."""
    assert isinstance(error, UnicodeEncodeError)
    unshown = error.object[error.start : error.end]
    return "".join(_PLAINER.get(char, "?") for char in unshown), error.end


def _run_command(options: Namespace) -> None:
    def stop(*_: object) -> None:
        raise KeyboardInterrupt(signal.SIGTERM)

    usual = signal.signal(signal.SIGTERM, stop)
    try:
        _print(import_module(f"game.cli.{options.command}").run(options))
    finally:
        signal.signal(signal.SIGTERM, usual)


def _complain(message: str) -> None:
    with suppress(OSError):
        print(f"blackjack: {message}", file=sys.stderr)


def _print(pieces: Iterable[str]) -> None:
    try:
        sys.stdout.writelines(pieces)
        sys.stdout.flush()
    except OSError as error:
        # Python would try the same output again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):  # that is only a reader who has had enough
            raise BadInput(f"The output could not be written: {error.strerror}.") from None


if __name__ == "__main__":
    sys.exit(main())
