"""The user's folder. This package is the only code that writes files."""
