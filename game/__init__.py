"""This package plays and analyses blackjack, with no screen attached.

The names in `__all__` are the public interface. Every other module and name may change.
"""

from game.cards import Card
from game.counting.count import Count
from game.errors import BadBet, BadInput, BadTable, IllegalMove
from game.events import Event, Happened
from game.hand import Outcome, Status
from game.money import Ratio
from game.moves import Bet, Move
from game.odds import Odds
from game.odds.chart import Chart
from game.public import chart_of, count_of, odds_of, simulate
from game.rules import Rules
from game.simulation.result import Simulation
from game.table import Table
from game.tables import built_in, read_table
from game.view import DealerView, HandView, Phase, SeatView, View

__version__ = "1.2.0"

__all__ = [
    "BadBet", "BadInput", "BadTable", "Bet", "Card", "Chart", "Count", "DealerView", "Event",
    "HandView", "Happened", "IllegalMove", "Move", "Odds", "Outcome", "Phase", "Ratio", "Rules",
    "SeatView", "Simulation", "Status", "Table", "View",
    "built_in", "chart_of", "count_of", "odds_of", "read_table", "simulate",
]  # fmt: skip
