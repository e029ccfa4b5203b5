"""This step prepares a student for a real casino: its manners, its signs and its poor bets."""
