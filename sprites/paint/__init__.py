"""This package has the colours, fonts, shapes and canvas that every picture is made with."""
