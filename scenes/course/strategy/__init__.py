"""These are the lessons and the tests of basic strategy, from hitting and standing to the last."""
