"""Advice, grading, counting and practice. The coach sees only views, so it cannot cheat."""
