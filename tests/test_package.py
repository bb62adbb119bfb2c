import subprocess
import sys
import urllib.request
import zipfile

from tests.support.servers import ROOT, Server


def test_a_wheel_serves_from_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    [wheel] = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(tmp_path)
    folders = "referee/page/static", "referee/text/catalogues"
    data = {path.relative_to(ROOT) for folder in folders for path in (ROOT / folder).rglob("*.*")}
    assert {".html", ".po"} <= {path.suffix for path in data}
    assert [path for path in data if not (tmp_path / path).exists()] == []
    # The current directory comes first on the path of `python -m`.
    code = "import referee; print(referee.__file__)"
    assert str(tmp_path) in subprocess.check_output(
        [sys.executable, "-c", code], cwd=tmp_path, text=True
    )
    with Server(
        [sys.executable, "-m", "referee", "serve", "--port", "{port}"], cwd=tmp_path
    ) as server:
        served = urllib.request.urlopen(f"{server.url}/openapi.yaml").read()
    assert served == (ROOT / "openapi.yaml").read_bytes()
