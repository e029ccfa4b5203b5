"""Writes the charts and edges that come with the game: python -m tests.support.ship_charts"""

from game.odds.cache import SHIPPED, worked_out
from game.tables import BUILT_IN, built_in

for name in BUILT_IN:
    (SHIPPED / f"{name}.json").write_text(worked_out(built_in(name)).text, encoding="utf-8")
