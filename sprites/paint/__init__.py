"""Colour, type, shapes and the canvas: what every picture is made with."""
