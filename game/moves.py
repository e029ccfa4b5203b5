"""This module defines a player's moves, and reads and writes them: "bet 20, hit, stand"."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from game.errors import BadInput
from game.money import parse_money, plain
from game.text import listed, quoted


class Move(StrEnum):
    """A move is something that a player can do. Each equals its name as a string.

    >>> from game import Table, built_in
    >>> Table(built_in("classic"), seats=2).legal_moves
    (<Move.BET: 'bet'>, <Move.SIT_OUT: 'sit out'>)
    """

    #: This stands for any `Bet` in a list of legal moves. It cannot be applied itself.
    BET = "bet"
    HIT = "hit"
    STAND = "stand"
    SPLIT = "split"
    DOUBLE = "double"
    SURRENDER = "surrender"
    INSURE = "insure"
    #: Refuse insurance.
    DECLINE = "decline"
    #: Take no part in a round, instead of betting. It needs a table with several seats.
    SIT_OUT = "sit out"


@dataclass(frozen=True, slots=True)
class Bet:
    """A bet is the move that stakes `cents` on a round.

    >>> from game import Table, built_in
    >>> table = Table(built_in("classic"), seats=2)
    >>> events = table.apply(Bet(2500))
    >>> table.cash_of(0)
    47500
    """

    cents: int

    def __str__(self) -> str:
        return f"bet {plain(self.cents)}"


#: What else people call each move.
_OTHER_NAMES = {
    Move.HIT: ("hit me", "twist"),
    Move.STAND: ("stay", "stick"),
    Move.DOUBLE: ("double down", "doubledown"),
    Move.SURRENDER: ("give up",),
    Move.INSURE: ("insurance", "take insurance", "buy insurance"),
    Move.DECLINE: ("no insurance", "decline insurance", "refuse insurance"),
    Move.SIT_OUT: ("sitout",),
}
#: The move for every name that is accepted.
_MOVES_BY_NAME = {name: move for move in Move for name in (move.value, *_OTHER_NAMES.get(move, ()))}
#: A pattern for the names of several words, which a space, "_" or "-" may join.
_PHRASES = "|".join(name.replace(" ", "[ _-]") for name in _MOVES_BY_NAME if " " in name)
#: These words may stand between moves, and are skipped.
_LINK_WORDS = ("and", "then")
#: A pattern for a bet and its amount. A comma or a space parts two moves, unless it is inside a
#: number: "bet 1,000, hit".
_BET = r"bet(?![a-z]) ?((?:\$ )?(?:[^ ,;]|[, ](?=\d))*(?: dollars?\b)?)"
#: This matches the next bet, phrase or single word.
_WORD = rf"{_BET}|(?:{_PHRASES})(?![^ ,;])|[^ ,;]+"


def spell_moves(moves: Iterable[Move | Bet]) -> str:
    """Return moves as text that `parse_moves` reads, such as "bet 20, hit"."""
    return ", ".join(map(str, moves))


def parse_moves(text: str, seats: int = 1) -> list[Move | Bet]:
    """Return the moves written in `text`, or raise `BadInput` at the first word that is not one.

    `seats` is how many the table has. It only decides whether the error suggests "sit out".
    """
    moves: list[Move | Bet] = []
    for match in re.finditer(_WORD, " ".join(text.lower().split())):
        word, amount = match[0], match[1]
        if amount == "":
            raise BadInput('A bet needs an amount, such as "bet 20".')
        if amount:
            moves.append(Bet(parse_money(amount)))
        elif move := _MOVES_BY_NAME.get(word.replace("-", " ").replace("_", " ")):
            moves.append(move)
        elif word not in _LINK_WORDS:
            offered = [move for move in Move if seats > 1 or move is not Move.SIT_OUT]
            known = ["bet N" if move is Move.BET else move.value for move in offered]
            raise BadInput(f"{quoted(word)} is not a move: use {listed(known)}.")
    return moves


def cents_of(choice: Move | Bet) -> int:
    """Return the cents of a bet, or 0 for sitting out."""
    return choice.cents if isinstance(choice, Bet) else 0
