"""This package has the window in which a player looks up a hand."""
