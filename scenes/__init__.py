"""This package is the window and its screens. They show what the engine decides."""
