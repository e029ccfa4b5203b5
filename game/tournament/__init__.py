"""This package has the rules of a tournament, the stops of the Tour, and the rivals."""
