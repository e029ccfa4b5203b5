"""These are the course's screens: the map of its steps, the lessons and the tests."""
