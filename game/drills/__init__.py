"""The drills choose what to ask a player, and mark the answers. docs/practice.md explains them."""
