"""These are the widgets that only the welcome screen draws."""
