import csv
import io
from itertools import accumulate

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from referee import Refusal
from referee.wire.operations.check import SCORE_SHEET
from referee.wire.operations.operation import File
from tests.support.calls import DATA, call, findings
from tests.support.contract import validator

TRUE = {"Ann": 41, "Bjørn": 51, "Chloé": 68, "Dan": 41}
TWO = {"Ann": 17, "Bob": 9}


def score(sheet, charset=None, **query):
    return call(
        SCORE_SHEET, File(sheet.encode() if isinstance(sheet, str) else sheet, charset), **query
    )


def saved(name):
    return score((DATA / "sheets" / f"{name}.csv").read_bytes())


@pytest.mark.parametrize(
    "name", ["clean", "countdown", "players-as-rows", "running", "typed", "windows-excel"]
)
def test_one_game_written_in_many_ways(name):
    report = saved(name)
    assert (report["verdict"], report["scores"]) == ("consistent", TRUE)
    assert (report["ended_after_round"], report["winners"]) == (4, ["Ann", "Dan"])
    assert report["notation"] == (name if name in ("countdown", "running") else "per_round")


def test_a_wrong_total_and_a_blank():
    report = saved("wrong-total")
    assert findings(report, "player", "expected", "actual") == [("wrong_score", "Ann", 41, 31)]
    assert report["scores"] == TRUE
    report = saved("blank-cell")
    assert findings(report, "player", "round") == [("missing_score", "Bjørn", 2)]
    assert report["verdict"] == "undetermined"


@pytest.mark.parametrize(
    "sheet",
    [
        "sep=;\rManche;Ann;Bob\r1;12,00;2\r2;5.0;7\rTotal;17;9",
        "Ann\tBob\n-12\t-2\n-5\t\u22127\n",
        "Ann,Bob\n12,2\n5,7\nTotal,17,9\n",
        '6 nimmt!, at home\n\n,,Ann,,Bob\n,1. Runde,12,,2\n,2. Runde,"5,00",,7\n,Gesamt:,17,,9',
        "Christmas Eve, at home\nSpeler,1,2,Totaal\nAnn,12,5,17\nBob,2,7,9\n",
        "Christmas,2026\n,R1,R2\nAnn,12,5\nBob,2,7\n",
        "Ann,Bob,Round\n12,2,1\n5,7,2\n",
        "Place,Name,R1,R2,Total\n1,Bob,2,7,9\n2,Ann,12,5,17\n",
        ";Runde 1;Runde 2;Gesamtpunkte\nAnn;12;5;17\nBob;2;7;9",
        "Spielername;Runde 1;Runde 2;Punkte\nAnn;12;5;17\nBob;2;7;9",
        "Omg;Ann;Bob;Tillsammans\nOmg 1;12;2;14\nOmg 2;5;7;12\n;17;9;26",
        "Dec 24, 2024\nAnn,12,5\nBob,2,7",
        "Christmas Eve, at home\nAnn,Bob\n12,2\n5,7",
        "Cup final\nAnn,12,5\nBob,2,7\n",
        "Omgång,Ann,Bob,Summa,Notes\nStart,0,0,0,\n1,12,2,14,close\n2,5,7,12,\nPlace,2,1,,",
        "Ann,Bob\n54,64\n49,57\n",
        "Round,Ann,Bob\n,66,66\n1,54,64\n2,49,57\nTotal,49,57\n",
        "Date:,24.12.2026\nAnn,Bob\n12,2\n5,7\n",
        "Round,Ann,Bob\n1,12,2\n2,5,7\nAnn lost again\n",
        "Round,Ann,Bob\n=====\n1,12,2\n2,5,7\n---,---,---\nTotal,17,9\n",
        "```csv\nPlayer,R1,R2\nAnn,12,5\nBob,2,7\n```\n",
    ],
)
def test_an_ordinary_sheet_reads_like_a_clean_one(sheet):
    report = score(sheet)
    assert (report["verdict"], report["scores"]) == ("consistent", TWO)
    validator("SheetReport").validate(report)


def test_a_byte_order_mark_beats_the_charset():
    for encoding in "utf-8-sig", "utf-16", "utf-32":
        assert "Bjørn" in score("Bjørn,Bob\n5,5".encode(encoding), "iso8859-1")["scores"]


def test_several_games_are_not_scored_as_one():
    with pytest.raises(Refusal, match="holds 4 games"):
        saved("kinds/evening")


def test_a_request_may_name_the_charset():
    assert list(score("Łucja,Bob\n5,5".encode("cp1250"), "cp1250")["scores"]) == ["Łucja", "Bob"]


@pytest.mark.parametrize("sheet", ["Ann,Bob\n5,7\n12,9\n", "Ann,Bob\n12,2\n5,7\n17,9\n"])
def test_a_sheet_with_two_readings_is_not_guessed(sheet):
    report = score(sheet)
    assert (report["verdict"], findings(report)) == ("undetermined", [("notation_uncertain",)])
    assert (report["notation"], report["rounds"], report["scores"]) == (None, [], None)


def test_unlabelled_totals_that_cannot_be_a_round_are_totals():
    assert score("Ann,Bob\n42,2\n25,17\n67,19\n")["scores"] == {"Ann": 67, "Bob": 19}


@pytest.mark.parametrize(
    ("sheet", "place", "cause"),
    [
        ("5,2\n3,4", "Line 1, column 1", "Expected names"),
        ("Player,R1,R2,Total", "Line 1, column 1", "No player"),
        ("Dear Ann, hello", "Line 1, column 1", "no points"),
        ("Ann;Bob\n5,5;7,5", "Line 2, column 1", "“5,5” is not a whole number"),
        ("Player,Score\nAnn,ten\nBob,25\nCat,70", "Line 2, column 2", "“ten” is not a whole"),
        ("Ann,19\nBob,ten\nCat,70\nDan,3", "Line 2, column 2", "“ten” is not a whole"),
        ("Ann,Bob\n5,l2", "Line 2, column 2", "“l2” is not a whole number"),
        ("Ann;Bob\n5;7,5", "Line 2, column 2", "“7,5” is not a whole number"),
        ("Ann,Bob\n5,7\n14,00,3", "Line 3, column 3", "belongs to no player"),
        ("Round,Ann,Bob\n1,5,7\n3,5,7", "Line 3, column 1", "Expected round 2"),
        ("Round,Ann,Bob\n1,5,7\nYhteensä,5,7", "Line 3, column 1", "or the totals"),
        ("Round,Ann,Bob\nStart,100,100\n1,95,93", "Line 2, column 1", "Set the target"),
        (";R1;R2;Yhteensä\nAnn;12;5;3\nBob;2;7;1", "Line 1, column 4", "or the totals"),
        ("Runde;Ann;Dato;Bob\n1;12;170;3", "Line 1, column 3", "There are numbers under"),
        ("Kierros,Ann,Bob\n1,5,7\n2,9,3", "Line 1, column 1", "could be a player"),
        ("Ann,Bob\nten,two\n5,7", "Line 1, column 1", "could start here"),
        ('Ann,Bob\n"5,7\n1,2', "Line 2, column 1", "quotation mark"),
        ("Ann,B\x1bob\n5,7", "Line 1, column 2", "control characters"),
        ("Ann,Bob\n5,7".encode("utf-16-le"), "Line 1, column 1", "zero byte"),
        (b"Ann,Bob\n5,\x81", "Line 2, column 2", "Save it as UTF-8"),
        ("Ann,Bob\n" + "5,7\n" * 101, "Line 102, column 1", "at most 100 rounds"),
        ("Ann,Bob\n" + "5,7\n" * 100_000, "Line 5001, column 1", "at most 10000"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_an_unreadable_sheet_names_the_place_and_the_cause(sheet, place, cause):
    with pytest.raises(Refusal) as caught:
        score(sheet)
    [fault] = caught.value.faults
    assert (fault.code, fault.pointer) == ("unreadable_sheet", None)
    assert fault.message.startswith(place + ":")
    assert cause in fault.message


@st.composite
def written_sheets(draw):
    names = draw(st.permutations(["Ann", "Bjørn", "Chloé", "Dan O'Neil"]))[
        : draw(st.integers(2, 4))
    ]
    line = st.lists(st.integers(0, 25), min_size=len(names), max_size=len(names))
    rounds = draw(st.lists(line.filter(lambda points: sum(points) >= 24), min_size=1, max_size=3))
    # A last round that is everyone's sum so far is read as the totals.
    assume(rounds[-1] != [sum(column) for column in zip(*rounds[:-1], strict=True)])
    notation = draw(st.sampled_from(["per_round", "running", "countdown"]))
    running = list(accumulate(rounds, lambda a, b: [x + y for x, y in zip(a, b, strict=True)]))
    countdown = [[66 - total for total in totals] for totals in running]
    body = {"per_round": rounds, "running": running, "countdown": countdown}[notation]
    cell = draw(st.sampled_from(["{}", "{},00", "{}.0", " {} "])).format
    table = [[cell(value) if value else draw(st.sampled_from("0-")) for value in v] for v in body]
    table = [names, *table]
    corner, label, total = draw(
        st.sampled_from(
            [
                ("Round", "{}", "Total"),
                ("", "Runde {}", "Summe"),
                ("Navn", "R{}", "I alt"),
                [None] * 3,
            ]
        )
    )
    if label:
        labels = [corner, *(label.format(number) for number in range(1, len(table)))]
        table = [[first, *row] for first, row in zip(labels, table, strict=True)]
        if draw(st.booleans()):
            table.append([total, *running[-1]])
    if notation == "countdown" and draw(st.booleans()):
        table.insert(1, ["Start"] * bool(label) + [66] * len(names))
    if draw(st.booleans()):
        table = [list(column) for column in zip(*table, strict=True)]
    if draw(st.booleans()):
        table = [["", *row, ""] for row in table]
    table = [["Game night"], []] * draw(st.integers(0, 1)) + table + [[]] * draw(st.integers(0, 2))
    text = io.StringIO()
    separator, ending = draw(st.sampled_from(",;\t")), draw(st.sampled_from(["\n", "\r\n", "\r"]))
    csv.writer(text, delimiter=separator, lineterminator=ending).writerows(table)
    encoding = draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
    penalties = [dict(zip(names, points, strict=True)) for points in rounds]
    return text.getvalue().encode(encoding), notation, penalties


@settings(max_examples=200)
@given(written_sheets())
def test_a_sheet_reads_back_the_same_or_as_uncertain(written):
    data, notation, penalties = written
    report = score(data, notation=notation)
    assert [line["penalties"] for line in report["rounds"]] == penalties
    assert report["verdict"] == "consistent"
    guessed = score(data)
    if findings(guessed) != [("notation_uncertain",)]:
        assert guessed["rounds"] == report["rounds"]
