"""Compiles each folder in `sources`, and Python's own library, into an archive of bytecode.

It runs inside Pyodide while the site is built. Compiling is most of what an import costs in a
browser, so doing it here makes every start faster.
"""

import marshal
import os
import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from itertools import starmap
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

Entry = tuple[str, bytes]

# The header of a .pyc file that is not checked against its source. See PEP 552.
_HEADER = MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)
_WITHOUT_DOCSTRINGS = 2

# Python's own tools and network protocols, which would add half a megabyte.
LEFT_OUT = {
    *("_pyrepl", "bdb", "doctest", "optparse", "pdb", "pickletools", "profile", "pstats", "pydoc"),
    *("ctypes", "mailbox", "multiprocessing", "sqlite3", "trace", "unittest", "wave"),
    *("ftplib", "http", "imaplib", "poplib", "smtplib", "wsgiref", "xmlrpc"),
}


def main() -> None:
    parts = sorted(Path("sources").iterdir())
    sys.dont_write_bytecode = True
    sys.path += map(str, parts)
    # After this import, `sys.modules` holds all that the site loads at its start.
    import_module("referee.page.site.answering")
    for part in parts:
        _pack(f"{part.name}.zip", starmap(_compiled, _entries(part)))
    _pack("stdlib.zip", _standard_library())


def _entries(folder: Path) -> Iterator[Entry]:
    for path in sorted(folder.rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts:
            yield path.relative_to(folder).as_posix(), path.read_bytes()


def _standard_library() -> Iterator[Entry]:
    """Yield Python's own library. Bytecode is larger, so compile only what the start imports."""
    archive = Path(os.__file__).parent
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with ZipFile(archive) as library:
        for name in library.namelist():
            if str(archive / name) in imported:
                yield _compiled(name, library.read(name), optimize=_WITHOUT_DOCSTRINGS)
            elif name.partition("/")[0].removesuffix(".py") not in LEFT_OUT:
                yield name, library.read(name)


def _compiled(name: str, data: bytes, optimize: int = 0) -> Entry:
    if not name.endswith(".py"):
        return name, data
    code = compile(data, name, "exec", dont_inherit=True, optimize=optimize)
    return f"{name}c", _HEADER + marshal.dumps(code)


def _pack(name: str, entries: Iterable[Entry]) -> None:
    """Write a zip file without timestamps, so that the same sources always give the same site."""
    with ZipFile(name, "w") as archive:
        for path, data in entries:
            archive.writestr(ZipInfo(path), data, ZIP_DEFLATED, compresslevel=9)
