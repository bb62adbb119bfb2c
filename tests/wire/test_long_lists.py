"""Findings and turns are made as they are read, and nobody can tell from the answer."""

import csv
import io
import json
import pickle

import pytest

import referee
from benchmarks import dear, workloads
from referee import lazy
from referee.audit import game
from referee.pace import paced
from referee.wire import examples
from referee.wire.exchange import Request, reply
from referee.wire.operations.check import AUDIT, SCORE_SHEET
from referee.wire.operations.files import CHECK_FILE
from tests.support.calls import call
from tests.support.games import NAMES, VARIANTS, junior_record, play_junior
from tests.support.memory import traced


def pieces(operation, body, language="de", **request):
    return reply(operation, Request(body, query={"lang": [language]}, **request)).pieces


def typed_duplicates(rounds):
    players = ", ".join(workloads.LONG_NAMES)
    rows = "Rows: " + " / ".join(["1 " * 40] * 4) + "\n"
    return f"Players: {players}\nRules: {rounds} rounds\n{rows * rounds}".encode()


def sheet_of_strangers(rounds):
    line = dict.fromkeys("abcdefghijklmnopqrstuvwxyz", 1)
    return workloads.compact({"players": workloads.LONG_NAMES, "rounds": [line] * rounds})


def junior_games(count):
    record = junior_record(play_junior({}, 4, seed=6))
    return workloads.renamed(workloads.compact([record] * count), workloads.SHORT_NAMES)


@pytest.mark.parametrize(
    ("operation", "make", "wants_csv", "times"),
    [
        (AUDIT, lambda n: dear.long_answer(2 * n)[0], False, 40),
        (AUDIT, lambda n: dear.longest_answer(n)[0], False, 40),
        (AUDIT, lambda n: dear.longest_answer(n)[0], True, 40),
        (AUDIT, lambda n: dear.strangers(5 * n)[0], False, 40),
        (SCORE_SHEET, lambda n: sheet_of_strangers(5 * n), False, 150),
        (CHECK_FILE, lambda n: typed_duplicates(3 * n), False, 100),
        (CHECK_FILE, lambda n: junior_games(3 * n), False, 40),
        (CHECK_FILE, lambda n: dear.misranked_export(10 * n)[0], False, 40),
    ],
    ids=["miscounts", "piles", "piles as CSV", "plays", "sheet", "typed", "Junior", "export"],
)
def test_memory_grows_with_the_request_and_not_with_the_answer(
    operation, make, wants_csv, times, monkeypatch
):
    def peak(body):
        return traced(lambda: sum(map(len, pieces(operation, body, wants_csv=wants_csv))))[2]

    monkeypatch.setattr(game, "SHORT_RECORD", 0)
    short, long = make(2), make(4)
    peak(long)  # What is loaded or cached once does not count.
    assert peak(long) - peak(short) < times * (len(long) - len(short))


def test_every_finding_is_listed():
    report = json.loads(b"".join(pieces(AUDIT, dear.longest_answer(2)[0])))
    cards = [
        f"/rounds/{round}/piles/{name}/{index}"
        for round in range(2)
        for name in workloads.LONG_NAMES
        for index in range(208)
    ]
    del cards[2080], cards[0]  # The deck has the card once.
    assert [finding["pointer"] for finding in report["findings"]] == cards


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_answer_is_the_same_whatever_is_held(variant, monkeypatch):
    record = workloads.record(3, {"variants": [variant], "round_count": 2})
    first, last = record["rounds"][0], record["rounds"][-1]
    first["turns"][0]["claimed"]["penalties"] = dict.fromkeys(NAMES[:3], 99)
    first["turns"][1]["choices"] = []
    last["turns"][2]["claimed"]["rows"][0].append(1)
    held = b"".join(pieces(AUDIT, workloads.compact(record)))
    assert b"wrong_penalty" in held
    monkeypatch.setattr(lazy, "FEW", 0)
    monkeypatch.setattr(game, "SHORT_RECORD", 0)
    assert b"".join(pieces(AUDIT, workloads.compact(record))) == held


@pytest.mark.parametrize("copies", [2, 9])
def test_a_note_stands_beside_its_round(copies):
    true, piled = {"claimed": {"penalties": {"Ann": 5, "Bob": 5}}}, {"piles": {"Ann": [7] * copies}}
    record = {
        "format": 1,
        "players": ["Ann", "Bob"],
        "rounds": [true, piled, true, piled, true],
        "claimed": {"scores": {"Zoe": 1}},
    }
    text = b"".join(pieces(AUDIT, workloads.compact(record), "en", wants_csv=True)).decode()
    *rounds, total = [row[-1] for row in csv.reader(io.StringIO(text))][1:]
    assert [note.count("the 7 only once") for note in rounds] == [0, copies - 1] * 2 + [0]
    assert total.startswith("Referee: Zoe is not at this table")


def test_python_callers_get_lists():
    record = json.loads(dear.long_answer(1)[0])
    report = referee.audit_game(record)
    file = referee.check_file(json.dumps(record))
    for items in report.findings, report.rounds[0].turns, file.games, file.games[0].findings:
        assert type(items) is list
    assert pickle.loads(pickle.dumps(report)) == report
    assert len(report.findings) == len(call(AUDIT, record)["findings"]) == 200


def test_rounds_that_cannot_be_replayed_give_way():
    calls = []
    with paced(lambda: calls.append(1)):
        AUDIT.run(AUDIT.body.parse({**examples.RECORDS["disputed_turn"], "rounds": [{}] * 100}))
    assert len(calls) >= 100
