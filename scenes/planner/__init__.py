"""This is the trip planner's window, with its form and its graph."""
