"""A game in progress, and what the scenes of its phases share."""
