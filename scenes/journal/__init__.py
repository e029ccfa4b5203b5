"""This package connects the screens to the journal, which is read and written in the background."""
