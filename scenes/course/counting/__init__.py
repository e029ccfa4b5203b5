"""This package teaches and tests the five steps of counting that lead to the casino test."""
