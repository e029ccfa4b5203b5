"""The services that every screen shares. Nothing here knows a screen."""
