"""This package synthesises the game's sounds and plays them."""
