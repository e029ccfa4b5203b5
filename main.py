"""Blackjack, by No Dice! Reads the arguments, then opens the window or runs a command."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli.arguments import parser
from game.errors import BadInput

BAD_INPUT = 2
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Our matrices are small: more threads would only spin and take memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every console can show every name
    try:
        options = parser().parse_args(arguments)
        if options.command:
            _print(import_module(f"game.cli.{options.command}").run(options).form(options.json))
        else:
            from scenes.shell.launch import play

            _print(play(options))
    except BadInput as error:
        print(f"blackjack: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        print("blackjack: stopped.", file=sys.stderr)
        return INTERRUPTED
    return 0


def _print(text: str) -> None:
    try:
        print(text, flush=True)
    except OSError as error:
        # Python would try the same output again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):  # that is only a reader who has had enough
            raise BadInput(f"The output could not be written: {error.strerror}.") from None


if __name__ == "__main__":
    sys.exit(main())
