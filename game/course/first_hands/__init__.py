"""This is the course's first step: the rules from nothing, and three guided hands."""
