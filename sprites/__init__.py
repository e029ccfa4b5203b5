"""This package holds the drawing and sound that several features share.

Positions and sizes are in table units unless they are said to be pixels. The table is 1600 by 900
units at any window size, with the origin at its top left and y pointing down. Times are in seconds,
angles in degrees, and colours are strings such as "#CFA650".
"""
