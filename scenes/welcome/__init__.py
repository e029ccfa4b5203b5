"""This package has the parts of the welcome screen: its tables, earlier players and doors."""
