"""What can be wrong with what we are given. Each message is one line, fit to show."""


class BadInput(ValueError):
    """Input that cannot be used. Nothing has changed."""


class IllegalMove(BadInput):
    """A move that the table does not allow just now."""


class BadBet(IllegalMove):
    """An amount that cannot be bet."""


class BadTable(BadInput):
    """A table that cannot be found, read or played."""


class Failed(RuntimeError):
    """Work that could not be finished, through no fault of the input."""
