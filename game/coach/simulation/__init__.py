"""Playing millions of rounds, and what they say about a trip. docs/simulation.md explains it.

`fast` and `lookups` import NumPy.
"""
