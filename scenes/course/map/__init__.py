"""This is the map of the course, with a disc for each step."""
