"""The window and what is played in it. Scenes show what the engine decides."""
