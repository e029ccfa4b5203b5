"""The command line's grammar. It imports no command, so that the game starts fast."""

import argparse
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import NoReturn

from game import __version__
from game.errors import BadInput
from game.store.settings import MAX_SIDE, MIN_SIZE, SPEEDS, is_size
from game.tables import BUILT_IN
from game.text import printable, quoted

_TABLE = f"{', '.join(BUILT_IN)}, a saved table or a TOML file"
_CARDS = 'cards to deal first, such as "A K 9H 10S"'
_DAILY = "open Today's Ten, for today or for a date such as 2026-03-14"
_SEED = "makes the shuffle repeatable"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(printable(message))


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", text)
    width, height = (int(match[1]), int(match[2])) if match else (0, 0)
    if not is_size((width, height)):
        raise argparse.ArgumentTypeError(
            f"{quoted(text)} is not a size from {MIN_SIZE[0]}x{MIN_SIZE[1]} "
            f"to {MAX_SIDE}x{MAX_SIDE}"
        )
    return width, height


def _date(text: str) -> date:
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text.strip()):
        with suppress(ValueError):
            return date.fromisoformat(text.strip())
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a date such as 2026-03-14")


def _at_least(least: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if re.fullmatch(r"\d{1,15}|\d{1,3}([,_]\d{3}){1,4}", text.strip()):
            number = int(text.replace(",", ""))
            if number >= least:
                return number
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number from {least} up")

    return whole_number


def parser() -> argparse.ArgumentParser:
    game = _Parser(prog="blackjack", description="Blackjack, by No Dice! With no command, play.")
    game.add_argument("--version", action="version", version=f"Blackjack {__version__}")
    game.add_argument("--table", metavar="NAME_OR_FILE", help=_TABLE)
    game.add_argument("--name", help="skip the name entry and sit down")
    game.add_argument(
        "--daily", type=_date, nargs="?", const=date.today(), metavar="DATE", help=_DAILY
    )
    screen = game.add_mutually_exclusive_group()
    screen.add_argument("--fullscreen", action="store_const", const=True, help="fill the screen")
    screen.add_argument(
        "--windowed", action="store_const", const=False, dest="fullscreen", help="use a window"
    )
    game.add_argument("--size", type=_size, metavar="WxH", help="the window's size: 1280x720")
    game.add_argument("--seed", type=int, metavar="N", help=_SEED)
    game.add_argument("--cards", default="", help=_CARDS)
    game.add_argument("--speed", type=str.lower, choices=SPEEDS, help="how fast the cards move")
    game.add_argument("--mute", action="store_const", const=True, help="play with no sound")

    commands = game.add_subparsers(dest="command", metavar="COMMAND", title="commands")
    # An option that the game has too keeps its value when it comes before the command.
    shared = argparse.SUPPRESS

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary)
        sub.add_argument("--table", metavar="NAME_OR_FILE", default=shared, help=_TABLE)
        sub.add_argument("--json", action="store_true", help="print one JSON object")
        return sub

    replay = command("replay", "play given cards and moves, and tell what happens")
    replay.add_argument("--cards", default=shared, help=_CARDS)
    replay.add_argument("--moves", default="", help='such as "bet 20, hit, stand"')
    replay.add_argument("--cash", metavar="DOLLARS", help="the cash to start with")
    replay.add_argument("--seed", type=int, metavar="N", default=shared, help=_SEED)

    odds = command("odds", "the expected value of each move for one hand")
    odds.add_argument("--hand", required=True, help='the player\'s cards, such as "10 6"')
    odds.add_argument("--dealer", required=True, help="the dealer's face-up cards, in order")
    odds.add_argument("--seen", default="", help="the discard pile")

    chart = command("chart", "the table's basic strategy")
    chart.add_argument("--csv", action="store_true", help="print CSV")
    chart.add_argument("--html", action="store_true", help="print a page to print and carry")

    command("edge", "who the table favours, and by how much")

    simulate = command("simulate", "play many rounds by the chart")
    simulate.add_argument("--rounds", type=_at_least(1), required=True, metavar="N")
    simulate.add_argument("--seed", type=int, metavar="S", default=shared, help=_SEED)
    simulate.add_argument("--jobs", type=_at_least(1), metavar="J", help="default: every core")

    history = command("history", "the rounds in the journal, oldest first")
    history.add_argument("--last", type=_at_least(0), metavar="N", help="only the latest rounds")
    history.add_argument("--csv", action="store_true", help="print CSV")
    history.add_argument(
        "--excel", action="store_true", help="print CSV, marked as UTF-8 for Excel"
    )

    return game
