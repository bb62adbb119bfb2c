"""The static site in Chromium: its size, and how soon it answers. Run `make site` first."""

import gzip
from statistics import median

from playwright.sync_api import sync_playwright

from tests.site.host import PYODIDE, TYPES, Host
from tests.site.probes import CONNECTION
from tests.support.servers import ROOT, chromium

REPEATS = 7

# Both pages give the time since their navigation began.
BARE = {
    "index.html": b'<script type="module" src="page.js"></script>',
    "page.js": b"""
        const worker = new Worker("worker.js", { type: "module" });
        window.answered = new Promise((done) => (worker.onmessage = () => done(performance.now())));
    """,
    "worker.js": b"""
        import { loadPyodide } from "./pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1 + 1"));
    """,
}
FIRST_ANSWER = f"""async (language) => {{
    const reply = await ({CONNECTION})("send", "v1/variants?lang=" + language);
    if (!reply.ok) throw new Error("The referee refused.");
    return performance.now();
}}"""


def built_files():
    """Return the files that `make site` has written, by their addresses."""
    folder = ROOT / "site"
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def site():
    files = built_files()
    if not files:
        yield "site: not built; run `make site`"
        return
    compressed = sum(len(gzip.compress(data, 6)) for data in files.values())
    yield f"site: {compressed / 1e6:.2f} MB gzipped, {sum(map(len, files.values())) / 1e6:.1f} MB"

    stock = BARE | {path.name: path.read_bytes() for path in PYODIDE.iterdir()}
    with (
        Host(files) as ours,
        Host(stock, types=TYPES | {".mjs": TYPES[".js"]}) as bare,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium())
        visits = (bare, "answered", "en"), (ours, FIRST_ANSWER, "en"), (ours, FIRST_ANSWER, "de")
        # They take turns, so that noise hits them alike.
        times = [[_first_visit(browser, *visit) for visit in visits] for _ in range(REPEATS)]
    alone, *answers = map(median, zip(*times, strict=True))
    for language, taken in zip(("English", "German"), answers, strict=True):
        yield (
            f"site, first answer in {language}: {taken / alone:.2f} x a bare Pyodide start "
            f"({taken:.0f} / {alone:.0f} ms)"
        )


def _first_visit(browser, host, question, language):
    with browser.new_context(locale=language) as profile:
        page = profile.new_page()
        page.goto(host.url)
        return page.evaluate(question, language)
