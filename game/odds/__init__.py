"""Expected values, from what the player can see. docs/odds.md explains the method.

Importing any module here imports NumPy, so the game does it late and off the main thread.
"""
