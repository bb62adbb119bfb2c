"""Lays out the site's folder.

Scripts, styles and Python go in a subfolder, the release, which is named after a hash of the whole
site. So a page can only ever load the files that it was built with, whatever any cache holds.
"""

import json
import shutil
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from referee import page

Files = Mapping[str, bytes]

_HERE = Path(__file__).parent
_SERVICE_WORKER = "service-worker.js"
# The placeholder in the service worker that the build fills in.
_RELEASE_PLACEHOLDER = '{ name: "", index: "", files: {} }'

_HEAD = """\
<meta http-equiv="Content-Security-Policy" content="{policy}">
    <script src="{release}/site/scripts/reload.js"></script>
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="icon-180.png">
    <script type="module" src="{release}/site/scripts/start.js"></script>
    """


def site_files(page_files: Files, python_files: Files) -> dict[str, bytes]:
    """Return every file of the site, by its address."""
    in_release = {
        **{name: data for name, data in page_files.items() if name != "index.html"},
        **{f"site/scripts/{name}": data for name, data in _read("scripts").items()},
        **{f"python/{name}": data for name, data in python_files.items()},
    }
    at_top = _read("public")
    worker = (_HERE / _SERVICE_WORKER).read_text(encoding="utf-8")
    markup = page_files["index.html"].decode()
    contents = [_index(markup, ""), _digests(in_release), _digests(at_top), worker]
    release = sha256(json.dumps(contents).encode()).hexdigest()[:12]

    index = _index(markup, release)
    files = {f"{release}/{name}": data for name, data in in_release.items()} | at_top
    described = json.dumps({"name": release, "index": index, "files": _digests(files)}, indent=1)
    return files | {
        "index.html": index.encode(),
        _SERVICE_WORKER: worker.replace(_RELEASE_PLACEHOLDER, described).encode(),
    }


def write(files: Files, folder: Path) -> None:
    """Write the site. An earlier site in the folder is replaced, but anything else is refused."""
    if folder.exists() and any(folder.iterdir()):
        if not (folder / _SERVICE_WORKER).exists() or not any(folder.glob("*/python/referee.zip")):
            raise FileExistsError(f"{folder} holds something other than the site; move it away.")
        shutil.rmtree(folder)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _read(folder: str) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in (_HERE / folder).glob("[!.]*")}


def _digests(files: Files) -> dict[str, str]:
    return {name: b64encode(sha256(files[name]).digest()).decode() for name in sorted(files)}


def _index(markup: str, release: str) -> str:
    """Point the page's HTML at a release, and add the site's own lines to its head.

    They go before the page's first link, because a policy applies only to what follows it.
    """
    before, link, after = markup.replace('="static/', f'="{release}/static/').partition("<link")
    return before + _HEAD.format(policy=_policy(), release=release) + link + after


def _policy() -> str:
    """Adapt the server's content security policy to a <meta> tag, and let it allow Pyodide."""
    directives = dict(one.split(" ", 1) for one in page.CONTENT_SECURITY_POLICY.split("; "))
    del directives["frame-ancestors"]  # Only a header can set this one.
    directives["script-src"] += " 'wasm-unsafe-eval'"
    directives["manifest-src"] = "'self'"
    return "; ".join(f"{name} {sources}" for name, sources in directives.items())
