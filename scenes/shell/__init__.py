"""This package has the launch, the loop and the menus. Only it knows every screen."""
