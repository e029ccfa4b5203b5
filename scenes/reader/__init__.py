"""This package shows the game to a screen reader. It reads each frame back, and knows no screen."""
