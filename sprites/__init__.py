"""Everything that is drawn or heard. Positions are in table units: 1600 by 900, at any size."""
