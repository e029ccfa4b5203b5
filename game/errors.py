"""This module defines the game's errors. Each message is one line, fit to show to a player."""


class BadInput(ValueError):
    """This is raised for input that cannot be used. Nothing has changed.

    >>> from game import Card
    >>> Card("1", "S")
    Traceback (most recent call last):
    game.errors.BadInput: "1S" is not a card.
    """


class IllegalMove(BadInput):
    """This is raised for a move that the table does not allow just now.

    >>> from game import Move, Table, built_in
    >>> Table(built_in("classic")).apply(Move.HIT)
    Traceback (most recent call last):
    game.errors.IllegalMove: Place a bet first.
    """


class BadBet(IllegalMove):
    """This is raised for an amount that cannot be bet.

    >>> from game import Bet, Table, built_in
    >>> Table(built_in("classic")).apply(Bet(500))
    Traceback (most recent call last):
    game.errors.BadBet: $5 is below the minimum. Bet whole dollars from $20 to $500.
    """


class BadTable(BadInput):
    """This is raised for a table that cannot be found, read or played.

    >>> from game import Rules
    >>> Rules(decks=9)
    Traceback (most recent call last):
    game.errors.BadTable: decks must be a whole number from 1 to 8, not 9.
    """


class Failed(RuntimeError):
    """This is raised when work could not be finished, through no fault of the input."""
