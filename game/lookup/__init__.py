"""This package answers what a player should have done with a hand that they describe."""
