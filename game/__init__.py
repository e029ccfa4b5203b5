"""The rules of blackjack, with no screen attached.

The names in `__all__` are the public interface. Every other module and name may change.
"""

from game.cards import Card
from game.errors import BadBet, BadInput, BadTable, IllegalMove
from game.events import Event, Happened
from game.hand import Outcome, Status
from game.money import Ratio
from game.moves import Bet, Move
from game.rules import Rules
from game.table import Table
from game.tables import built_in, read_table
from game.view import DealerView, HandView, Phase, View

__version__ = "1.0.0"

__all__ = [
    "BadBet", "BadInput", "BadTable", "Bet", "Card", "DealerView", "Event", "HandView", "Happened",
    "IllegalMove", "Move", "Outcome", "Phase", "Ratio", "Rules", "Status", "Table", "View",
    "built_in", "read_table",
]  # fmt: skip
