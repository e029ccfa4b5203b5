"""This package is card counting: the systems, the count, and the plays and bets that follow.

docs/counting.md explains the terms. Only `indices` and `tilted` import NumPy.
"""
