"""Modal windows. They are scenes inside the game, so they work in full-screen too."""
