"""This script checks our build of pathcch.c against Microsoft's documentation, under Wine.

Usage: check_pathcch.py DLL
"""

import ctypes
import sys
from collections.abc import Iterator
from ctypes import byref, c_size_t, c_wchar_p, create_unicode_buffer

#: The flag that permits a result longer than MAX_PATH, 260 characters.
ALLOW_LONG_PATHS = 1
#: The error code for an invalid argument.
INVALID = 0x80070057
#: The error code for a path that is longer than is allowed.
TOO_LONG = 0x800700CE
#: The error code for a buffer that is too small.
NO_ROOM = 0x8007007A
#: A relative path that is longer than MAX_PATH.
LONG = "\\".join(["folder"] * 50)
VOLUME = r"\\?\Volume{01234567-89ab-cdef-0123-456789abcdef}"

#: The text that a function gives, or its error code.
PathResult = str | int | None

#: The cases for PathCchCombineEx: a base, a path to add to it, and the result.
COMBINED = [
    # The examples of PathCchCanonicalizeEx.
    (r"C:\name_1\.\name_2\..\name_3", None, r"C:\name_1\name_3"),
    (r"C:\name_1\..\name_2\.\name_3", None, r"C:\name_2\name_3"),
    (r"C:\name_1\name_2\.\name_3\..\name_4", None, r"C:\name_1\name_2\name_4"),
    (r"C:\name_1\.\name_2\.\name_3\..\name_4\..", None, r"C:\name_1\name_2"),
    (r"C:\name_1\*...", None, r"C:\name_1\*."),
    (r"C:\..", None, "C:\\"),
    # Its remarks, and those of PathCchCombineEx.
    (None, None, "\\"),
    ("", "", "\\"),
    ("", "..", "\\"),
    ("a", r"..\..", "\\"),
    ("C:", "", "C:\\"),
    (r"C:\a", "b...", r"C:\a\b"),
    (r"C:\a", "b/../c", r"C:\a\b/../c"),
    (r"C:\a", r"\b", r"C:\b"),
    (r"C:\a", r"D:\b", r"D:\b"),
    (r"C:\a", r"\\server\share\b", r"\\server\share\b"),
    # Where a bundle may lie.
    ("C:\\Моя игра\\", "python3.dll", r"C:\Моя игра\python3.dll"),
    ("", "lib", "lib"),
    (r"\\server\share", "a", r"\\server\share\a"),
    (r"\\server\share\a", r"\b", r"\\server\share\b"),
    (r"\\server\share\a", r"..\..\b", r"\\server\share\b"),
    (r"\\?\C:\a", r"..\b", r"C:\b"),
    (r"\\?\UNC\server\share\a", "b", r"\\server\share\a\b"),
    (VOLUME, "a", rf"{VOLUME}\a"),
    ("C:\\", LONG, rf"\\?\C:\{LONG}"),
    (rf"\\?\C:\{LONG}", "a", rf"\\?\C:\{LONG}\a"),
    (r"\\server\share", LONG, rf"\\?\UNC\server\share\{LONG}"),
]
#: The cases for PathCchSkipRoot: a path, and what follows its root.
AFTER_ROOT = {
    r"C:\a\b": r"a\b",
    "C:a": "a",
    "C:\\": "",
    r"\a": "a",
    r"\\server": "",
    r"\\server\share": "",
    r"\\server\share\a": "a",
    r"\\?\C:\a": "a",
    r"\\?\unc\server\share\a": "a",
    rf"{VOLUME}\a": "a",
    r"\\.\pipe\a": "a",
    r"\\?\a": INVALID,
    r"a\b": INVALID,
    "1:": INVALID,
    "": INVALID,
}
#: The cases for PathCchFindExtension: a path, and its extension.
EXTENSIONS = {r"C:\a\b.exe": ".exe", "a.tar.gz": ".gz", r"C:\a.b\c": "", "a.b c": "", "": ""}


def text_or_error(status: int, text: str | None) -> PathResult:
    """Return the HRESULT `status` as an unsigned error code, or `text` if the call succeeded."""
    return status & 0xFFFFFFFF or text


def combine(
    base: str | None, more: str | None, size: int = 1000, flags: int = ALLOW_LONG_PATHS
) -> PathResult:
    """Return what PathCchCombineEx makes of two paths, given a buffer of `size` characters.

    The result is written over the base, because that is how Python calls the function.
    """
    out = create_unicode_buffer(base or "", 1000)
    status = dll.PathCchCombineEx(out, c_size_t(size), None if base is None else out, more, flags)
    return text_or_error(status, out.value)


def skip_root(path: str) -> PathResult:
    """Return the part of `path` after its root according to PathCchSkipRoot, or the error code."""
    text, rest = create_unicode_buffer(path), c_wchar_p()
    return text_or_error(dll.PathCchSkipRoot(text, byref(rest)), rest.value)


def extension(path: str, size: int = 1000) -> PathResult:
    """Return what PathCchFindExtension finds in a buffer of `size` characters, or its error."""
    text, found = create_unicode_buffer(path), c_wchar_p()
    return text_or_error(dll.PathCchFindExtension(text, c_size_t(size), byref(found)), found.value)


def cases() -> Iterator[tuple[object, PathResult, PathResult]]:
    """Run every case, and yield its description, the DLL's result and the expected result."""
    for base, more, wanted in COMBINED:
        yield (base, more), combine(base, more), wanted
    for path, rest in AFTER_ROOT.items():
        yield path, skip_root(path), rest
    for path, suffix in EXTENSIONS.items():
        yield path, extension(path), suffix
    yield "long, unasked", combine("C:\\", LONG, flags=0), TOO_LONG
    yield "long, in MAX_PATH", combine("C:\\", LONG, size=260), TOO_LONG
    yield "just fits", combine("C:\\", "a", size=5), r"C:\a"
    yield "one too many", combine("C:\\", "a", size=4), NO_ROOM
    yield "no buffer", combine("C:\\", "a", size=0), INVALID
    yield "too large a buffer", combine("C:\\", "a", size=32769), INVALID
    yield "no end in the buffer", extension("a.exe", size=5), INVALID


if __name__ == "__main__":
    dll = ctypes.WinDLL(sys.argv[1])
    results = list(cases())
    wrong = [f"{case!a}: {got!a}, not {wanted!a}" for case, got, wanted in results if got != wanted]
    print(*wrong, f"{len(wrong)} of {len(results)} paths wrong", sep="\n")
    sys.exit(bool(wrong))
