"""This package says who shares the table, and plays for the computer players."""
