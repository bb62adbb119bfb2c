"""Builds the Python side of the site: Pyodide, with the referee and its libraries as bytecode."""

import shutil
import subprocess
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from referee.page.site.parts import FIRST, LIBRARIES
from referee.text.languages import CATALOGUES

_HERE = Path(__file__).parent
_PACKAGE = _HERE.parent.parent
_NOT_FOR_BROWSERS = ("__main__.py", "cli", "page", "web")
_NEEDED_OF_THE_PAGE = ("page/site/answering.py", "page/site/parts.py")
# A browser cannot load these. charset-normalizer falls back on the Python files beside them.
_NATIVE_MODULES = shutil.ignore_patterns("*.so", "*.pyd")

# Pyodide's files, by their names in the site. They are renamed because some hosts do not know
# that .mjs is a script.
_RUNTIME = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "pyodide-lock.json": "pyodide-lock.json",
}


def python_files(pyodide: Path) -> dict[str, bytes]:
    """Return the files by their names in the site. `pyodide` is the folder of npm's package."""
    with TemporaryDirectory() as name:
        work = Path(name)
        gather(work / "sources")
        shutil.copy(_HERE / "precompile.py", work)
        subprocess.run(["node", _HERE / "precompile.mjs", pyodide.resolve(), work], check=True)
        archives = {path.name: path.read_bytes() for path in work.glob("*.zip")}
    runtime = {ours: (pyodide / theirs).read_bytes() for ours, theirs in _RUNTIME.items()}
    return runtime | archives | {"licences.txt": _licences().encode()}


def gather(sources: Path) -> None:
    """Copy each part's files into a folder of its own."""
    for part, names in LIBRARIES.items():
        for name in names:
            _copy(_installed(name), sources / part)
    package = sources / FIRST / _PACKAGE.name
    for path in _PACKAGE.iterdir():
        if path.name not in _NOT_FOR_BROWSERS:
            _copy(path, package)
    for name in _NEEDED_OF_THE_PAGE:
        _copy(_PACKAGE / name, (package / name).parent)
    # The first part has an empty file for each language, so that the referee can list them.
    # The real catalogues are downloaded with the library that reads them.
    for catalogue in CATALOGUES.values():
        place = catalogue.relative_to(_PACKAGE.parent)
        (sources / FIRST / place).write_bytes(b"")
        _copy(catalogue, sources / "languages" / place.parent)


def _installed(name: str) -> Path:
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"{name} is not installed.")
    return Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)


def _copy(source: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, folder / source.name, ignore=_NATIVE_MODULES)
    else:
        shutil.copy(source, folder)


def _licences() -> str:
    notices = [
        "Pyodide is under the Mozilla Public License 2.0, and the Python in it under the PSF\n"
        "License. Their sources and licences are at https://pyodide.org and https://python.org."
    ]
    for library in (metadata.distribution(name) for part in LIBRARIES.values() for name in part):
        notices.append(f"=== {library.name} {library.version} ===")
        notices += [file.read_text() for file in library.files or () if "LICEN" in file.name]
    return "\n\n".join(notices)
