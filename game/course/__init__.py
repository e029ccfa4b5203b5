"""The course takes a beginner to a casino test, step by step. docs/course.md explains it."""
