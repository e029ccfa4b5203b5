"""Tables with no cash at stake. They lie over the game in progress, and leave it untouched."""
