import argparse
import gzip
from pathlib import Path

from referee import page
from referee.page.site.bundle import python_files
from referee.page.site.folder import site_files, write

parser = argparse.ArgumentParser(prog="python -m referee.page.site", description="Build the site.")
parser.add_argument("pyodide", type=Path, help="the folder of npm's pyodide package")
parser.add_argument("folder", type=Path, help="where to write it")
arguments = parser.parse_args()

files = site_files(page.files(), python_files(arguments.pyodide))
try:
    write(files, arguments.folder)
except OSError as error:
    parser.exit(1, f"{error}\n")
compressed = sum(len(gzip.compress(data, 6)) for data in files.values())
print(f"Wrote {arguments.folder}/: {len(files)} files, {compressed / 1e6:.1f} MB compressed.")
