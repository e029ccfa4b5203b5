"""These are the screens of the strategy drill and of the three counting drills."""
