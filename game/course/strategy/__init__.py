"""This package words a table's chart as a few rules to remember, and picks hands to test them."""
