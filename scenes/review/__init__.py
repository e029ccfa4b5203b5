"""These screens list past rounds, step through one, and let the player try it again."""
