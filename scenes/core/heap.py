"""This module keeps glibc from holding on to freed memory. On other systems it does nothing."""

import ctypes
import sys
from contextlib import suppress

_M_ARENA_MAX = -8


def share_between_threads() -> None:
    """Let each thread reuse the memory that another has freed. Call it before any thread starts."""
    _call("mallopt", _M_ARENA_MAX, 1)


def give_back_what_is_free() -> None:
    """Return freed memory, such as that of old pictures, to the operating system."""
    _call("malloc_trim", 0)


def _call(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):  # another C library
            getattr(ctypes.CDLL(None), function)(*arguments)
