"""The table and all that lies on it."""
