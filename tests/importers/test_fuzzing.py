"""Whatever is done to a file, it gets a valid answer or a refusal that can be shown."""

import json
import os
import re
from random import Random

import pytest

from referee import Refusal
from referee.text.languages import LANGUAGES
from referee.wire import codec
from referee.wire.operations.check import AUDIT
from referee.wire.operations.junior import AUDIT_JUNIOR
from tests.support.calls import DATA, call
from tests.support.contract import validator
from tests.support.files import ONE_GAME, check, unzipped, workbook, zipped

RUNS = int(os.environ.get("REFEREE_FUZZ_RUNS", 150))
NUMBERS = ["0", "1", "5", "66", "104", "105", "-1", "9999999", "1e999", "9" * 5_000, "\u0663", "²"]
WORDS = [
    *NUMBERS,
    *"?->/:,#=+.<\"'\\{[ \n\0\x1b\x85",
    *["", "Players:", "Rows:", "Points:", "Rules: hand", "Total:", "Ann"],
]
VALUES = [None, True, 0, 1, 2, -1, 432, 10**30, 1.5, [], [[]], {}, [{}], "x" * 50, "66-", *WORDS]


def reworded(text, random):
    words = re.split(r"(\W)", text)
    if random.random() < 0.5:
        numbers = [at for at, word in enumerate(words) if word.isdigit()]
        words[random.choice(numbers)] = random.choice(NUMBERS)
    else:
        words[random.randrange(len(words))] = random.choice([*WORDS, random.choice(words)])
    return "".join(words)


def typed(random):
    games = (DATA / "files" / "typed-format.txt").read_text().split("\n\n")
    lines = "\n".join([*games[:2], random.choice(games)]).splitlines()
    if random.random() < 0.5:
        return reworded("\n".join(lines), random).encode()
    lines.insert(random.randrange(len(lines)), lines.pop(random.randrange(len(lines))))
    return "\n".join(lines).encode()


def places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def refilled(path, random):
    document = json.loads((DATA / path).read_bytes())
    for holder, key in random.sample(list(places(document)), random.randint(1, 2)):
        holder[key] = random.choice(VALUES)
    return json.dumps(document).encode()


def export(random):
    return refilled("files/bg-stats.json", random)


def record(random):
    return refilled(random.choice(["format-1/classic.json", "format-1/junior.json"]), random)


PARTS = unzipped(workbook(A=[*ONE_GAME[:3], ["Total", "=SUM(B2:B3)", "=7+18"]]))


def workbook_part(random):
    name = random.choice([*["xl/worksheets/sheet1.xml"] * len(PARTS), *PARTS])
    # Values and texts, since a broken tag only ever gives one answer.
    pieces = re.split(r'((?<==")[^"]*|(?<=>)[^<]+)', PARTS[name].decode())
    pieces[random.randrange(1, len(pieces), 2)] = random.choice([*WORDS, "A0", "XFD9", "b", "d"])
    return zipped({**PARTS, name: "".join(pieces)})


def workbook_bytes(random):
    data = bytearray(zipped(PARTS))
    data[random.choice([1, -1]) * random.randrange(4, 700)] = random.randrange(256)
    return bytes(data)


@pytest.mark.filterwarnings("ignore::UserWarning:openpyxl.*")
@pytest.mark.parametrize("damaged", [typed, export, record, workbook_part, workbook_bytes])
def test_a_damaged_file_is_answered_or_refused(damaged):
    random, outcomes = Random(damaged.__name__), set()
    for _ in range(RUNS):
        try:
            answer = check(damaged(random), lang=random.choice(LANGUAGES))
        except Refusal as refusal:
            outcomes.add("refused")
            messages = [fault.message for fault in refusal.faults]
            assert all(0 < len(codec.encode(message)) < 2_000 for message in messages)
            continue
        outcomes.add("answered")
        validator("CheckedFile").validate(answer)
        for game in answer["games"]:
            if stored := game["record"]:
                audit = AUDIT_JUNIOR if stored["game"] == "junior" else AUDIT
                assert call(audit, stored)["verdict"] == game["verdict"]
    assert outcomes == {"answered", "refused"}
