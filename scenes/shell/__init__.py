"""The launch, the loop and the menus: the only code that knows every screen."""
