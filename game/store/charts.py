"""This module lets the cache of charts and index plays keep its results in the user's folder."""

from game import __version__
from game.odds.cache import CacheFolder, use_folder
from game.store.home import home, write_whole


def use_charts_folder() -> None:
    """Keep computed charts and index plays in the user's `charts` folder from here on.

    The folder is not created until there is a result to write.
    """
    use_folder(CacheFolder(home() / "charts", write_whole, __version__))
