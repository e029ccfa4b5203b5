"""The game in plain English, so that no screen has to know a rule."""
