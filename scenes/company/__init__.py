"""This package has the window in which the player chooses who sits at the table."""
