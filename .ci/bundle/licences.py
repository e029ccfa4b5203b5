"""This module finds the licence of each file in a bundle, from the package that installed it."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
#: This matches the name of a licence file.
NOTICE = re.compile(r"(LICEN[CS]E|COPYING|LGPL)(?!.*\.(pyc?|rtf)$)", re.IGNORECASE)
#: The packages that need no licence notice.
PUBLIC_DOMAIN = {"libsqlite"}


class Package(NamedTuple):
    """A package is an installed piece of software, with all its files and its licence notices."""

    name: str
    files: set[Path]
    notices: list[Path]


def gather_licences(sources: Iterable[str], folder: Path) -> None:
    """Copy the licence notices for the files in `sources` into `folder`, a subfolder per package.

    A file of unknown origin stops the build.
    """
    paths = {Path(source).resolve() for source in sources if Path(source).is_file()}
    unclaimed = {path for path in paths if not _is_ours(path)}
    for package in (*_wheels(), *_conda_packages(), _python()):
        # PyInstaller's own part is the program itself, and is not listed among the sources.
        if unclaimed & package.files or package.name == "pyinstaller":
            _copy(package, folder)
            unclaimed -= package.files
    for path in unclaimed:
        _copy(_debian_package(path), folder)
    # pygame's wheel has SDL and its codecs, but not their notices.
    shutil.copytree(HERE / "pygame-licences", folder / "pygame-ce" / "libraries")


def _is_ours(path: Path) -> bool:
    """Return whether a file is the project's own or made by PyInstaller, and so needs no notice."""
    checkout = HERE.resolve().parents[1]
    made_by_pyinstaller = path.name == "base_library.zip"
    return made_by_pyinstaller or (
        path.is_relative_to(checkout) and not path.is_relative_to(checkout / "build")
    )


def _copy(package: Package, folder: Path) -> None:
    """Copy a package's notices into its subfolder of `folder`, or exit if it lacks any."""
    if not package.notices and package.name not in PUBLIC_DOMAIN:
        sys.exit(f"{package.name} is in the bundle, but has no licence notice.")
    # A wheel may install the same notice in two places.
    notices = {(path.name, path.read_bytes()): path for path in sorted(package.notices)}.values()
    for notice in notices:
        has_namesake = sum(other.name == notice.name for other in notices) > 1
        name = f"{notice.parent.name}-{notice.name}" if has_namesake else notice.name
        (folder / package.name).mkdir(parents=True, exist_ok=True)
        shutil.copyfile(notice, folder / package.name / name)


def _notices(paths: Iterable[Path]) -> list[Path]:
    """Return those of `paths` that are licence files, judging by their names."""
    return [path for path in paths if NOTICE.match(path.name) and path.is_file()]


def _wheels() -> Iterator[Package]:
    """Yield the Python packages that are installed in the build's environment."""
    for wheel in distributions(path=[sysconfig.get_path("purelib")]):
        home = Path(str(wheel.locate_file(""))).resolve()
        files = {home / file for file in wheel.files or []}
        yield Package(wheel.name, files, _notices(files))


def _conda_packages() -> Iterator[Package]:
    """Yield the conda packages beside this Python, or nothing if it is not from conda."""
    home = Path(sys.base_prefix).resolve()
    for path in home.glob("conda-meta/*.json"):
        record = json.loads(path.read_text("utf-8"))
        notices = _notices(Path(record["extracted_package_dir"]).glob("info/licenses/*"))
        yield Package(record["name"], {home / file for file in record["files"]}, notices)


def _python() -> Package:
    """Return Python itself as a package: its standard library and its shared library."""
    library = Path(sysconfig.get_path("stdlib")).resolve()
    files = {*library.rglob("*.py"), *library.glob("lib-dynload/*")}
    files.update(library.parent.glob("libpython*"))
    return Package("python", files, _notices(library.iterdir()))


def _debian_package(path: Path) -> Package:
    """Return the Debian package that installed `path`, or exit if none did."""
    # dpkg knows some libraries under /lib, and others under /usr/lib.
    for name in (str(path), str(path).removeprefix("/usr")):
        answer = subprocess.run(["dpkg-query", "-S", name], capture_output=True, text=True)
        if answer.returncode == 0:
            package = answer.stdout.partition(":")[0]
            return Package(package, {path}, [Path("/usr/share/doc", package, "copyright")])
    sys.exit(f"{path} is in the bundle, but its licence is not known.")
