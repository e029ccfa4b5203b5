"""The planner works out what a casino trip may win or lose. docs/planner.md explains it."""
