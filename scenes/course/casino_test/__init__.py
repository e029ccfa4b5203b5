"""These are the casino test’s table and its report."""
