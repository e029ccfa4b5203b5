"""This package has the commands that need no window, with one module for each."""
