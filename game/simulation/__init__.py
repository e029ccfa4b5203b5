"""Playing millions of rounds, and what they say about a trip. docs/planner.md explains it.

`fast`, `lockstep`, `lookups` and `clusters` import NumPy.
"""
