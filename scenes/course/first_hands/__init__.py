"""These are the screens of the first step: its pages, and the table with a guide."""
