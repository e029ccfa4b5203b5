"""This package has the screens of tournaments and of the Tour."""
