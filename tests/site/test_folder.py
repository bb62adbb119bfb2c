import ast
import gzip
import json
import re
import struct
import sys
from io import BytesIO
from zipfile import ZipFile

import pytest

from referee import page
from referee.page.site.bundle import gather, python_files
from referee.page.site.folder import site_files, write
from referee.page.site.parts import FIRST, LIBRARIES
from referee.page.site.precompile import LEFT_OUT
from tests.site.host import PYODIDE


def test_it_is_at_most_8_and_a_half_mb_compressed(files):
    assert sum(len(gzip.compress(data, 6)) for data in files.values()) <= 8_500_000


def test_the_same_sources_give_the_same_site(python):
    assert python_files(PYODIDE) == python


def test_any_change_moves_every_script_to_a_new_address(files, python):
    scripts = {name for name in files if name.endswith(".js")}
    for changed in (
        site_files(page.files() | {"index.html": page.files()["index.html"] + b"\n"}, python),
        site_files(page.files() | {"static/css/base.css": b""}, python),
        site_files(page.files(), python | {"languages.zip": b""}),
    ):
        assert scripts & set(changed) == {"service-worker.js"}
        assert changed["service-worker.js"] != files["service-worker.js"]


def test_it_carries_every_library_that_the_referee_imports(tmp_path):
    gather(tmp_path)
    imported = set()
    for path in (tmp_path / FIRST / "referee").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module.partition(".")[0])
    carried = {name for part in LIBRARIES.values() for name in part}
    # The one native library, which the codec can do without.
    assert imported - carried - (sys.stdlib_module_names - LEFT_OUT) == {"referee", "orjson"}


def test_no_part_has_a_native_module(python):
    for part in LIBRARIES:
        names = ZipFile(BytesIO(python[f"{part}.zip"])).namelist()
        assert [name for name in names if name.endswith((".so", ".pyd"))] == []


def test_the_first_download_has_no_translations(python):
    def sizes(part):
        entries = ZipFile(BytesIO(python[f"{part}.zip"])).infolist()
        return {entry.filename: entry.file_size for entry in entries}

    german = "referee/text/catalogues/de.po"
    assert sizes(FIRST)[german] == 0 < sizes("languages")[german]


def test_its_icons_are_as_large_as_they_say(files):
    promised = {icon["src"]: icon["sizes"] for icon in json.loads(files["manifest.json"])["icons"]}
    [apple] = re.findall(r'"apple-touch-icon" href="(.*?)"', files["index.html"].decode())
    for name, size in (promised | {apple: "180x180"}).items():
        assert "{}x{}".format(*struct.unpack(">II", files[name][16:24])) == size


def test_building_again_leaves_nothing_of_the_earlier_site(files, python, tmp_path):
    write(site_files(page.files() | {"static/gone.js": b""}, python), tmp_path)
    write(files, tmp_path)
    written = (path for path in tmp_path.rglob("*") if path.is_file())
    assert {path.relative_to(tmp_path).as_posix() for path in written} == set(files)


def test_a_folder_with_other_things_in_it_is_not_replaced(tmp_path):
    (tmp_path / "index.html").write_text("Our club")
    with pytest.raises(FileExistsError, match="something other than the site"):
        write({"index.html": b""}, tmp_path)
    assert (tmp_path / "index.html").read_text() == "Our club"
