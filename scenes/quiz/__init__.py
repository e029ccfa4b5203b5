"""This package has the one scene that runs every quiz: Today's Ten and the drills."""
