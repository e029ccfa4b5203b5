"""This package has what every screen stands on. It knows no screen and no feature."""
