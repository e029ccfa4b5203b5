"""This package reads and writes the user's folder. No other code writes files."""
