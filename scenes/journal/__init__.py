"""This package connects the screens to the journal and the plans, off the main thread."""
