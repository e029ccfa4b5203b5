"""This package has a game in progress, and all that the tables and their phases share."""
