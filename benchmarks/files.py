"""`python -m benchmarks.files`: time and memory for usual files, and those at the limits.

Each is checked by `referee check --json` in a process of its own. The first line is the baseline.
With a word after it, the command runs only the files that have that word in their names.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.support.files import ONE_GAME, unzipped, workbook, zipped
from tests.support.games import play_game

MIB = 2**20
NAMES = [f"Name {letter}" for letter in "ABCDEFGHIJ"]


def export(size, ours, score=lambda random: str(random.randrange(70)), seats=4):
    random = Random(1)

    def play(game):
        figures = [score(random) for _ in range(seats)]
        flags = {"winner": False, "rank": 0, "newPlayer": False, "startPlayer": False}
        return {
            "uuid": f"{random.getrandbits(144):x}",
            "playDate": "2026-01-09 19:30:00",
            "comments": "An evening. " * 10,
            "gameRefId": game,
            "playerScores": [
                {"playerRefId": i, "score": s, **flags} for i, s in enumerate(figures)
            ],
        }

    plays = [play(1) for _ in range(ours)]
    plays += [play(2)] * ((size - len(json.dumps(plays))) // (len(json.dumps(play(2))) + 20))
    players = [{"id": id, "name": name} for id, name in enumerate(NAMES)]
    games = [{"id": 1, "name": "6 nimmt!", "bggId": 432}]
    return json.dumps({"players": players, "games": games, "plays": plays}).encode()


def bgg_xml(size, ours):
    random = Random(1)

    def play(game):
        seats = "".join(
            f'<player username="" userid="0" name="{name}" startposition="" color="" '
            f'score="{random.randrange(70)}" new="0" rating="0" win="0"/>'
            for name in NAMES[:4]
        )
        return (
            f'<play id="{random.getrandbits(40)}" date="2026-01-09" incomplete="0">'
            f'<item name="A game" objectid="{game}"/><players>{seats}</players></play>'
        )

    plays = [play(432) for _ in range(ours)]
    plays += [play(822)] * (size // (len(play(822)) + 2) - ours)
    return f"<plays>{''.join(plays)}</plays>".encode()


def bgg_csv(ours):
    random = Random(1)
    seats = [f"player {seat} {column}" for seat in range(1, 5) for column in ("name", "score")]
    lines = [",".join(["play ID,game ID,game name,date", *seats])]
    for number in range(ours):
        scores = ",".join(f"{name},{random.randrange(70)}" for name in NAMES[:4])
        lines.append(f"{number},432,6 nimmt!,2026-01-09,{scores}")
    return "\n".join(lines).encode()


def saved(records):
    games = [{"version": 2, "started": 0, "record": record} for record in records]
    return json.dumps({"kind": "referee games", "games": games}).encode()


def written_points(seed):
    random, players = Random(seed), NAMES[:4]
    rounds = [{name: random.randrange(14, 17) for name in players} for _ in range(5)]
    claims = [{"claimed": {"penalties": points}} for points in rounds]
    return {"format": 1, "players": players, "rounds": claims}


def followed_games(cards):
    """Build a file of saved games that repeats one recorded game, for up to this many cards."""
    record = play_game({}, 4, seed=1).record()
    each = sum(len(turn["plays"]) for one in record["rounds"] for turn in one["turns"])
    return saved([record] * (cards // each))


def typed(games, rounds, players):
    """Build typed games without choices or points, so that nothing narrows the search."""
    random, lines = Random(1), []
    for _ in range(games):
        lines += [f"Players: {', '.join(NAMES[:players])}", "Rules: to 100000"]
        for _ in range(rounds):
            cards = list(map(str, random.sample(range(1, 105), 104)))
            lines.append(f"Rows: {' / '.join(cards[-4:])}")
            lines += [" ".join(cards[turn::10][:players]) for turn in range(10)]
    return "\n".join(lines).encode()


def stuffed(part, before, filling):
    parts = unzipped(workbook(A=ONE_GAME))
    return zipped({**parts, part: parts[part].replace(before, filling + before, 1)})


def club(sheets, rounds):
    points = [
        [number, *Random(number).sample(range(10, 20), 10)] for number in range(1, rounds + 1)
    ]
    rows = [["Round", *NAMES], *points]
    return workbook(**{f"Game {number}": rows for number in range(sheets)})


SHEET = "xl/worksheets/sheet1.xml"
FILES = {
    "a typed round": lambda: typed(1, 1, 2),
    "an export of 2.7 MB, 20 plays": lambda: export(2_700_000, 20),
    "an export of 16 MiB, 10,000 plays": lambda: export(16 * MIB, 10_000),
    "an export with the longest scores": lambda: export(
        16 * MIB, 250, lambda _: "66" + "-9" * 98, seats=10
    ),
    "BoardGameGeek XML of 4.2 MB, 200 plays": lambda: bgg_xml(4_200_000, 200),
    "BoardGameGeek XML of 16 MiB, 10,000 plays": lambda: bgg_xml(16 * MIB, 10_000),
    "BoardGameGeek CSV, 10,000 plays": lambda: bgg_csv(10_000),
    "2,000 saved games of written points": lambda: saved(map(written_points, range(2_000))),
    "saved games with 60,000 cards played": lambda: followed_games(60_000),
    "JSON at both limits": lambda: json.dumps(
        [{"\U0001f402" * 2: [0.5] * 7} for _ in range(149_000)], ensure_ascii=False
    ).encode(),
    "a workbook of 10 games": lambda: club(10, 4),
    "a workbook of 99,000 cells": lambda: club(500, 17),
    "a workbook of 520,000 empty cells": lambda: stuffed(
        SHEET, b"</sheetData>", b"<row>%b</row>" % (b'<c s="0"/>' * 26) * 20_000
    ),
    "a workbook with the longest row": lambda: stuffed(SHEET, b"</row>", b"<c/>" * 160_000),
    "a workbook with the most styles": lambda: stuffed(
        "xl/styles.xml", b"</cellXfs>", b"<xf/>" * 160_000
    ),
    "a workbook that unpacks to 200 MB": lambda: stuffed(SHEET, b"</row>", b" " * 200_000_000),
    "100 typed games without choices": lambda: typed(100, 1, 10),
    "16 MiB of separators": lambda: b"1,;\t" * (4 * MIB),
}

# A child's peak memory starts at its parent's size, so measure from a small process in between.
MEASURE = """
import resource, subprocess, sys
code = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL).returncode
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss // 1024, code)
"""


def files(only=""):
    baseline = None
    with TemporaryDirectory() as folder:
        for name, make in FILES.items():
            if baseline and only not in name:
                continue
            (path := Path(folder, "file")).write_bytes(make())
            check = [sys.executable, "-m", "referee", "check", "--json", path]
            figures = subprocess.check_output([sys.executable, "-c", MEASURE, *check]).split()
            seconds, peak, code = map(float, figures)
            baseline = baseline or seconds
            outcome = "checked" if code in (0, 1, 3) else f"exit {code:.0f}"
            time = f"{seconds:.2f} s, {seconds / baseline:.1f} times"
            yield f"{name}: {time}, {peak:.0f} MB, {outcome}"


if __name__ == "__main__":
    print(f"Python {sys.version.split()[0]}, {os.cpu_count()} cores")
    for line in files(*sys.argv[1:]):
        print(line, flush=True)
