"""This package has the text and the figures of the lessons on counting."""
