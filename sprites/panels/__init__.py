"""This package draws the panels of figures and advice that several features show."""
