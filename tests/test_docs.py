"""The documentation's examples run, and its lists match the code."""

import os
import re
import subprocess
import sys
from itertools import pairwise

import pytest

from referee.wire.problems import ERRORS
from tests.support.games import VARIANTS
from tests.support.servers import BIN, ROOT, program

PACKAGE = ROOT / "referee"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples():
    """Each runnable block, with the lines of the text block after it."""
    for page in PAGES:
        blocks = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)
        for (language, code), (next_language, text) in pairwise([*blocks, ("", "")]):
            if language in ("sh", "python") and not code.startswith("make "):
                lines = text.splitlines() if next_language == "text" else []
                yield pytest.param(language, code, lines, id=f"{page.name}: {code[:30]}")


@pytest.mark.parametrize(("language", "code", "lines"), list(examples()))
def test_an_example_prints_what_the_page_shows(server, language, code, lines):
    if "curl" in code:
        program("curl")
    shell = ["sh", "-c"] if language == "sh" else [sys.executable, "-c"]
    result = subprocess.run(
        [*shell, code.replace("http://127.0.0.1:8000", server.url)],
        env={**os.environ, "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert result.stderr == ""
    assert [line for line in lines if line not in result.stdout] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")([^)#":]+)[)#"]', page.read_text())
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_rules_page_rates_every_variant_as_the_api_does():
    text = (ROOT / "docs" / "rules.md").read_text()
    listed = re.findall(r"^\| `(\w+)` \| \w+ \| (\d+)-(\d+) \| (\w+) \|$", text, re.MULTILINE)
    assert listed == [
        (way["id"], str(way["min_players"]), str(way["max_players"]), way["sourcing"])
        for way in VARIANTS.values()
    ]


def test_the_api_page_lists_every_error_code():
    text = (ROOT / "docs" / "api.md").read_text()
    assert [c for error in ERRORS.values() for c in error.codes if f"`{c}`" not in text] == []


def test_the_architecture_page_names_only_files_that_exist():
    text = (ROOT / "docs" / "architecture.md").read_text()
    paths = re.findall(r"`(\w+/[\w/.]*)`", text)
    assert len(paths) > 30
    missing = [one for one in paths if not any((top / one).exists() for top in (ROOT, PACKAGE))]
    assert missing == []
