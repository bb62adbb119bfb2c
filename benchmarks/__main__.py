"""Runs the benchmarks: `make bench` for all, or `make bench ARGS="turn audit"` for some."""

import os
import platform
import sys

from benchmarks import files, in_process, matches, practice, season, served, site

BENCHMARKS = {
    benchmark.__name__: benchmark
    for benchmark in (
        in_process.turn,
        in_process.move,
        in_process.python_api,
        in_process.audit,
        in_process.growth,
        in_process.advice,
        matches.whole_games,
        matches.last_move,
        matches.redeal,
        served.throughput,
        served.memory,
        served.most_expensive,
        served.in_a_row,
        served.fairness,
        served.burst,
        files.files,
        site.site,
        practice.practice,
        season.season,
    )
}

if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
    sys.exit(f"No benchmark {', '.join(unknown)}; there are {', '.join(BENCHMARKS)}.")
print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {platform.machine()}")
for name in sys.argv[1:] or BENCHMARKS:
    for line in BENCHMARKS[name]():
        print(line, flush=True)
