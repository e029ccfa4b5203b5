"""The few controls that the game needs."""
