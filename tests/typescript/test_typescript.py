"""Types generated from openapi.yaml, under strict TypeScript, against the real server."""

import re
import shutil
import subprocess
from pathlib import Path

from tests.support.servers import ROOT, program, unavailable

HERE = Path(__file__).parent
EXAMPLE = (ROOT / "docs" / "online-match.ts").read_text()


def run(folder, *command):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_example_compiles_and_plays_an_online_match(server, tmp_path):
    node, tools = program("node"), HERE / "node_modules"
    if not tools.exists():
        unavailable("openapi-typescript is not installed; `make node-tools` installs it.")
    (tmp_path / "node_modules").symlink_to(tools)
    (tmp_path / "example.ts").write_text(EXAMPLE.replace("http://127.0.0.1:8000", server.url))
    shutil.copy(HERE / "package.json", tmp_path)
    shutil.copy(HERE / "types.ts", tmp_path)

    run(tmp_path, tools / ".bin/openapi-typescript", ROOT / "openapi.yaml", "-o", "referee.d.ts")
    strict = ["--strict", "--module", "nodenext", "--target", "es2022"]
    run(tmp_path, tools / ".bin/tsc", *strict, "example.ts", "types.ts")
    late, *missed, winners, verdict = run(tmp_path, node, "example.js").splitlines()

    assert late == "Bob's move came too late."
    assert sorted(line[:11] for line in missed) == ["Turn 1: Ann", "Turn 1: Bob"]
    assert winners.startswith("Won by ")
    assert verdict == "The record is consistent."


def test_the_example_has_no_cast():
    code = re.sub(r"//.*|/\*\*.*", "", EXAMPLE)
    assert re.findall(r"\bas\b|\bany\b|\w!(?!=)", code) == []
    assert "@ts-" not in EXAMPLE
