"""This module lists the choices that a player has in the timed drills."""

#: The seconds for a card at each pace, by the pace's name in the settings.
PACE_SECONDS = {"slow": 2.0, "steady": 1.0, "quick": 0.6, "casino": 0.35}
#: How many rounds may go by between one question and the next, at a full table.
ROUNDS_APART = (1, 2, 3, 5)
