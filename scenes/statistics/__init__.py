"""This package has the Statistics window: its pages, and the figures that fill them."""
