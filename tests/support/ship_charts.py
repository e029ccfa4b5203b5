"""This script writes the charts and edges that ship with the game.

Run it as `python -m tests.support.ship_charts`.
"""

import json

from game.odds.basic_strategy import analyse
from game.odds.cache import SHIPPED, SHIPPED_INDEX, analysis_key
from game.tables import BUILT_IN, built_in

index = {str(analysis_key(built_in(name))): f"{name}.json" for name in BUILT_IN}
SHIPPED_INDEX.write_text(json.dumps(index, indent=0) + "\n", encoding="utf-8")
for name in BUILT_IN:
    (SHIPPED / f"{name}.json").write_text(analyse(built_in(name)).text, encoding="utf-8")
