"""This package deals Today's Ten: ten one-decision hands that depend on the date alone.

Nothing here calls the odds, so that no change to them can change a day. The tests check that the
two agree, and pin some dates: any edit to a list here, or to the order in which random numbers are
drawn, deals other hands.
"""

TITLE = "Today’s Ten"
#: The number of hands in a day: seven from a fresh shoe, and three from a deck's last cards.
HANDS = 10
