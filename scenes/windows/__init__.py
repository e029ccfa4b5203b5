"""This package has the modal windows. They are scenes, so they work in full-screen too."""
