"""This script lists what a bundle imports that neither it nor Windows 7 has.

Usage: audit.py FOLDER. It fails if anything is missing, or if the folder has no binaries.
"""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import pefile

#: The functions that Windows gained after Windows 7.
TOO_NEW = set(Path(__file__).with_name("after-windows-7.txt").read_text().splitlines()[1:])
#: A DLL whose name starts like this may be absent from Windows 7, so the bundle must have it.
MUST_BE_CARRIED = ("api-ms-", "ext-ms-", "ucrtbase", "vcruntime", "msvcp1", "python3")
#: This DLL's functions are documented as Windows 8.1 and later, but are far older.
WINSOCK = "ws2_32.dll"
#: The modules that the game plays without, and the newer functions that each is known to need.
OPTIONAL = {
    "accesskit.pyd": {"ProcessPrng", "WaitOnAddress", "WakeByAddressAll", "WakeByAddressSingle"}
}


class Binary(NamedTuple):
    """A binary is one program or DLL, with the names that it exports and those that it imports."""

    #: The file's name, in lower case.
    name: str
    exports: set[str]
    #: Each DLL that it needs, in lower case, and the functions that it needs from that DLL.
    imports: list[tuple[str, set[str]]]


def read(path: Path) -> Binary:
    """Read the export and import tables of a Windows program or DLL."""
    file = pefile.PE(str(path), fast_load=True, max_symbol_exports=100_000)
    tables = ("IMAGE_DIRECTORY_ENTRY_EXPORT", "IMAGE_DIRECTORY_ENTRY_IMPORT")
    file.parse_data_directories([pefile.DIRECTORY_ENTRY[table] for table in tables])
    exports = getattr(file, "DIRECTORY_ENTRY_EXPORT", None)
    imports = getattr(file, "DIRECTORY_ENTRY_IMPORT", [])
    return Binary(
        path.name.lower(),
        working_exports(exports.symbols if exports else []),
        [(entry.dll.decode().lower(), _names(entry.imports)) for entry in imports],
    )


def working_exports(symbols: list[Any]) -> set[str]:
    """Return the names of those of a DLL's exports that would work on Windows 7.

    The C runtime's api-ms-* DLLs only forward each call, and some to a function that is too new.
    """
    return _names(symbols) - (_names(symbol for symbol in symbols if symbol.forwarder) & TOO_NEW)


def _names(symbols: Iterable[Any]) -> set[str]:
    """Return the names of pefile's symbols, leaving out those that have only a number."""
    return {symbol.name.decode() for symbol in symbols if symbol.name}


def faults(binaries: list[Binary]) -> Iterator[str]:
    """Yield a line for each DLL or function that `binaries` need and would lack on Windows 7.

    What an OPTIONAL module is known to lack is left out.
    """
    carried = {binary.name: binary.exports for binary in binaries}
    for binary in binaries:
        for dll, wanted in binary.imports:
            missing: set[str] = set()
            if dll in carried:
                missing = wanted - carried[dll]
            elif dll.startswith(MUST_BE_CARRIED):
                yield f"{binary.name} needs {dll}"
            elif dll != WINSOCK:
                missing = wanted & TOO_NEW
            missing -= OPTIONAL.get(binary.name, set())
            yield from (f"{binary.name} needs {name} from {dll}" for name in sorted(missing))


if __name__ == "__main__":
    paths = Path(sys.argv[1]).rglob("*")
    binaries = [read(path) for path in paths if path.suffix.lower() in (".exe", ".dll", ".pyd")]
    found = list(faults(binaries))
    print(*found, f"{len(found)} imports missing in {len(binaries)} binaries", sep="\n")
    sys.exit(bool(found or not binaries))
