"""The coach advises on a decision, says why, and grades the move that was made.

It is given only a `View`, which is what the player can see, so it cannot cheat.
"""
