"""Keeps glibc from holding on to the memory of old pictures. Elsewhere it does nothing."""

import ctypes
import sys
from contextlib import suppress

_M_ARENA_MAX = -8


def share_between_threads() -> None:
    """Call before any thread starts. Otherwise one cannot reuse what another has freed."""
    _call("mallopt", _M_ARENA_MAX, 1)


def give_back_what_is_free() -> None:
    _call("malloc_trim", 0)


def _call(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):  # another C library
            getattr(ctypes.CDLL(None), function)(*arguments)
