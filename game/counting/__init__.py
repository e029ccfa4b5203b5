"""Card counting: the count, the plays and bets that follow from it, and practice.

docs/counting.md explains it. `indices` and `tilted` import NumPy.
"""
