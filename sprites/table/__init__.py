"""This package draws the blackjack table and all that lies on it."""
