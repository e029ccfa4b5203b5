"""These are the screens of Today's Ten, and the log of its answers."""
