"""This program reads its arguments, then opens the Blackjack window or runs a command."""

import codecs
import errno
import gc
import io
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Iterable, Sequence
from contextlib import redirect_stdout, suppress
from importlib import import_module
from pathlib import Path

from game.cli.arguments import parser
from game.errors import BadInput, Failed
from game.store.charts import use_charts_folder

#: The exit status for work that could not be finished, through no fault of the input.
FAILED = 1
#: The exit status for input that cannot be used.
BAD_INPUT = 2
#: After a signal, the exit status is this plus the signal's number, as in a shell.
STOPPED = 128
#: The error numbers of a write to a pipe whose reader has had enough.
_READER_LEFT = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
#: What to print for each of our characters on a console that cannot show it.
_ASCII_STAND_INS = dict(zip("−–’“”≈·¢", '--\'""~-c', strict=True))


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the program with these arguments, or the command line's, and return its exit status."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Our matrices are small: more threads would only spin and take memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _ensure_std_streams()
    try:
        options = _parse(arguments)
        use_charts_folder()
        if options.command:
            _run_command(options)
        else:
            _play(options)
    except (BadInput, Failed) as error:
        _print_error(str(error))
        return FAILED if isinstance(error, Failed) else BAD_INPUT
    except KeyboardInterrupt as stop:
        _print_error("stopped.")
        return STOPPED + (signal.SIGTERM if stop.args else signal.SIGINT)
    return 0


def _parse(arguments: Sequence[str] | None) -> Namespace:
    """Return the options. What --help and --version say goes through `_print`, like all output."""
    said = io.StringIO()
    try:
        with redirect_stdout(said):
            return parser().parse_args(arguments)
    except SystemExit:
        _print([said.getvalue()])
        raise


def _ensure_std_streams() -> None:
    """Make sure that printing cannot fail for want of a console or of a character.

    Without a console, stdout and stderr are None, so they are sent to the null device.
    """
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        codecs.register_error("ascii_stand_ins", _replace_unencodable)
        sys.stdout.reconfigure(errors="ascii_stand_ins")


def _replace_unencodable(error: UnicodeError) -> tuple[str, int]:
    """Return ASCII for characters that the console cannot show, and the place to resume at.

    It is an error handler for `codecs`. Python's own would lose a minus sign, and so mislead.
    """
    assert isinstance(error, UnicodeEncodeError)
    unshown = error.object[error.start : error.end]
    return "".join(_ASCII_STAND_INS.get(char, "?") for char in unshown), error.end


def _play(options: Namespace) -> None:
    """Open the game's window, and print the parting lines when the player leaves."""
    gc.disable()  # importing makes many objects that last, and collecting would only slow it
    from scenes.shell.launch import play  # the commands do without pygame

    gc.freeze()
    gc.enable()
    play(options, lambda line: _print([f"{line}\n"]))


def _run_command(options: Namespace) -> None:
    """Run the command that `options` names and print its output. SIGTERM acts as Ctrl-C does."""

    def stop(*_: object) -> None:
        raise KeyboardInterrupt(signal.SIGTERM)

    previous = signal.signal(signal.SIGTERM, stop)
    try:
        _print(import_module(f"game.cli.{options.command.replace('-', '_')}").run(options))
    finally:
        signal.signal(signal.SIGTERM, previous)


def _print_error(message: str) -> None:
    """Print one line on standard error, if that can be written."""
    with suppress(OSError):
        print(f"blackjack: {message}", file=sys.stderr)


def _print(pieces: Iterable[str]) -> None:
    """Write text to standard output. A failure raises BadInput, unless the reader has just left."""
    try:
        sys.stdout.writelines(pieces)
        sys.stdout.flush()
    except OSError as error:
        # Python would try the same output again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno not in _READER_LEFT:
            raise BadInput(f"The output could not be written: {error.strerror}.") from None


if __name__ == "__main__":
    sys.exit(main())
