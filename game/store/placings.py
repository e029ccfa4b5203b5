"""This module saves and loads people's finishing places, in `practice-tournaments.jsonl`."""

import time

from game.store import notebook
from game.text import player_name
from game.tournament.cups import Placing
from game.tournament.tour import STOPS

_TOPIC = "tournaments"


def keep(placing: Placing) -> None:
    """Save a placing. It may raise OSError."""
    stop = placing.stop and placing.stop.table_key
    entry = {"time": int(time.time()), "place": placing.place, "stop": stop}
    notebook.note(_TOPIC, placing.player, entry)


def kept() -> list[Placing]:
    """Return everyone's placings, oldest first. Damaged lines are skipped."""
    return [
        Placing(player_name(entry["player"]), entry["place"], stop)
        for entry in notebook.all_notes(_TOPIC)
        if type(entry.get("place")) is int and entry["place"] >= 1
        for stop in [next((each for each in STOPS if each.table_key == entry.get("stop")), None)]
    ]
