"""What PyInstaller puts in a bundle. It is run by `build`, in that script's working folder."""

import sys
from importlib.resources import files
from pathlib import Path

here = Path(SPECPATH)
checkout = here.parents[1]
sys.path[:0] = [str(here), str(checkout)]

from licences import gather_licences
from sprites.paint.theme import Face

WINDOWS = sys.platform == "win32"
UNUSED_MODULES = [
    "tkinter", "ssl", "_hashlib", "readline", "setuptools", "pkg_resources", "yaml",
    "pygame.docs", "pygame.examples", "pygame.tests",
]
# pygame's own font is never drawn. The desktop's graphics driver needs the desktop's C++ runtime.
UNWANTED_FILES = {"freesansbold.ttf", "libstdc++.so.6", "libgcc_s.so.1"}

ours = [
    path.relative_to(checkout)
    for package in ("game", "scenes", "sprites")
    for path in (checkout / package).rglob("*")
    if path.is_file() and "__pycache__" not in path.parts
]
modules = [
    ".".join(path.with_suffix("").parts).removesuffix(".__init__")
    for path in ours
    if path.suffix == ".py"
]
data = [(checkout / path, path.parent) for path in ours if path.suffix != ".py"]
faces = [face.value for face in Face]
fonts = [(files(package) / "files" / f"{name}.ttf", f"{package}/files") for package, name in faces]

found = Analysis(
    [here / "frozen.py"],
    pathex=[checkout],
    hiddenimports=[*modules, "accesskit", *{package for package, _ in faces}],
    datas=[*data, *fonts],
    excludes=UNUSED_MODULES,
)
contents = [
    entry for entry in found.binaries + found.datas if Path(entry[0]).name not in UNWANTED_FILES
]
code = PYZ(found.pure)


def program(name, console):
    return EXE(
        code,
        found.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=str(Path("icon.ico").absolute()) if WINDOWS else None,
        # Before Windows 8, and under Wine, the C runtime must lie beside the program.
        contents_directory="." if WINDOWS else "program",
    )


COLLECT(
    program("Blackjack", console=False),
    program("blackjack-cli", console=True),
    contents,
    name="program" if WINDOWS else "Blackjack",
)
sources = [source for _, source, kind in contents + found.pure if kind != "SYMLINK"]
gather_licences(sources, Path(DISTPATH, "Licences"))
