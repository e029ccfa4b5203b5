"""This package has the table at which a tournament is played."""
