"""Figures and advice, drawn over the table or in a window."""
