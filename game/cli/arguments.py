"""This module defines the command line. It imports no command, so that the game starts fast."""

import argparse
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import Any, NoReturn, TypeVar

from game import __version__
from game.counting.plays import ALL, USUAL_NUMBER
from game.counting.ramp_text import parse_ramp
from game.counting.selection import ILLUSTRIOUS, Selection
from game.counting.systems import HI_LO, SYSTEMS, find_system
from game.course.steps import Step, find_step
from game.errors import BadInput
from game.numbers import parse_whole
from game.planner import terms
from game.seats import MAX_SEATS
from game.store.settings import MAX_SIDE, MIN_SIZE, SPEEDS, is_size, parse_size
from game.tables import BUILT_IN
from game.text import folded, printable, quoted

#: The value of `--indices` that asks for the plays in a player's own plan.
MINE = "mine"

_TABLE_HELP = f"{', '.join(BUILT_IN)}, a saved table, a TOML file or shorthand: 6D H17 DAS"
_CARDS_HELP = 'cards to deal first, such as "A K 9H 10S"'
_DAILY_HELP = "open Today's Ten, for today, yesterday or a date such as 2026-03-14"
_LEARN_HELP = f"open the course, or one step: {', '.join(Step)}"
_TOURNAMENT_HELP = "play a tournament at --table, or else the next stop of the Tour"
_SEED_HELP = "makes the shuffle repeatable"
_SIMULATE_SEED_HELP = (
    "makes the run repeatable. With none of --ramp, --indices, --system, --players and --engine, "
    "it picks the slow, real engine; add --engine fast for the fast one"
)
_SEATS_HELP = "how many people play, each with --cash; moves go in the order of play; default: 1"
_PLAYERS_HELP = "seats in play; default: 1"
_COMPANY_HELP = "fill this many seats, with you and computer players who play by the chart"
_RAMP_HELP = (
    "the bet in units at a count of 0 or less, +1, +2 and so on, or in dollars: '$20,$40,$80'. "
    "2:4 bets 4 from +2 up, 2x4 is two hands of 4, and 0 sits out; default: 1"
)
_PLAYS_HELP = "the N most valuable index plays, or all, illustrious-18 or mine; default: 0"
_MINE_HELP = "whose plays --indices mine means; default: whoever planned last"
_RISK_HELP = "plan with the best bets for this long-run risk of ruin, such as 5%%"
_SPREAD_HELP = (
    f"with --risk, the largest bet as a multiple of the smallest; default: {terms.SPREAD}"
)
_RESULT_HELP = "what you won, or lost as in --result=-1200, to be ranked among such trips"
_DELIMITER_HELP = "the CSV's list separator: comma (the default) or semicolon"
_TOP_HELP = f"how many to list, or all; default: {USUAL_NUMBER}"

#: How many days ago each day is that can be named by a word.
_DAYS_AGO = {"today": 0, "yesterday": 1}
#: The forms of a date, once its parts are divided by single spaces.
_DATE_FORMS = ("%Y %m %d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")
#: The delimiter that each word stands for. A shell needs quotes around a semicolon.
_DELIMITERS = {"comma": ",", "semicolon": ";"}
#: The largest whole number that any option takes.
_LARGEST = 10**15

Value = TypeVar("Value")


class _Parser(argparse.ArgumentParser):
    """This parser raises `BadInput` with one line, where argparse would print usage and exit."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        # argparse would take a value such as -1,200 or -$50 for an option.
        self._negative_number_matcher = re.compile(r"-\$?\.?\d")

    def error(self, message: str) -> NoReturn:
        raise BadInput(printable(message))


def _size(text: str) -> tuple[int, int]:
    """Return the width and height in pixels of a window size such as "1280x720"."""
    size = parse_size(text)
    if not size or not is_size(size):
        raise argparse.ArgumentTypeError(
            f"{quoted(text)} is not a size from {MIN_SIZE[0]}x{MIN_SIZE[1]} "
            f"to {MAX_SIDE}x{MAX_SIDE}"
        )
    return size


def _date(text: str) -> date:
    """Return the date in text such as "2026-03-14", "14 March 2026" or "yesterday"."""
    parts = " ".join(re.sub("[-–/.,]", " ", text.lower()).split())
    if parts in _DAYS_AGO:
        return date.today() - timedelta(days=_DAYS_AGO[parts])
    for form in _DATE_FORMS:
        with suppress(ValueError):
            return datetime.strptime(parts, form).date()
    is_unclear = re.fullmatch(r"\d\d? \d\d? \d{2,4}", parts)
    cause = ": the day and month could be either way round" if is_unclear else ""
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a date such as 2026-03-14{cause}")


def _seed(text: str) -> int:
    """Return a seed, which unlike other whole numbers may be negative or of any size."""
    with suppress(ValueError):
        return int(text)
    return _whole(0)(text)


def _delimiter(text: str) -> str:
    """Return the comma or semicolon that `text` is or names."""
    delimiter = _DELIMITERS.get(text.strip().lower(), text.strip())
    if delimiter not in _DELIMITERS.values():
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not comma or semicolon")
    return delimiter


def _whole(least: int, most: int = _LARGEST, *, or_all: bool = False) -> Callable[[str], int]:
    """Return an argparse type that reads a whole number from `least` to `most`.

    With `or_all`, the number is of index plays, and may also be "all" or "none".
    """

    def whole_number(text: str) -> int:
        words = {"all": ALL, "none": 0} if or_all else {}
        number = words.get(text.strip().lower(), parse_whole(text))
        if number is not None and least <= number <= most:
            return number
        is_open = most == _LARGEST and (number or 0) <= most
        span = f"from {least} " + ("up" if is_open else f"to {most:,}")
        raise BadInput(f"{quoted(text)} is not a whole number {span}{', or all' if or_all else ''}")

    return _checked(whole_number)


def _plays(text: str) -> Selection | str:
    """Return the index plays that `--indices` names, or `MINE`."""
    name = folded(text).removeprefix("the-").replace("-", "")
    if name in ("illustrious18", "illustrious", "i18"):
        return ILLUSTRIOUS
    if name == MINE:
        return MINE
    try:
        return Selection(_whole(0, or_all=True)(text))
    except argparse.ArgumentTypeError as error:
        raise argparse.ArgumentTypeError(f"{error}, illustrious-18 or {MINE}") from None


def _checked(read: Callable[[str], Value]) -> Callable[[str], Value]:
    """Return `read` as an argparse type, whose `BadInput` is shown after the option's name."""

    def checked(text: str) -> Value:
        try:
            return read(text)
        except BadInput as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return checked


def _add_system(command: argparse.ArgumentParser) -> None:
    known = f"{', '.join(SYSTEMS)}; default: {HI_LO.key}"
    command.add_argument("--system", type=_checked(find_system), metavar="S", help=known)


def _add_csv(command: argparse.ArgumentParser) -> None:
    command.add_argument("--csv", action="store_true", help="print CSV")
    command.add_argument("--delimiter", type=_delimiter, metavar="D", help=_DELIMITER_HELP)


def _add_simulating(
    command: argparse.ArgumentParser, *, rounds_help: str | None = None, seed_help: str = _SEED_HELP
) -> None:
    """Add the options that `simulate` and `plan` share.

    `rounds_help` states the default number of rounds. Without it, --rounds is required.
    """
    add = command.add_argument
    # Release 1.0.0 took "--r" as short for this, and "--ramp" would make that ambiguous.
    add("--rounds", "--r", type=_whole(1), required=not rounds_help, metavar="N", help=rounds_help)
    add("--seed", type=_seed, metavar="S", default=argparse.SUPPRESS, help=seed_help)
    add("--jobs", type=_whole(1), metavar="J", help="default: every core")
    add("--ramp", type=_checked(parse_ramp), metavar="1,2,4,8,12", help=_RAMP_HELP)
    add("--indices", type=_plays, metavar="N", help=f"make {_PLAYS_HELP}")
    _add_system(command)
    add(
        "--players",
        type=_whole(1, MAX_SEATS),
        metavar="N",
        default=argparse.SUPPRESS,
        help=_PLAYERS_HELP,
    )
    add("--engine", type=str.lower, choices=("fast", "real"), help="default: fast, where it can")


def _add_planning(command: argparse.ArgumentParser) -> None:
    """Add the options of `plan`."""
    add, money = command.add_argument, _checked(terms.parse_stake)
    add("--bankroll", type=money, required=True, metavar="DOLLARS", help="what you bring")
    add(
        "--name",
        default=argparse.SUPPRESS,
        help="whose mistakes to price; default: the last player",
    )
    add("--unit", type=money, metavar="DOLLARS", help="default: the least bet")
    for flag, read, default, metavar in (
        ("--hours", terms.parse_hours, terms.HOURS, "H"),
        ("--rounds-per-hour", terms.parse_pace, terms.PACE, "N"),
    ):
        add(flag, type=_checked(read), default=default, metavar=metavar, help=f"default: {default}")
    add("--risk", type=_checked(terms.parse_risk), metavar="PERCENT", help=_RISK_HELP)
    add("--spread", type=_checked(terms.parse_spread), metavar="N", help=_SPREAD_HELP)
    add("--also", action="append", default=[], metavar="TABLE", help="compare with this table too")
    add("--result", type=_checked(terms.parse_result), metavar="DOLLARS", help=_RESULT_HELP)
    _add_simulating(
        command, rounds_help="default: up to 30,000,000, or 400,000 with the real engine"
    )


def parser() -> argparse.ArgumentParser:
    """Return the parser for the game's own options and for every command."""
    game = _Parser(prog="blackjack", description="Blackjack, by No Dice! With no command, play.")
    game.add_argument("--version", action="version", version=f"Blackjack {__version__}")
    game.add_argument("--table", metavar="NAME_OR_FILE", help=_TABLE_HELP)
    # Earlier releases took "--t" as short for "--table", which "--tournament" would make ambiguous.
    game.add_argument("--t", dest="table", help=argparse.SUPPRESS)
    game.add_argument("--name", help="skip the name entry and sit down")
    opening = game.add_mutually_exclusive_group()
    opening.add_argument(
        "--daily", type=_date, nargs="?", const=date.today(), metavar="DATE", help=_DAILY_HELP
    )
    opening.add_argument(
        "--learn", type=_checked(find_step), nargs="?", const=True, metavar="STEP", help=_LEARN_HELP
    )
    opening.add_argument("--tournament", action="store_true", help=_TOURNAMENT_HELP)
    game.add_argument("--players", type=_whole(1, MAX_SEATS), metavar="N", help=_COMPANY_HELP)
    screen = game.add_mutually_exclusive_group()
    screen.add_argument("--fullscreen", action="store_const", const=True, help="fill the screen")
    screen.add_argument(
        "--windowed", action="store_const", const=False, dest="fullscreen", help="use a window"
    )
    game.add_argument("--size", type=_size, metavar="WxH", help="the window's size: 1280x720")
    game.add_argument("--seed", type=_seed, metavar="N", help=_SEED_HELP)
    game.add_argument("--cards", default="", help=_CARDS_HELP)
    game.add_argument("--speed", type=str.lower, choices=SPEEDS, help="how fast the cards move")
    game.add_argument("--mute", action="store_const", const=True, help="play with no sound")

    commands = game.add_subparsers(dest="command", metavar="COMMAND", title="commands")
    # An option that the game has too keeps its value when it comes before the command.
    shared = argparse.SUPPRESS

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary)
        sub.add_argument("--table", metavar="NAME_OR_FILE", default=shared, help=_TABLE_HELP)
        sub.add_argument("--json", action="store_true", help="print one JSON object")
        return sub

    replay = command("replay", "play given cards and moves, and tell what happens")
    replay.add_argument("--cards", default=shared, help=_CARDS_HELP)
    replay.add_argument("--moves", default="", help='such as "bet 20, hit, stand"')
    replay.add_argument("--cash", metavar="DOLLARS", help="the cash to start with")
    replay.add_argument(
        "--seats", type=_whole(1, MAX_SEATS), default=1, metavar="N", help=_SEATS_HELP
    )
    # Release 1.0.0 took "--se" as short for this, and "--seats" would make that ambiguous.
    replay.add_argument("--seed", "--se", type=_seed, metavar="N", default=shared, help=_SEED_HELP)

    odds = command("odds", "the expected value of each move for one hand")
    odds.add_argument("--hand", required=True, help='the player\'s cards: "10 6", A7 or "soft 18"')
    odds.add_argument("--dealer", required=True, help="the dealer's face-up cards, in order")
    odds.add_argument("--seen", default="", help="the discard pile")

    chart = command("chart", "the table's basic strategy")
    _add_csv(chart)
    chart.add_argument("--html", action="store_true", help="print a page to print and carry")
    chart.add_argument("--indices", type=_plays, metavar="N", help=f"add {_PLAYS_HELP}")
    chart.add_argument("--name", default=shared, help=_MINE_HELP)
    _add_system(chart)

    command("edge", "who the table favours, and by how much")

    indices = command("indices", "the counts at which plays change, most valuable first")
    _add_system(indices)
    indices.add_argument(
        "--top", type=_whole(1, or_all=True), default=USUAL_NUMBER, metavar="N", help=_TOP_HELP
    )

    simulate = command("simulate", "play many rounds, by the chart or by the count")
    _add_simulating(simulate, seed_help=_SIMULATE_SEED_HELP)
    simulate.add_argument("--name", default=shared, help=_MINE_HELP)

    _add_planning(command("plan", "what a trip wins or loses, and the risk of going broke"))

    history = command("history", "the rounds in the journal, oldest first")
    history.add_argument("--last", type=_whole(0), metavar="N", help="only the latest rounds")
    _add_csv(history)
    history.add_argument(
        "--excel", action="store_true", help="print CSV, marked as UTF-8 for Excel"
    )

    report = command("report", "the mistakes in the last game, by kind, and what they cost")
    report.add_argument("--name", default=shared, help="whose game; default: the last player")

    course = command("course", "each step of the course, and how a player has done in it")
    course.add_argument("--name", default=shared, help="whose progress; default: the last player")

    command("side-bets", "the exact edge of three side bets, for the table's decks")

    return game
