"""Whatever the text, the answer is a report or a refusal, and its cost is bounded."""

import random

import pytest

from referee import Refusal
from referee.engine.state import Rules
from referee.importers.csv_export import write_csv
from referee.importers.limits import FileLimits
from referee.importers.sheets import Settings, decode, reader
from referee.junior.state import Rules as JuniorRules
from referee.text.languages import translated
from referee.wire import codec
from tests.importers.sheets.generated import LAYOUTS, write
from tests.importers.sheets.support import games_in
from tests.support.memory import traced

WORDS = (
    "Ann,Bob,Cat,Ann,Bob,Round,Player,Total,Score,Left,Start,Notes,Winner,Place,Game,Date,Table,#,"
    "R1,R2,1,2,3,1,2,0,12,30,66,70,-4,-,?,x,---,5+7,5+7=1,66-1-2,5/9,9.1.26,1.,=3,,,,Ann total,"
    "Bob total,Game 1,Round 2,Ann wins,Ann:,'1,\""
)
CELLS = WORDS.split(",")
SETTINGS = [
    *[Settings()] * 6,
    *(Settings(notation=notation) for notation in ("per_round", "running", "countdown", "totals")),
    Settings(junior=JuniorRules()),
    Settings(junior=JuniorRules(), notation="countdown"),
    Settings(Rules(round_count=2)),
    Settings(Rules(variants=("double",))),
]


def made_up(chance):
    separator = chance.choice([",", ";", "|", " ", "  ", ": "])
    rows = (chance.choices(CELLS, k=chance.randint(0, 5)) for _ in range(chance.randint(1, 6)))
    header = [["Round", "Ann", "Bob"]] if chance.random() < 0.5 else []
    return "\n".join(map(separator.join, [*header, *rows]))


def damaged(chance):
    lines = write(chance.choice(LAYOUTS), chance.randrange(20)).text.splitlines()
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(lines))
        start = chance.randrange(len(lines[at]) + 1)
        piece = chance.choice([*CELLS, *",;\t |\n"])
        lines[at] = lines[at][:start] + piece + lines[at][start + chance.randint(0, 6) :]
        if chance.random() < 0.3:
            lines.insert(at, chance.choice([*lines, "", *CELLS]))
    return "\n".join(lines)


def answer(text, settings):
    try:
        reports = games_in(text, settings)
    except Refusal as refusal:
        assert [fault.code for fault in refusal.faults] == ["unreadable_sheet"]  # noqa: PT017
        return None
    for report in reports:
        codec.encode(translated(report, "de"))
        write_csv(report)
        assert report.reading
        assert (report.verdict == "inconsistent") == any(
            finding.severity == "error" for finding in report.findings
        )
    return reports


@pytest.mark.parametrize("make", [made_up, damaged])
def test_any_text_gives_reports_or_a_refusal(make):
    chance = random.Random(6)
    answers = [answer(make(chance), chance.choice(SETTINGS)) for _ in range(600)]
    assert sum(map(bool, answers)) > 30


def test_any_bytes_give_text_or_a_refusal():
    chance = random.Random(6)
    for _ in range(300):
        data = chance.choice([b"", b"\xff\xfe", b"\xef\xbb\xbf"]) + chance.randbytes(12)
        try:
            answer(decode(data), Settings())
        except Refusal as refusal:
            assert refusal.faults[0].message.startswith("Line ")  # noqa: PT017


@pytest.mark.parametrize("piece", [",;\t", "a,", "1 ", "\n1", "|a", '"a', "Ann,1\n", "1-", "é"])
def test_a_mebibyte_takes_little_memory(piece):
    text = piece * (2**20 // len(piece)) + "x"
    _, _, peak = traced(lambda: answer(text, Settings()))
    assert peak < 20 * 2**20


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("Ann,Bob\n" + "\n" * 10_000 + "1,2", "10000 lines"),
        ("Ann,Bob\n1," + "x" * 2_001, "2000 characters"),
        ("Ann,Bob\n1," + "," * 20_000 + "2", "too long"),
        ("Ann 1\n" * 10_001, "60000 characters"),
        ("Ann,Bob\n" + "70,2\n" * 1_001, "1000 games"),
        ("Ann,Bob\n70,2\n\n" * 201, "200 tables"),
        ("".join(f"N{n}x,70\n" for n in range(201)), "200 players"),
    ],
    ids=lambda value: value[-16:],
)
def test_a_limit_is_named(text, limit):
    with pytest.raises(Refusal, match=limit):
        games_in(text, Settings())


def chains(games, cell):
    return "Game,Ann,Bob\n" + "".join(f"{number},{cell},{cell}\n" for number in range(1, games + 1))


@pytest.mark.parametrize("ending", ["", "*", " points"])
@pytest.mark.parametrize("minus", ["-", " \u2013 "])
def test_a_long_chain_counts_as_many_cells_however_it_is_written(minus, ending):
    with pytest.raises(Refusal, match="at most 10000 filled cells"):
        games_in(chains(200, "66" + f"{minus}1" * 60 + ending), Settings())


def test_the_rounds_in_chains_are_limited_together(monkeypatch):
    monkeypatch.setattr(reader, "OF_SHEETS", FileLimits(rounds=1_100, findings=1_000))
    ten_rounds = "66" + "-6" * 10
    assert len(games_in(chains(110, ten_rounds), Settings())) == 110
    with pytest.raises(Refusal, match="at most 1100 rounds"):
        games_in(chains(111, ten_rounds), Settings())
