"""This package plays millions of rounds, to measure a way of playing and betting.

docs/planner.md explains it. `fast`, `lockstep` and `lookups` import NumPy, so they are loaded only
when the fast engine plays.
"""
