"""This module lists the hands from which a day's first seven are drawn, by difficulty.

All are from a fresh shoe at Vegas Strip. The rungs of the ladder go from easy to hard, by how far
the best move leads. It is always the chart's move too.
A split's value is an estimate, so a pair is here only if splitting is 5¢ or more from its rival.
"""

from game.moves import Move

#: The hands of one difficulty, as pairs of a best move and the hands that call for it. Spaces
#: separate the hands, and "T6v9" is a ten and a 6 against a 9.
Rung = tuple[tuple[Move, str], ...]

LADDER: tuple[Rung, ...] = (
    (
        (Move.HIT, "53v8 A2v9 A2vA A2vT A3v9 A3vA"),
        (Move.STAND, "98v4 98v5 98v6 98v7 A8v8 T7v3 T8v2 T8v3 T8v4 T8v5 T8v6 T8v7 T8v8 T8vA TTv8 "
                     "TTv9 TTvA TTvT"),
        (Move.SPLIT, "77v6 88v2 88v3 88v4 88v5 88v6 88v7 88v8 AAv2 AAv3 AAv4 AAv5 AAv6"),
    ),
    (
        (Move.HIT, "44vA 53v9 53vA 63vA 72vT A2v7 A2v8 A3v8 A3vT A4v8 A4v9 A4vA A4vT A5v9 A5vA "
                   "A5vT A6vA"),
        (Move.STAND, "98v2 A8v7 A8v9 A8vA T6v5 T8v9 T8vT TTv2"),
        (Move.DOUBLE, "55v5 55v6 82v6 83v4 83v6 92v5"),
        (Move.SPLIT, "66v5 66v6 77v4 77v5 77v7 AAv7"),
    ),
    (
        (Move.HIT, "44v7 44v8 44v9 44vT 53v7 54v9 62vT 85v7 93v7 93v8 A3v7 A4v7 A5v8 A6v9 A6vT"),
        (Move.STAND, "96v5 97v6 T5v6 T6v3 T6v4 TTv3 TTv4 TTv7"),
        (Move.DOUBLE, "55v3 55v4 64v3 73v4 73v5 83v2 83v3"),
        (Move.SPLIT, "22v6 33v6 66v4 77v3 AAv8 AAv9 AAvT"),
    ),
    (
        (Move.HIT, "22vA 22vT 33vA 33vT 44v2 53v2 62v3 66v9 66vA 85v8 93v9 95v7 A5v7 A6v8 T2vA"),
        (Move.STAND, "86v5 86v6 96v4 97v2 A7v7 A8v2 A8vT T5v3 TTv5 TTv6"),
        (Move.DOUBLE, "55v2 55v7 82v2 82v7 92v7"),
        (Move.SPLIT, "22v5 33v5 77v2 99v4 99v5 99v6 AAvA"),
    ),
    (
        (Move.HIT, "22v9 33v9 53v4 54v8 66v8 66vT 85vA 86v8 93vT 94v9 96v7 A2v2"),
        (Move.STAND, "85v5 86v3 86v4 96v2 99vT A8v3 T7v8"),
        (Move.DOUBLE, "55v8 63v6 72v5 74v8 A6v5 A6v6 A7v5 A7v6"),
        (Move.SPLIT, "22v4 22v7 33v4 33v7 66v3 88v9 88vA 99v3 99v8 99v9"),
    ),
    (
        (Move.HIT, "44v3 55vA 62v5 64vA 72v7 77v9 85vT 86v9 86vA 96v8 A2v3 A3v2 A3v3 A4v2 A6v7 "
                   "A7v9 T6v7"),
        (Move.STAND, "86v2 94v4 94v6 A7v8 A8v4 T7v9 T7vT"),
        (Move.DOUBLE, "54v4 65v9 65vT 82v8 A4v6 A5v5 A5v6 A6v4 A7v4"),
        (Move.SPLIT, "22v3 33v3 66v2 99v2"),
    ),
    (
        (Move.HIT, "53v6 55vT 77vA 77vT 82vT 87vA 92vA 93v2 93v3 95vT 96v9 97v8 A2v4 A3v4 A4v3 "
                   "A5v2 A5v3 A7vT"),
        (Move.STAND, "85v2 94v3 A8v5 A8v6 T2v5 T2v6 T7vA"),
        (Move.DOUBLE, "54v3 55v9 73v9 A2v6 A3v5 A3v6 A4v5 A5v4 A6v3 A7v3"),
        (Move.SURRENDER, "97vA 97vT T6vA T6vT"),
    ),
)  # fmt: skip
